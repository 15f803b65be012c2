package dev.camwall.renderer.site.file;

/** Why a floor cannot be shown, in words for the operator. They follow the file's name, as in "it is empty". */
public final class BadFileException extends Exception {
    private static final long serialVersionUID = 1;

    public BadFileException(String why) {
        super(why);
    }

    public String why() {
        return String.valueOf(getMessage());
    }
}
