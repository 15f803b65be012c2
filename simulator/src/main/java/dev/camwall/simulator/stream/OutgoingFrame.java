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
record OutgoingFrame(long number, Clip clip, int index, List<ByteBuffer> units, int shiftFrames, boolean losesPacket) {
    boolean isKey() {
        return clip.isKey(index);
    }

    OutgoingFrame withUnits(List<ByteBuffer> others) {
        return new OutgoingFrame(number, clip, index, others, shiftFrames, losesPacket);
    }

    OutgoingFrame leftOut() {
        return withUnits(List.of());
    }

    OutgoingFrame replacedByKey(int keyIndex) {
        return new OutgoingFrame(number, clip, keyIndex, clip.nalUnits(keyIndex), 0, losesPacket);
    }

    OutgoingFrame shifted(int frames) {
        return new OutgoingFrame(number, clip, index, units, shiftFrames + frames, losesPacket);
    }

    OutgoingFrame losingAPacket() {
        return new OutgoingFrame(number, clip, index, units, shiftFrames, true);
    }
}
