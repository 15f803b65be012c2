package dev.camwall.decoder.mux;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * RTP has only presentation times. An MP4 needs decoding times too, which rise and are never the later of the two. They
 * are worked out from the pictures that wait, so a stream of any length takes the same memory.
 */
final class SampleTimes {
    record Sample(long presentation, long decoding) {}

    /** H.264 and H.265 reorder by at most 16 pictures. */
    static final int LOOK_AHEAD = 17;

    /** In decoding order. */
    private final Deque<Long> waiting = new ArrayDeque<>();
    /** The presentation times that have not yet served as a decoding time. */
    private final NavigableSet<Long> unused = new TreeSet<>();

    private long lastUsed = -1;
    private long lastDecoding = Long.MIN_VALUE;
    private long lead = -1;

    /** From 0 on. Pictures that a camera gave one time are moved a tick apart. */
    void add(long presentation) {
        long time = Math.max(presentation, lastUsed + 1);
        while (!unused.add(time)) {
            time++;
        }
        waiting.addLast(time);
    }

    /** Of the oldest picture. Call it once {@link #LOOK_AHEAD} wait, or no more will come. */
    Sample next() {
        if (lead < 0) {
            Iterator<Long> sorted = unused.iterator();
            waiting.forEach(time -> lead = Math.max(lead, sorted.next() - time));
        }
        lastUsed = unused.first();
        unused.remove(lastUsed);
        long decoding = lastUsed - lead;
        // The reordering may be deeper than at the start.
        int ahead = 0;
        for (long time : waiting) {
            decoding = Math.min(decoding, time - ahead++);
        }
        lastDecoding = Math.max(decoding, lastDecoding + 1);
        return new Sample(Math.max(waiting.removeFirst(), lastDecoding), lastDecoding);
    }
}
