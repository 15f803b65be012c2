package dev.camwall.client.replay.evidence;

import dev.camwall.media.base.OnDemandThreads;
import dev.camwall.media.base.Progress;
import dev.camwall.media.base.WatchedExecutor;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Runs encodes one at a time, on a thread that no snapshot or plain clip waits for. Any thread. */
final class EncodeQueue implements Progress {
    /** Each that waits holds its video in the memory that all cameras' replays share. */
    static final int MOST_ASKED = 4;

    static final int MOST_PROMISED = 16;

    /** A signal leaves 1.8 s for the whole exit. */
    private static final long LAST_NANOS = 800_000_000;

    private final ThreadPoolExecutor thread = OnDemandThreads.one(new DefaultThreadFactory("camwall-encode", true));
    private final Queue<Runnable> asked = new ArrayDeque<>();
    private final Queue<Runnable> promised = new ArrayDeque<>();
    private final WatchedExecutor watched = new WatchedExecutor(thread);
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
        watched.execute(() -> next().run());
    }

    private synchronized Runnable next() {
        return asked.isEmpty() ? promised.remove() : asked.remove();
    }

    /** An encode calls it for each frame. */
    void onProgress() {
        watched.onProgress();
    }

    @Override
    public boolean hasMoved() {
        return watched.hasMoved();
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
