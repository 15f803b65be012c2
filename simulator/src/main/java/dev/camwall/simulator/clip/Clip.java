package dev.camwall.simulator.clip;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable loop in native memory, from a key frame on. Any thread may read it; the buffers that it lends are read-only. */
public final class Clip {
    public static final int FRAMES_PER_SECOND = 25;
    public static final int KEY_INTERVAL_FRAMES = 2 * FRAMES_PER_SECOND;

    /** From a key frame to the picture that faults spoil. */
    public static final int EARLY_FRAMES = 3;

    private final Codec codec;
    private final int[] displayShifts;
    private final BitSet keys = new BitSet();
    private final BitSet references = new BitSet();
    private final ByteBuffer bytes;
    /** For each frame, the offset of each NAL unit, and then the end of the last. */
    private final int[][] bounds;

    private volatile @Nullable StreamFormat format;

    Clip(Codec codec, List<List<byte[]>> frames, int[] displayShifts) {
        this.codec = codec;
        this.displayShifts = displayShifts;
        ByteBuffer store = ByteBuffer.allocateDirect(frames.stream()
                .flatMap(List::stream)
                .mapToInt(unit -> unit.length)
                .sum());
        bounds = new int[frames.size()][];
        for (int frame = 0; frame < bounds.length; frame++) {
            List<byte[]> units = frames.get(frame);
            keys.set(frame, units.stream().map(ByteBuffer::wrap).anyMatch(codec::isKey));
            references.set(frame, units.stream().map(ByteBuffer::wrap).anyMatch(codec::isReference));
            bounds[frame] = new int[units.size() + 1];
            bounds[frame][0] = store.position();
            for (int unit = 0; unit < units.size(); unit++) {
                bounds[frame][unit + 1] = store.put(units.get(unit)).position();
            }
        }
        bytes = store.asReadOnlyBuffer();
    }

    /** A longer loop, of a clip without B-frames. The frames that are repeated must start at a key frame. */
    Clip withEndRepeated(int endFrames, int times) {
        if (times == 0) {
            return this;
        }
        List<List<byte[]>> longer = new ArrayList<>();
        for (int frame = 0; frame < frames(); frame++) {
            longer.add(nalUnits(frame).stream().map(Clip::bytesOf).toList());
        }
        List<List<byte[]>> end = List.copyOf(longer.subList(frames() - endFrames, frames()));
        Collections.nCopies(times, end).forEach(longer::addAll);
        return new Clip(codec, longer, new int[longer.size()]);
    }

    private static byte[] bytesOf(ByteBuffer unit) {
        byte[] copy = new byte[unit.remaining()];
        unit.get(copy);
        return copy;
    }

    /** Worked out when it is first asked for. */
    public StreamFormat format() {
        StreamFormat known = format;
        if (known == null) {
            known = StreamFormat.of(this);
            format = known;
        }
        return known;
    }

    public int frames() {
        return bounds.length;
    }

    /** A frame's NAL units without start codes. Numbers past the end go round the loop. */
    public List<ByteBuffer> nalUnits(long frame) {
        int[] offsets = bounds[index(frame)];
        List<ByteBuffer> units = new ArrayList<>(offsets.length - 1);
        for (int unit = 1; unit < offsets.length; unit++) {
            units.add(bytes.slice(offsets[unit - 1], offsets[unit] - offsets[unit - 1]));
        }
        return units;
    }

    public Codec codec() {
        return codec;
    }

    public boolean isKey(long frame) {
        return keys.get(index(frame));
    }

    public int framesSinceKey(long frame) {
        return index(frame) - keys.previousSetBit(index(frame));
    }

    /** True of one picture in a GOP: the first reference from three frames after the key frame, or halfway if sooner. */
    public boolean isEarlyReference(long frame) {
        int key = keys.previousSetBit(index(frame));
        int nextKey = keys.nextSetBit(key + 1);
        int length = (nextKey < 0 ? frames() : nextKey) - key;
        return !isKey(frame) && references.nextSetBit(key + Math.min(EARLY_FRAMES, length / 2)) == index(frame);
    }

    /** How many frames later than its place in the stream a picture is shown. Zero without B-frames. */
    public int displayShift(long frame) {
        return displayShifts[index(frame)];
    }

    /** Those that are sent with this frame. */
    public List<ByteBuffer> parameterSets(long frame) {
        return nalUnits(frame).stream().filter(codec::isParameterSet).toList();
    }

    private int index(long frame) {
        return Math.floorMod(frame, bounds.length);
    }
}
