package dev.camwall.protocol.retry;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.ForwardingListener;
import dev.camwall.media.stream.ListenerGate;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.media.stream.StreamSource.Connection;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Opens a source again after each fault, until closed. The listener hears every connection, faults included. */
public final class ReconnectingSource implements StreamSource {
    private static final Logger LOG = LoggerFactory.getLogger(ReconnectingSource.class);

    /** A camera that fails sooner than this after its first picture has not recovered. */
    private static final long STEADY_NANOS = TimeUnit.SECONDS.toNanos(10);

    /**
     * A camera that was prompt and then fell silent is more likely hung than asleep, and may never answer a request that
     * came meanwhile. So most of the next tries are cut short. The others leave it the whole time to wake.
     */
    private static final int SHORT_TRY_SECONDS = 5;

    private static final int SHORT_TRIES_IN_A_ROW = 5;
    private static final long PROMPT_NANOS = TimeUnit.SECONDS.toNanos(SHORT_TRY_SECONDS) / 2;

    private final StreamSource source;
    private final ScheduledExecutorService timer;
    private final RandomGenerator random;
    private final NanoClock clock;

    public ReconnectingSource(StreamSource source, ScheduledExecutorService timer, RandomGenerator random) {
        this(source, timer, random, NanoClock.SYSTEM);
    }

    public ReconnectingSource(
            StreamSource source, ScheduledExecutorService timer, RandomGenerator random, NanoClock clock) {
        this.clock = clock;
        this.source = source;
        this.timer = timer;
        this.random = random;
    }

    @Override
    public Connection open(StreamListener listener) {
        Retries retries = new Retries(listener);
        retries.connect();
        return retries;
    }

    /** Its lock is never held while calling the source or the listener. */
    private final class Retries implements Connection {
        private final StreamListener listener;
        private final Backoff backoff = new Backoff(random);
        private CompletableFuture<Connection> latest = new CompletableFuture<>();
        private @Nullable Future<?> timed;
        private long startedNanos;
        private boolean mayBeHung;
        private int triesWithoutVideo;
        private boolean closed;

        Retries(StreamListener listener) {
            this.listener = listener;
        }

        void connect() {
            CompletableFuture<Connection> opening = new CompletableFuture<>();
            ListenerGate attempt = new ListenerGate(new Attempt(this, listener));
            synchronized (this) {
                if (closed) {
                    return;
                }
                latest = opening;
                startedNanos = clock.nanos();
                if (mayBeHung && ++triesWithoutVideo % (SHORT_TRIES_IN_A_ROW + 1) != 0) {
                    schedule(() -> cutShort(opening, attempt), Duration.ofSeconds(SHORT_TRY_SECONDS));
                }
            }
            try {
                opening.complete(source.open(attempt));
            } catch (RuntimeException bug) {
                // The timer would swallow it, and the camera would stay dark with no word why.
                LOG.error("A source failed to open", bug);
                attempt.onFault(FaultException.internal().fault());
                opening.complete(() -> CompletableFuture.completedFuture(null));
            }
        }

        private void cutShort(CompletableFuture<Connection> opening, ListenerGate attempt) {
            var unused = opening.thenCompose(Connection::close);
            attempt.onFault(
                    new StreamFault(StreamFault.Cause.NO_ANSWER, "no video within " + SHORT_TRY_SECONDS + " s"));
        }

        synchronized void onVideo() {
            cancelTimer();
            mayBeHung = clock.nanos() - startedNanos <= PROMPT_NANOS;
            triesWithoutVideo = 0;
        }

        synchronized void tryAgain(StreamFault.Cause cause, boolean wasSteady) {
            if (closed) {
                return;
            }
            cancelTimer();
            mayBeHung &= cause == StreamFault.Cause.NO_ANSWER;
            if (wasSteady) {
                backoff.reset();
            }
            long now = clock.nanos();
            schedule(this::connect, Backoff.onBeat(backoff.after(cause, Duration.ofNanos(now - startedNanos)), now));
        }

        private void cancelTimer() {
            if (timed != null) {
                timed.cancel(false);
            }
        }

        private void schedule(Runnable task, Duration wait) {
            try {
                timed = timer.schedule(task, wait.toMillis(), TimeUnit.MILLISECONDS);
            } catch (RejectedExecutionException shuttingDown) {
                closed = true;
            }
        }

        @Override
        public CompletableFuture<Void> close() {
            CompletableFuture<Connection> last;
            synchronized (this) {
                closed = true;
                last = latest;
                cancelTimer();
            }
            return last.thenCompose(Connection::close);
        }
    }

    private static final class Attempt extends ForwardingListener {
        private final Retries retries;
        private boolean delivered;
        private long firstArrivalNanos;
        private long lastArrivalNanos;

        Attempt(Retries retries, StreamListener listener) {
            super(listener);
            this.retries = retries;
        }

        @Override
        public void onAccessUnit(AccessUnit unit) {
            lastArrivalNanos = unit.arrivalNanos();
            if (!delivered) {
                delivered = true;
                firstArrivalNanos = lastArrivalNanos;
                retries.onVideo();
            }
            super.onAccessUnit(unit);
        }

        @Override
        public void onFault(StreamFault fault) {
            try {
                super.onFault(fault);
            } finally {
                retries.tryAgain(fault.cause(), lastArrivalNanos - firstArrivalNanos >= STEADY_NANOS);
            }
        }
    }
}
