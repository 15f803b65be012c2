package dev.camwall.protocol.retry;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.ForwardingListener;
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
        private @Nullable Future<?> nextTry;
        private long startedNanos;
        private boolean closed;

        Retries(StreamListener listener) {
            this.listener = listener;
        }

        void connect() {
            CompletableFuture<Connection> opening = new CompletableFuture<>();
            synchronized (this) {
                if (closed) {
                    return;
                }
                latest = opening;
                startedNanos = clock.nanos();
            }
            Attempt attempt = new Attempt(this, listener);
            try {
                opening.complete(source.open(attempt));
            } catch (RuntimeException bug) {
                // The timer would swallow it, and the camera would stay dark with no word why.
                LOG.error("A source failed to open", bug);
                attempt.onFault(FaultException.internal().fault());
                opening.complete(() -> CompletableFuture.completedFuture(null));
            }
        }

        synchronized void tryAgain(StreamFault.Cause cause, boolean wasSteady) {
            if (closed) {
                return;
            }
            if (wasSteady) {
                backoff.reset();
            }
            long now = clock.nanos();
            Duration wait = Backoff.onBeat(backoff.after(cause, Duration.ofNanos(now - startedNanos)), now);
            try {
                nextTry = timer.schedule(this::connect, wait.toMillis(), TimeUnit.MILLISECONDS);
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
                if (nextTry != null) {
                    nextTry.cancel(false);
                }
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
