package dev.camwall.config.load;

import dev.camwall.config.yaml.Mistake;
import java.util.List;

/** The message is complete and for the user: one {@code file:line: cause} to a line, and no secret. */
public final class ConfigException extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient List<Mistake> mistakes;

    public ConfigException(String message) {
        this(message, List.of(new Mistake(Mistake.NO_LINE, message)));
    }

    ConfigException(String message, List<Mistake> mistakes) {
        super(message);
        this.mistakes = mistakes;
    }

    /** Those of the message, one by one. */
    public List<Mistake> mistakes() {
        return mistakes;
    }
}
