package dev.camwall.client.camera.activity;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Notices a covered, blurred or moved camera in its 128x72 thumbnails. One thread at a time calls. */
public final class TamperDetector {
    private static final int WIDTH = 128;
    private static final int CELLS = WIDTH * 72;
    private static final long SECOND = 1_000_000_000L;
    private static final byte VERSION = 0;

    private boolean[] ignored = new boolean[CELLS];
    private byte @Nullable [] reference;
    private @Nullable Tampering state;
    private long lastLook;
    private int differing;
    private int revision;

    /** Borrows the thumbnail. It may be called at any rate: about one look a second is used. */
    public void look(byte[] luma, long nanos) {
        if (reference != null && nanos - lastLook < SECOND) {
            return;
        }
        lastLook = nanos;
        if (reference == null) {
            if (product(luma, luma) > 4L * CELLS) {
                reference = luma.clone();
                revision++;
            }
            return;
        }
        double now = product(luma, luma);
        double then = product(reference, reference);
        Tampering seen = now < then / 50
                ? Tampering.COVERED
                : now < then / 5
                        ? Tampering.BLURRED
                        : product(luma, reference) < 0.3 * Math.sqrt(now * then) ? Tampering.MOVED : null;
        differing = seen == state ? 0 : differing + 1;
        if (differing > 10) {
            state = seen;
            revision++;
        }
    }

    /** Null while nothing is wrong. */
    public @Nullable Tampering state() {
        return state;
    }

    /** Whether the last look showed the known view, so that its frame can serve as the picture from before. */
    public boolean seesKnownView() {
        return reference != null && state == null && differing == 0;
    }

    /** Copies a flag for each cell of the thumbnail, row by row. A flagged cell counts for nothing. */
    public void ignore(boolean[] cells) {
        ignored = cells.clone();
    }

    /** Call when the camera is steered, as often as it is. The view where it comes to rest is learnt. */
    public void steered() {
        accept();
    }

    /** Call before the first look at each stream, with its picture's size. The reference and the state are kept. */
    public void streamChanged(int width, int height) {
        differing = 0;
    }

    /** Ends any tampering, and learns what the camera shows from now on. */
    public void accept() {
        reference = null;
        state = null;
        differing = 0;
        revision++;
    }

    /** Changes when {@link #save} is worth storing again, which is seldom. */
    public int revision() {
        return revision;
    }

    /** The reference and the state, for {@link #restore}. There is something to store even with no reference. */
    public byte[] save() {
        byte[] saved = Arrays.copyOf(reference == null ? new byte[0] : reference, reference == null ? 2 : CELLS + 2);
        saved[saved.length - 2] = (byte) (state == null ? -1 : state.ordinal());
        saved[saved.length - 1] = VERSION;
        return saved;
    }

    /** Returns false, and changes nothing, if the bytes are damaged or of an unknown version. */
    public boolean restore(byte[] saved) {
        if ((saved.length != 2 && saved.length != CELLS + 2) || saved[saved.length - 1] != VERSION) {
            return false;
        }
        int kind = saved[saved.length - 2];
        reference = saved.length == 2 ? null : Arrays.copyOf(saved, CELLS);
        state = kind < 0 || kind > 2 ? null : Tampering.values()[kind];
        return true;
    }

    private long product(byte[] a, byte[] b) {
        long sum = 0;
        for (int at = 0; at < CELLS - WIDTH; at++) {
            if (!ignored[at]) {
                sum += (long) ((a[at] & 255) - (a[at + 1] & 255)) * ((b[at] & 255) - (b[at + 1] & 255))
                        + (long) ((a[at] & 255) - (a[at + WIDTH] & 255)) * ((b[at] & 255) - (b[at + WIDTH] & 255));
            }
        }
        return sum;
    }
}
