package dev.camwall.simulator.stream;

import dev.camwall.simulator.clip.Clip;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * A picture on its way out. With no units, nothing is sent.
 *
 * @param index its place in the clip
 * @param shiftFrames how far its timestamp is from the time that its number gives
 */
record Frame(long number, Clip clip, int index, List<ByteBuffer> units, int shiftFrames, boolean losesPacket) {
    boolean isKey() {
        return clip.isKey(index);
    }

    Frame withUnits(List<ByteBuffer> others) {
        return new Frame(number, clip, index, others, shiftFrames, losesPacket);
    }

    Frame leftOut() {
        return withUnits(List.of());
    }

    Frame replacedByKey(int keyIndex) {
        return new Frame(number, clip, keyIndex, clip.nalUnits(keyIndex), 0, losesPacket);
    }

    Frame shifted(int frames) {
        return new Frame(number, clip, index, units, shiftFrames + frames, losesPacket);
    }

    Frame losingAPacket() {
        return new Frame(number, clip, index, units, shiftFrames, true);
    }
}
