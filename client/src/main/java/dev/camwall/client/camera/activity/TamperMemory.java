package dev.camwall.client.camera.activity;

import static dev.camwall.client.camera.activity.ActivityDetector.HEIGHT;
import static dev.camwall.client.camera.activity.ActivityDetector.WIDTH;
import static dev.camwall.client.camera.activity.BlockGrid.COUNT;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * What a tamper detector keeps over a restart. The bytes are the version, the state, the flags and the number of
 * views; then each view's aspect, luma and flags for its blocks; then a CRC-32.
 *
 * @param suspectedSeconds for how long the view has been lost with nothing named yet. It is the flags' upper four bits.
 */
record TamperMemory(
        @Nullable Tampering state,
        boolean faded,
        boolean steered,
        boolean streamsAgree,
        int suspectedSeconds,
        List<ReferenceView> views) {
    private static final byte VERSION = 1;
    private static final int HEADER_BYTES = 4;
    private static final int VIEW_BYTES = Float.BYTES + WIDTH * HEIGHT + COUNT;
    /** Stored as the index, plus one. */
    private static final List<Tampering> STATES = List.of(Tampering.COVERED, Tampering.BLURRED, Tampering.MOVED);

    byte[] toBytes() {
        ByteBuffer out = ByteBuffer.allocate(HEADER_BYTES + views.size() * VIEW_BYTES + Integer.BYTES);
        out.put(VERSION).put((byte) (state == null ? 0 : STATES.indexOf(state) + 1));
        out.put((byte) ((faded ? 1 : 0) | (steered ? 2 : 0) | (streamsAgree ? 4 : 0) | (suspectedSeconds << 4)));
        out.put((byte) views.size());
        for (ReferenceView view : views) {
            out.putFloat(view.aspect).put(view.luma);
            for (int block = 0; block < COUNT; block++) {
                out.put((byte) ((view.steady[block] ? 1 : 0) | (view.erased[block] ? 2 : 0)));
            }
        }
        return out.putInt(checksum(out.array())).array();
    }

    /** Null if the bytes are damaged or of another version. */
    static @Nullable TamperMemory of(byte[] bytes) {
        if (bytes.length < HEADER_BYTES + Integer.BYTES) return null;
        ByteBuffer in = ByteBuffer.wrap(bytes);
        if (in.get() != VERSION || in.getInt(bytes.length - Integer.BYTES) != checksum(bytes)) return null;
        int state = in.get() & 0xff;
        int flags = in.get() & 0xff;
        int count = in.get() & 0xff;
        if (state > STATES.size() || in.remaining() != count * VIEW_BYTES + Integer.BYTES) return null;
        List<ReferenceView> views = new ArrayList<>();
        for (int view = 0; view < count; view++) {
            float aspect = in.getFloat();
            byte[] luma = new byte[WIDTH * HEIGHT];
            in.get(luma);
            boolean[] steady = new boolean[COUNT];
            boolean[] erased = new boolean[COUNT];
            for (int block = 0; block < COUNT; block++) {
                int bits = in.get();
                steady[block] = (bits & 1) != 0;
                erased[block] = (bits & 2) != 0;
            }
            views.add(new ReferenceView(luma, steady, erased, aspect));
        }
        return new TamperMemory(
                state == 0 ? null : STATES.get(state - 1),
                (flags & 1) != 0,
                (flags & 2) != 0,
                (flags & 4) != 0,
                flags >> 4,
                views);
    }

    private static int checksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, bytes.length - Integer.BYTES);
        return (int) crc.getValue();
    }
}
