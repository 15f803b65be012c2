package dev.camwall.renderer.gl;

/** The driver refuses a shader. */
public final class CompileException extends GlException {
    private static final long serialVersionUID = 1;

    private final String log;

    CompileException(String name, String log) {
        super("the driver cannot compile " + name + ": " + log);
        this.log = log;
    }

    /** In the driver's own words and form. */
    public String log() {
        return log;
    }
}
