package dev.camwall.protocol.mjpeg;

import io.netty.buffer.ByteBuf;

/** Reads the body of one reply. Its calls throw a {@code FaultException} when a limit is passed. */
public interface BodyParser {
    /** Takes any share of the body, and leaves the buffer as it is. */
    void feed(ByteBuf bytes, long arrivalNanos);

    /** Whether the last byte was part of a picture that is not yet whole. */
    boolean isInPicture();

    /** The body has ended as its sender meant it to. */
    void end();
}
