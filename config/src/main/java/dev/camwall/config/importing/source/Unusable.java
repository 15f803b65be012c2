package dev.camwall.config.importing.source;

/** Why one stream is left out while the import goes on. The reason is for the user and holds no secret. */
public final class Unusable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Unusable(String reason) {
        super(reason, null, false, false);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
