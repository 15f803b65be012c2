package dev.camwall.simulator.clip;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** An immutable H.264 loop in native memory. Any thread may read it; the buffers that it lends are read-only. */
public final class Clip {
    public static final int FRAMES_PER_SECOND = 25;
    public static final int KEY_INTERVAL_FRAMES = 2 * FRAMES_PER_SECOND;

    private final ByteBuffer bytes;
    /** For each frame, the offset of each NAL unit, and then the end of the last. */
    private final int[][] bounds;

    Clip(List<List<byte[]>> frames) {
        ByteBuffer store = ByteBuffer.allocateDirect(frames.stream()
                .flatMap(List::stream)
                .mapToInt(unit -> unit.length)
                .sum());
        bounds = new int[frames.size()][];
        for (int frame = 0; frame < bounds.length; frame++) {
            List<byte[]> units = frames.get(frame);
            bounds[frame] = new int[units.size() + 1];
            bounds[frame][0] = store.position();
            for (int unit = 0; unit < units.size(); unit++) {
                bounds[frame][unit + 1] = store.put(units.get(unit)).position();
            }
        }
        bytes = store.asReadOnlyBuffer();
    }

    public int frames() {
        return bounds.length;
    }

    /** A frame's NAL units without start codes. Numbers past the end go round the loop. */
    public List<ByteBuffer> nalUnits(long frame) {
        int[] offsets = bounds[Math.floorMod(frame, bounds.length)];
        List<ByteBuffer> units = new ArrayList<>(offsets.length - 1);
        for (int unit = 1; unit < offsets.length; unit++) {
            units.add(bytes.slice(offsets[unit - 1], offsets[unit] - offsets[unit - 1]));
        }
        return units;
    }

    public byte[] sequenceParameterSet() {
        return firstOfType(7);
    }

    public byte[] pictureParameterSet() {
        return firstOfType(8);
    }

    private byte[] firstOfType(int type) {
        ByteBuffer unit = nalUnits(0).stream()
                .filter(candidate -> (candidate.get(0) & 0x1f) == type)
                .findFirst()
                .orElseThrow();
        byte[] copy = new byte[unit.remaining()];
        unit.get(copy);
        return copy;
    }
}
