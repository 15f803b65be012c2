package dev.camwall.client.camera.probe;

import dev.camwall.client.camera.probe.Findings.Measures;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamListener;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Notes what one connection does, and hands its units to the probing thread. */
final class ConnectionObserver implements StreamListener, AutoCloseable {
    private static final int MAX_LINES = 2000;
    private static final long MAX_WAITING_BYTES = 64 << 20;

    private final NanoClock clock;
    private final Runnable onVideo;
    /** A redirect or a fall-back adds to the time of the steps that it repeats. */
    private final Map<Step, Long> stepNanos = new EnumMap<>(Step.class);

    private final List<String> notes = new ArrayList<>();
    private final List<String> exchange = new ArrayList<>();
    private final Queue<AccessUnit> units = new ArrayDeque<>();
    private long waitingBytes;
    private @Nullable Step step;
    private long stepStartNanos;
    private @Nullable StreamFault fault;
    private long packetsLost;
    private long strayBytes;
    private boolean sawVideo;
    private boolean closed;

    ConnectionObserver(NanoClock clock, Runnable onVideo) {
        this.onVideo = onVideo;
        this.clock = clock;
        stepStartNanos = clock.nanos();
    }

    /** Once video has come, what a source does again for each still picture is no new step. */
    @Override
    public synchronized void onStep(Step next) {
        if (next != step && !sawVideo) {
            endStep();
            step = next;
        }
    }

    synchronized void endStep() {
        long now = clock.nanos();
        if (step != null) {
            stepNanos.merge(step, now - stepStartNanos, Long::sum);
        }
        step = null;
        stepStartNanos = now;
    }

    @Override
    public synchronized void onExchange(Supplier<String> line) {
        if (exchange.size() < MAX_LINES) {
            // It is a camera's text, on its way to a terminal.
            exchange.add(line.get().replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " "));
        }
    }

    @Override
    public synchronized void onDetour(String why) {
        notes.add(why);
    }

    @Override
    public synchronized void onAccessUnit(AccessUnit unit) {
        onStep(Step.FIRST_PICTURE);
        if (!sawVideo) {
            sawVideo = true;
            onVideo.run();
        }
        if (closed || waitingBytes > MAX_WAITING_BYTES) {
            closed = true;
            unit.close();
        } else {
            units.add(unit);
            waitingBytes += unit.sizeBytes();
            notifyAll();
        }
    }

    @Override
    public synchronized void onPacketsLost(int count) {
        packetsLost += count;
    }

    @Override
    public synchronized void onStrayBytes(int count) {
        strayBytes += count;
    }

    synchronized long stepStartNanos() {
        return stepStartNanos;
    }

    @Override
    public synchronized void onFault(StreamFault ended) {
        fault = ended;
        notifyAll();
    }

    /** Null at the deadline, or once the connection is over. The caller closes the unit. */
    synchronized @Nullable AccessUnit next(LongSupplier deadlineNanos) throws InterruptedException {
        while (units.isEmpty() && fault == null && deadlineNanos.getAsLong() - clock.nanos() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadlineNanos.getAsLong() - clock.nanos());
        }
        AccessUnit unit = deadlineNanos.getAsLong() - clock.nanos() > 0 ? units.poll() : null;
        waitingBytes -= unit == null ? 0 : unit.sizeBytes();
        return unit;
    }

    synchronized boolean sawVideo() {
        return sawVideo;
    }

    synchronized long packetsLost() {
        return packetsLost;
    }

    synchronized @Nullable StreamFault fault() {
        return fault;
    }

    synchronized Findings findings(@Nullable StreamFault failure, @Nullable Measures measures) {
        // A locked login fails before anything is dialled.
        Step last = failure == null
                ? Step.FIRST_PICTURE
                : failure.cause().isLogin() ? Step.LOGIN : Objects.requireNonNullElse(step, Step.CONNECT);
        endStep();
        stepNanos.putIfAbsent(last, 0L);
        if (strayBytes > 0) {
            notes.add("the camera sent " + strayBytes + " bytes that belong to no packet, which were passed over");
        }
        if (failure == null && fault != null) {
            notes.add("the stream ended soon after its first picture: " + fault.message());
        }
        List<Findings.Timed> steps = stepNanos.entrySet().stream()
                .filter(timed -> timed.getKey().compareTo(last) <= 0)
                .map(timed -> new Findings.Timed(timed.getKey(), TimeUnit.NANOSECONDS.toMillis(timed.getValue())))
                .toList();
        return new Findings(steps, failure, measures, List.copyOf(notes), List.copyOf(exchange));
    }

    @Override
    public synchronized void close() {
        closed = true;
        units.forEach(AccessUnit::close);
        units.clear();
    }
}
