package dev.camwall.simulator.event;

import dev.camwall.simulator.soap.Ns;
import dev.camwall.simulator.soap.Xml;
import io.netty.util.concurrent.EventExecutor;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One subscription: its waiting messages, its end, and the pull that waits on it (ONVIF Core 9.1). Loop thread only. */
final class PullPoint {
    /** The oldest make way. */
    private static final int MAX_WAITING = 4096;

    private record Pull(CompletableFuture<Xml> reply, int limit, Duration keepAlive) {}

    private final Set<Topic> topics;
    private final EventTimes times;
    private final EventExecutor loop;
    private final Deque<PropertyEvent> waiting = new ArrayDeque<>();
    private long endNanos;
    private boolean ended;
    private @Nullable Future<?> expiry;
    private @Nullable Pull pull;

    PullPoint(Set<Topic> topics, EventTimes times, EventExecutor loop) {
        this.topics = topics;
        this.times = times;
        this.loop = loop;
    }

    boolean hasEnded() {
        return ended;
    }

    boolean isPulled() {
        return pull != null;
    }

    void endIn(Duration life) {
        if (expiry != null) {
            expiry.cancel(false);
        }
        endNanos = loop.ticker().nanoTime() + life.toNanos();
        expiry = loop.schedule(this::end, life.toNanos(), TimeUnit.NANOSECONDS);
    }

    void end() {
        ended = true;
        if (expiry != null) {
            expiry.cancel(false);
        }
        if (pull != null) {
            pull.reply().completeExceptionally(times.unknownSubscription());
        }
    }

    /** Messages that are offered together leave together. */
    void offer(List<PropertyEvent> notices) {
        notices.stream().filter(notice -> topics.contains(notice.topic())).forEach(waiting::add);
        while (waiting.size() > MAX_WAITING) {
            waiting.removeFirst();
        }
        if (!waiting.isEmpty()) {
            answer();
        }
    }

    /** If it keeps the subscription alive, it does so while it waits, and for its timeout after the reply. */
    CompletableFuture<Xml> pull(Duration timeout, int limit, boolean keepsAlive) {
        answer();
        CompletableFuture<Xml> reply = new CompletableFuture<>();
        Duration keepAlive = keepsAlive ? timeout : Duration.ZERO;
        pull = new Pull(reply, limit, keepAlive);
        Future<?> timer = loop.schedule(this::answer, timeout.toNanos(), TimeUnit.NANOSECONDS);
        liveAtLeast(keepAlive.multipliedBy(2));
        // Also when the client hangs up, so that no message is lost to a reply that nobody reads.
        var unused = reply.whenComplete((messages, failure) -> {
            timer.cancel(false);
            pull = null;
        });
        if (!waiting.isEmpty()) {
            answer();
        }
        return reply;
    }

    private void answer() {
        Pull asked = pull;
        if (asked == null) {
            return;
        }
        List<Xml> messages = new ArrayList<>();
        while (messages.size() < asked.limit() && !waiting.isEmpty()) {
            messages.add(waiting.removeFirst().toXml());
        }
        liveAtLeast(asked.keepAlive());
        asked.reply().complete(Xml.of("{}{}", times.span(Ns.EVENTS, left()), messages));
    }

    private void liveAtLeast(Duration life) {
        if (life.compareTo(left()) > 0) {
            endIn(life);
        }
    }

    private Duration left() {
        return Duration.ofNanos(Math.max(0, endNanos - loop.ticker().nanoTime()));
    }
}
