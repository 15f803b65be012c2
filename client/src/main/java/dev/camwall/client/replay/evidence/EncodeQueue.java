package dev.camwall.client.replay.evidence;

import dev.camwall.media.base.Progress;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** Runs encodes one at a time, on a thread that no snapshot or plain clip waits for. Any thread. */
final class EncodeQueue implements Progress {
    /** Each that waits holds its video in the memory that all cameras' replays share. */
    static final int MOST_ASKED = 4;

    static final int MOST_PROMISED = 16;

    /** A signal leaves 1.8 s for the whole exit. */
    private static final long LAST_NANOS = 800_000_000;

    private final ThreadPoolExecutor thread = new ThreadPoolExecutor(
            0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), new DefaultThreadFactory("camwall-encode", true));
    private final Queue<Runnable> asked = new ArrayDeque<>();
    private final Queue<Runnable> promised = new ArrayDeque<>();
    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicBoolean moved = new AtomicBoolean();
    private volatile long deadlineNanos;
    private volatile boolean closing;

    /** What a person asked for goes before the alarms' clips. Throws {@link RejectedExecutionException}. */
    synchronized void add(Runnable encode, boolean forAlarm) {
        Queue<Runnable> waiting = forAlarm ? promised : asked;
        if (closing || waiting.size() >= (forAlarm ? MOST_PROMISED : MOST_ASKED)) {
            throw new RejectedExecutionException(
                    closing ? "the wall has closed" : "too many masked clips are waiting to be encoded");
        }
        waiting.add(encode);
        unfinished.incrementAndGet();
        thread.execute(() -> {
            try {
                next().run();
            } finally {
                onProgress();
                unfinished.decrementAndGet();
            }
        });
    }

    private synchronized Runnable next() {
        return asked.isEmpty() ? promised.remove() : asked.remove();
    }

    /** An encode calls it for each frame, so that a long one does not pass for stuck. */
    void onProgress() {
        moved.set(true);
    }

    @Override
    public boolean hasMoved() {
        return moved.getAndSet(false) || unfinished.get() == 0;
    }

    /** Whether an encode must end now, with what it has. */
    boolean isOutOfTime() {
        return closing && System.nanoTime() - deadlineNanos > 0;
    }

    /** Returns whether all have ended within the seconds. */
    boolean close(long seconds) throws InterruptedException {
        synchronized (this) {
            deadlineNanos = closing ? deadlineNanos : System.nanoTime() + LAST_NANOS;
            closing = true;
            thread.shutdown();
        }
        return thread.awaitTermination(seconds, TimeUnit.SECONDS);
    }
}
