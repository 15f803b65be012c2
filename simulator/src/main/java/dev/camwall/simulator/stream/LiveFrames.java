package dev.camwall.simulator.stream;

import java.nio.ByteBuffer;
import java.util.List;

/** Pictures that another thread encodes as their time comes, with a key frame first and at each key interval from it. */
public interface LiveFrames {
    /** Whether its fate is known yet. */
    boolean isReady(long frame);

    /** Empty for a frame that was skipped, or has been forgotten. The caller must not write to them. */
    List<ByteBuffer> nalUnits(long frame);

    /** Does not wait for the encoder. */
    void stop();
}
