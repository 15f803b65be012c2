package dev.camwall.embed;

import java.nio.ByteBuffer;

/** Frames of one colour. */
final class Frames {
    private Frames() {}

    /** In {@link FrameSource.Format#RGB24}. */
    static ByteBuffer flat(int width, int height, int colour) {
        ByteBuffer frame = ByteBuffer.allocate(3 * width * height);
        while (frame.hasRemaining()) {
            frame.put((byte) (colour >> 16)).put((byte) (colour >> 8)).put((byte) colour);
        }
        return frame.flip();
    }

    static boolean push(FrameSource source, int colour) {
        return source.push(FrameSource.Format.RGB24, 64, 36, flat(64, 36, colour));
    }
}
