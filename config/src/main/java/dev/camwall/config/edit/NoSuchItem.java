package dev.camwall.config.edit;

/** A change to a camera or a user that the file does not have. */
public final class NoSuchItem extends RuntimeException {
    private static final long serialVersionUID = 1;

    NoSuchItem(String kind) {
        super("the file has no " + kind + " of that name", null, false, false);
    }
}
