package dev.camwall.client.camera.archive;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Lets a few requests at a time reach one device, in the order in which they asked. Any thread. */
public final class SessionLimit {
    /** One request's place in the queue, and then its session. */
    final class Ticket implements AutoCloseable {
        private final int limit;
        private final Runnable wake;
        private volatile boolean granted;

        private Ticket(int limit, Runnable wake) {
            this.limit = limit;
            this.wake = wake;
        }

        void join() {
            change(() -> waiting.add(this));
        }

        boolean isGranted() {
            return granted;
        }

        @Override
        public void close() {
            change(() -> {
                waiting.remove(this);
                holding.remove(this);
            });
        }
    }

    private final Deque<Ticket> waiting = new ArrayDeque<>();
    private final List<Ticket> holding = new ArrayList<>();

    /**
     * @param limit the most at once; of those in use, the lowest holds
     * @param wake runs when the ticket is granted, and then whenever others are left waiting
     */
    Ticket ticket(int limit, Runnable wake) {
        return new Ticket(limit, wake);
    }

    synchronized boolean isWanted() {
        return !waiting.isEmpty();
    }

    private void change(Runnable edit) {
        List<Ticket> woken;
        synchronized (this) {
            edit.run();
            int before = holding.size();
            while (!waiting.isEmpty() && hasRoomFor(waiting.getFirst())) {
                waiting.getFirst().granted = true;
                holding.add(waiting.removeFirst());
            }
            woken = List.copyOf(holding.subList(waiting.isEmpty() ? before : 0, holding.size()));
        }
        woken.forEach(ticket -> ticket.wake.run());
    }

    private boolean hasRoomFor(Ticket next) {
        return holding.size() < next.limit && holding.stream().allMatch(held -> holding.size() < held.limit);
    }
}
