package dev.camwall.client.replay;

import dev.camwall.client.camera.ring.Recording;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** A recording's frames in the order in which they are shown, each with its position in nanoseconds of playing. */
public final class FrameIndex {
    /** Nobody wants to sit through an outage. The time on the tile jumps instead. */
    private static final long LONGEST_STEP_NANOS = 2_000_000_000L;

    private static final long SHORTEST_STEP_NANOS = 1_000_000;

    private final int[] units;
    private final int[] frames;
    private final long[] positions;

    FrameIndex(Recording recording) {
        int count = recording.size();
        int[] takes = new int[count];
        for (int unit = 1; unit < count; unit++) {
            takes[unit] = takes[unit - 1] + (recording.startsTake(unit) ? 1 : 0);
        }
        units = IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparingInt((Integer unit) -> takes[unit]).thenComparingLong(recording::timestamp))
                .mapToInt(unit -> unit)
                .toArray();
        frames = new int[count];
        positions = new long[count];
        for (int frame = 1; frame < count; frame++) {
            frames[units[frame]] = frame;
            long step = recording.takenNanos(units[frame]) - recording.takenNanos(units[frame - 1]);
            positions[frame] = positions[frame - 1] + Math.max(SHORTEST_STEP_NANOS, Math.min(LONGEST_STEP_NANOS, step));
        }
    }

    public long length() {
        return positions[positions.length - 1];
    }

    int frameAt(long position) {
        int found = Arrays.binarySearch(positions, position);
        return found >= 0 ? found : Math.max(0, -found - 2);
    }

    /** A frame past either end counts as that end. */
    long positionOf(int frame) {
        return positions[Math.max(0, Math.min(positions.length - 1, frame))];
    }

    int unitOf(int frame) {
        return units[frame];
    }

    int frameOf(int unit) {
        return frames[unit];
    }
}
