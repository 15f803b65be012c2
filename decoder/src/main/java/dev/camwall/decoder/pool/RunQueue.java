package dev.camwall.decoder.pool;

import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The lanes that wait for a worker. Each is here at most once, so the number of feeds bounds it. */
final class RunQueue {
    /** With no turns at all, a background lane could not even say that it is behind, or free its memory. */
    private static final int TURNS_BEFORE_BACKGROUND = 8;

    private final Queue<Lane> urgent = new ArrayDeque<>();
    private final Queue<Lane> ordinary = new ArrayDeque<>();
    private final Queue<Lane> background = new ArrayDeque<>();
    private int passedOver;
    private boolean closed;

    synchronized void add(Lane lane) {
        (lane.isUrgent() ? urgent : lane.isBackground() ? background : ordinary).add(lane);
        notify();
    }

    /** Null once closed. */
    synchronized @Nullable Lane take() throws InterruptedException {
        while (!closed && urgent.isEmpty() && ordinary.isEmpty() && background.isEmpty()) {
            wait();
        }
        if (closed) {
            return null;
        }
        Queue<Lane> first = urgent.isEmpty() ? ordinary : urgent;
        if (!background.isEmpty() && (first.isEmpty() || ++passedOver > TURNS_BEFORE_BACKGROUND)) {
            passedOver = 0;
            return background.remove();
        }
        return first.remove();
    }

    synchronized boolean isClosed() {
        return closed;
    }

    synchronized void close() {
        closed = true;
        notifyAll();
    }
}
