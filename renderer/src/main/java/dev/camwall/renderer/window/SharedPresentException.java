package dev.camwall.renderer.window;

/** The X server cannot show pictures from this process's memory. */
public final class SharedPresentException extends Exception {
    private static final long serialVersionUID = 1;

    SharedPresentException(String message) {
        super(message);
    }
}
