package dev.camwall.embed;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a wall's listeners away from its threads and from each other. Any thread; no call waits for a listener. */
final class Listeners {
    static final int MOST_WAITING = 256;

    private static final Logger LOG = LoggerFactory.getLogger(Listeners.class);

    private static final long EXPIRY_CHECK_MILLIS = 250;

    private final Supplier<Optional<Outline>> latest;
    private final List<Teller> tellers = new ArrayList<>();
    private Outline present = Outline.NOTHING;
    private boolean ended;
    private @Nullable CamwallException failure;

    /** The listeners' own threads ask for the latest outline now and then, since a wall that has stopped tells nobody. */
    Listeners(Supplier<Optional<Outline>> latest) {
        this.latest = latest;
    }

    synchronized void add(WallListener listener) {
        Teller teller = new Teller(listener);
        teller.waiting.add(present);
        tellers.add(teller);
        Thread thread = new Thread(teller, "camwall-listener");
        thread.setDaemon(true);
        thread.start();
    }

    synchronized void remove(WallListener listener) {
        tellers.removeIf(teller -> teller.listener.equals(listener));
        notifyAll();
    }

    synchronized void tell(Outline now) {
        if (!ended && !now.equals(present)) {
            present = now;
            for (Teller teller : tellers) {
                if (teller.waiting.size() == MOST_WAITING) {
                    teller.waiting.removeLast();
                }
                teller.waiting.add(now);
            }
            notifyAll();
        }
    }

    /** Only the first call counts. */
    synchronized void end(@Nullable CamwallException why) {
        if (!ended) {
            ended = true;
            failure = why;
            notifyAll();
        }
    }

    /** Null when the teller has nothing more to tell. */
    private synchronized @Nullable Outline awaitNext(Teller teller) {
        while (teller.waiting.isEmpty() && !ended && tellers.contains(teller)) {
            try {
                wait(EXPIRY_CHECK_MILLIS);
                latest.get().ifPresent(this::tell);
            } catch (InterruptedException ownDoing) {
                // Only the listener knows this thread, and it has still to hear the rest.
            }
        }
        return teller.waiting.poll();
    }

    private synchronized boolean has(Teller teller) {
        return tellers.contains(teller);
    }

    private synchronized Optional<CamwallException> failure() {
        return Optional.ofNullable(failure);
    }

    private synchronized void forget(Teller teller) {
        tellers.remove(teller);
    }

    private final class Teller implements Runnable {
        private final WallListener listener;
        private final Deque<Outline> waiting = new ArrayDeque<>();

        Teller(WallListener listener) {
            this.listener = listener;
        }

        @Override
        public void run() {
            Outline told = Outline.NOTHING;
            for (Outline next = awaitNext(this); next != null; next = awaitNext(this)) {
                next.callsSince(told).forEach(this::call);
                told = next;
            }
            call(last -> last.onClosed(failure()));
            forget(this);
        }

        private void call(Consumer<WallListener> call) {
            try {
                if (has(this)) {
                    call.accept(listener);
                }
            } catch (Throwable thrown) {
                LOG.warn("A listener failed", thrown);
            }
        }
    }
}
