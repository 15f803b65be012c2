package dev.camwall.renderer.upload;

/** The CUDA driver is missing, or a call to it failed. */
final class CudaException extends Exception {
    private static final long serialVersionUID = 1;

    CudaException(String message) {
        super(message);
    }
}
