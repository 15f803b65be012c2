package dev.camwall.renderer.upload;

/** The GL context cannot import dma-bufs, or has refused one. */
final class DmaBufException extends Exception {
    private static final long serialVersionUID = 1;

    DmaBufException(String message) {
        super(message);
    }
}
