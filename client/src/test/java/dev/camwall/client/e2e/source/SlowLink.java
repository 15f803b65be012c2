package dev.camwall.client.e2e.source;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The way from one sender to the wall. While it is limited, what it cannot carry waits, and nothing is lost. */
final class SlowLink {
    /** How long a stream must have flowed for its bit rate to be known. */
    static final int MEASURING_SECONDS = 6;

    /** Under two thirds, even if the measurement has caught one HLS segment too many. */
    private static final double SHARE = 0.55;

    /** A byte stream comes in pieces this far apart, so the link is never idle. */
    private static final double PIECE_SECONDS = 0.01;

    /** A thread that wakes late may make up for this much. */
    private static final double CATCH_UP_SECONDS = 0.2;

    interface Receiver {
        void accept(byte[] bytes) throws IOException;
    }

    private record Sent(double seconds, int bytes) {}

    private final Deque<Sent> recent = new ArrayDeque<>();
    private volatile double bytesPerSecond = Double.POSITIVE_INFINITY;
    private double busyUntilSeconds;

    synchronized void limit() {
        measure(0);
        bytesPerSecond =
                Math.max(1, SHARE * recent.stream().mapToInt(Sent::bytes).sum() / MEASURING_SECONDS);
    }

    void unlimit() {
        bytesPerSecond = Double.POSITIVE_INFINITY;
    }

    private synchronized void measure(int bytes) {
        double now = TimeCard.nowSeconds();
        recent.add(new Sent(now, bytes));
        while (recent.getFirst().seconds < now - MEASURING_SECONDS) {
            recent.removeFirst();
        }
    }

    /** Returns how long it is until these bytes have passed. */
    private synchronized double reserveSeconds(int bytes) {
        double now = TimeCard.nowSeconds();
        busyUntilSeconds = Math.max(busyUntilSeconds, now - CATCH_UP_SECONDS) + bytes / bytesPerSecond;
        return Math.min(1, busyUntilSeconds - now);
    }

    /** One connection's queue. Closing it drops its backlog, as a sender does when its viewer leaves. */
    final class Flow implements AutoCloseable {
        private final ExecutorService thread = new ThreadPoolExecutor(
                1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), new ThreadPoolExecutor.DiscardPolicy());
        private final Receiver receiver;

        Flow(Receiver receiver) {
            this.receiver = receiver;
        }

        void sendDatagram(byte[] bytes) {
            measure(bytes.length);
            afterBacklog(() -> deliver(bytes));
        }

        void sendBytes(byte[] bytes) {
            measure(bytes.length);
            afterBacklog(() -> {
                int start = 0;
                while (start < bytes.length) {
                    int end = (int) Math.min(bytes.length, start + 1 + bytesPerSecond * PIECE_SECONDS);
                    deliver(Arrays.copyOfRange(bytes, start, end));
                    start = end;
                }
            });
        }

        void afterBacklog(Sockets.Work work) {
            thread.execute(() -> Sockets.unlessClosed(work));
        }

        private void deliver(byte[] bytes) throws IOException {
            LockSupport.parkNanos((long) (reserveSeconds(bytes.length) * 1e9));
            receiver.accept(bytes);
        }

        @Override
        public void close() {
            thread.shutdownNow();
        }
    }
}
