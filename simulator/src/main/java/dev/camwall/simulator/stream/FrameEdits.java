package dev.camwall.simulator.stream;

import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.clip.Codec;
import java.nio.ByteBuffer;

/** What faults do to single frames. */
final class FrameEdits {
    private static final int[] JUMP_SECONDS = {0, 5, -3, 4, -6};
    private static final int FRAMES_BETWEEN_FEW_PICTURES = 3 * Clip.FRAMES_PER_SECOND;

    private FrameEdits() {}

    static OutgoingFrame jumpClock(OutgoingFrame frame) {
        int second = Math.floorMod(frame.number() / Clip.FRAMES_PER_SECOND, JUMP_SECONDS.length);
        return frame.shifted(JUMP_SECONDS[second] * Clip.FRAMES_PER_SECOND);
    }

    static OutgoingFrame freeze(OutgoingFrame frame) {
        return frame.replacedByKey(0);
    }

    static OutgoingFrame keepFew(OutgoingFrame frame) {
        return frame.number() % FRAMES_BETWEEN_FEW_PICTURES == 0
                ? frame.replacedByKey(frame.index() - frame.clip().framesSinceKey(frame.index()))
                : frame.leftOut();
    }

    static OutgoingFrame leaveOutKey(OutgoingFrame frame) {
        return frame.isKey() ? frame.leftOut() : frame;
    }

    static OutgoingFrame losePacket(OutgoingFrame frame) {
        return isVictim(frame) ? frame.losingAPacket() : frame;
    }

    static OutgoingFrame skipPicture(OutgoingFrame frame) {
        return isVictim(frame) ? frame.leftOut() : frame;
    }

    static OutgoingFrame damage(OutgoingFrame frame) {
        Codec codec = frame.clip().codec();
        return isVictim(frame)
                ? frame.withUnits(
                        frame.units().stream().map(unit -> halve(unit, codec)).toList())
                : frame;
    }

    static OutgoingFrame declareHugePicture(OutgoingFrame frame) {
        return frame.withUnits(HugePicture.declareIn(frame.units(), frame.clip().codec()));
    }

    private static ByteBuffer halve(ByteBuffer unit, Codec codec) {
        return codec.isSlice(unit) ? unit.slice(0, Math.max(codec.headerBytes() + 1, unit.limit() / 2)) : unit;
    }

    private static boolean isVictim(OutgoingFrame frame) {
        return frame.clip().isEarlyReference(frame.index());
    }
}
