package dev.camwall.renderer.gl;

/** The window system or the driver cannot do what the wall needs. The message is for the user. */
public sealed class GlException extends RuntimeException permits CompileException {
    private static final long serialVersionUID = 1;

    public GlException(String message) {
        super(message);
    }

    public GlException(String message, Throwable cause) {
        super(message, cause);
    }
}
