package dev.camwall.renderer.site;

/** Why a floor cannot be shown, in words for the operator. They follow the file's name, as in "it is empty". */
final class BadFileException extends Exception {
    private static final long serialVersionUID = 1;

    BadFileException(String why) {
        super(why);
    }

    String why() {
        return String.valueOf(getMessage());
    }
}
