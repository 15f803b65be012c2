package dev.camwall.decoder.pool;

import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The lanes that wait for a worker. Each is here at most once, so the number of feeds bounds it. */
final class RunQueue {
    private final Queue<Lane> urgent = new ArrayDeque<>();
    private final Queue<Lane> ordinary = new ArrayDeque<>();
    private boolean closed;

    synchronized void add(Lane lane) {
        (lane.isUrgent() ? urgent : ordinary).add(lane);
        notify();
    }

    /** Null once closed. */
    synchronized @Nullable Lane take() throws InterruptedException {
        while (!closed && urgent.isEmpty() && ordinary.isEmpty()) {
            wait();
        }
        return closed ? null : (urgent.isEmpty() ? ordinary : urgent).remove();
    }

    synchronized boolean isClosed() {
        return closed;
    }

    synchronized void close() {
        closed = true;
        notifyAll();
    }
}
