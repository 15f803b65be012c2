package dev.camwall.config.load;

/** The message is complete and for the user: one {@code file:line: cause} to a line, and no secret. */
public final class ConfigException extends Exception {
    private static final long serialVersionUID = 1L;

    public ConfigException(String message) {
        super(message);
    }
}
