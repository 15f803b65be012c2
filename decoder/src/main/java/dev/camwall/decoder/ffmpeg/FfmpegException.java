package dev.camwall.decoder.ffmpeg;

/** A call to FFmpeg failed. */
public final class FfmpegException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public FfmpegException(String message) {
        super(message);
    }
}
