package dev.camwall.config.yaml;

/** One fault at one line. Its message is for the user and holds no secret. */
public final class Mistake extends RuntimeException {
    /** The line of a fault that concerns the whole file. */
    public static final int NO_LINE = 0;

    private static final long serialVersionUID = 1L;

    private final int line;

    public Mistake(int line, String cause) {
        super(cause, null, false, false);
        this.line = line;
    }

    public int line() {
        return line;
    }
}
