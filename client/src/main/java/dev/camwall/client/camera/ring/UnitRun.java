package dev.camwall.client.camera.ring;

import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Track;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Units from a key frame on, none missing. Even their headers lie in native blocks, so the heap does not grow. */
final class UnitRun {
    /** Where one unit's bytes are, and what else is known of it. */
    record Entry(UnitRun run, int offset, int size, AccessUnit.Role role, long timestamp, long sentNanos) {
        boolean isKey() {
            return role == AccessUnit.Role.KEY || role == AccessUnit.Role.RECOVERY_POINT;
        }
    }

    private static final int HEADER_BYTES = Integer.BYTES + Byte.BYTES + 2 * Long.BYTES;
    private static final long BETWEEN_FRAMES_NANOS = 3_000_000_000L;
    private static final long BETWEEN_STILLS_NANOS = 31_000_000_000L;
    /** Further back than this, it is the camera's clock that has jumped. */
    private static final long LONGEST_BURST_NANOS = 10_000_000_000L;
    /** The start must not come before the first picture by a rounding. */
    private static final long ROUNDING_NANOS = 1000;

    private static final List<AccessUnit.Role> ROLES = List.of(AccessUnit.Role.values());

    final Recorder recorder;
    final Track track;
    /** The same for all runs whose timestamps belong to one connection. */
    final int take;
    /** One more than that of the run which this one follows with nothing missing. */
    final long number;

    final long firstNanos;
    private final RingMemory ringMemory;
    private final ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES);
    private int[] blocks = new int[8];
    private int blockCount;
    private int length;
    private int owners = 1;
    private long lastNanos;
    private long startNanos;
    private long firstTimestamp;
    private long endNanos;
    /** How many keep it, and whether it would have gone without them. */
    int keepers;

    boolean expired;

    UnitRun(RingMemory ringMemory, Recorder recorder, Track track, int take, long number, long firstNanos) {
        this.ringMemory = ringMemory;
        this.recorder = recorder;
        this.track = track;
        this.take = take;
        this.number = number;
        this.firstNanos = firstNanos;
        lastNanos = firstNanos;
    }

    /** Copies the unit. False if there is no room. */
    boolean append(AccessUnit unit, Stamp stamp) {
        long needed = ((long) length + HEADER_BYTES + unit.sizeBytes() + Blocks.BYTES - 1) / Blocks.BYTES;
        if (needed > Integer.MAX_VALUE / Blocks.BYTES || !ringMemory.makeRoom((int) needed - blockCount, this)) {
            return false;
        }
        if (needed > blocks.length) {
            blocks = Arrays.copyOf(blocks, (int) (2 * needed));
        }
        while (blockCount < needed) {
            blocks[blockCount++] = ringMemory.blocks.take();
        }
        if (length == 0) {
            startNanos = stamp.takenNanos();
            firstTimestamp = unit.timestamp();
        } else {
            backdateStart(unit, stamp);
        }
        endNanos = length == 0 || stamp.takenNanos() - endNanos > 0 ? stamp.takenNanos() : endNanos;
        header.clear()
                .putInt(unit.sizeBytes())
                .put((byte) ROLES.indexOf(unit.role()))
                .putLong(unit.timestamp());
        header.putLong(stamp.takenNanos()).flip();
        write(header);
        write(unit.data());
        lastNanos = stamp.arrivalNanos();
        return true;
    }

    /** A connection's first GOP may come in a burst. The quickest picture dates it, as in a {@link Recording}. */
    private void backdateStart(AccessUnit unit, Stamp stamp) {
        long implied = stamp.takenNanos()
                - (long) ((double) (unit.timestamp() - firstTimestamp) * 1e9 / track.clockRate())
                + ROUNDING_NANOS;
        if (implied - startNanos < 0 && firstNanos - implied < LONGEST_BURST_NANOS) {
            startNanos = implied;
        }
    }

    private void write(ByteBuffer from) {
        for (int at = from.position(); at < from.limit(); ) {
            int block = blocks[length / Blocks.BYTES];
            int count = Math.min(from.limit() - at, Blocks.BYTES - length % Blocks.BYTES);
            ringMemory.blocks.slabOf(block).put(Blocks.startOf(block) + length % Blocks.BYTES, from, at, count);
            at += count;
            length += count;
        }
    }

    /** Fills the buffer from 0 to its limit. */
    void read(int offset, ByteBuffer into) {
        for (int at = 0; at < into.limit(); ) {
            int block = blocks[(offset + at) / Blocks.BYTES];
            int within = (offset + at) % Blocks.BYTES;
            int count = Math.min(into.limit() - at, Blocks.BYTES - within);
            into.put(at, ringMemory.blocks.slabOf(block), Blocks.startOf(block) + within, count);
            at += count;
        }
    }

    /** In decoding order. */
    List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        for (int at = 0; at < length; ) {
            read(at, header.clear());
            Entry entry = new Entry(
                    this,
                    at + HEADER_BYTES,
                    header.getInt(),
                    ROLES.get(header.get()),
                    header.getLong(),
                    header.getLong());
            entries.add(entry);
            at = entry.offset + entry.size;
        }
        return entries;
    }

    long lastNanos() {
        return lastNanos;
    }

    /** When its first picture was taken. */
    long startNanos() {
        return startNanos;
    }

    /** Until when its last one stands. */
    long endNanos() {
        return endNanos;
    }

    /** A slow camera's last picture stands until the next run's first. */
    void standsUntil(long nanos) {
        boolean still = endNanos == startNanos;
        long wait = nanos - endNanos;
        endNanos = wait > 0 && wait <= (still ? BETWEEN_STILLS_NANOS : BETWEEN_FRAMES_NANOS) ? nanos : endNanos;
    }

    int blockCount() {
        return blockCount;
    }

    boolean isEmpty() {
        return length == 0;
    }

    boolean isHeld() {
        return owners > 1 || keepers > 0;
    }

    void retain() {
        owners++;
    }

    void release() {
        if (--owners == 0) {
            while (blockCount > 0) {
                ringMemory.blocks.giveBack(blocks[--blockCount]);
            }
        }
    }
}
