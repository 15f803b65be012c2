package dev.camwall.client.app;

/** The wall cannot run. The message is for the user. */
public final class Failure extends Exception {
    private static final long serialVersionUID = 1;

    public Failure(String message) {
        super(message);
    }

    public Failure(Throwable cause) {
        super(cause.getMessage(), cause);
    }
}
