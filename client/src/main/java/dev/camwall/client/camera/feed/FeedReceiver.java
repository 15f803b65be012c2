package dev.camwall.client.camera.feed;

import dev.camwall.client.camera.decode.CameraCounters;
import dev.camwall.client.camera.decode.Pipeline;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.Track;
import dev.camwall.media.stream.Transit;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Stamps what a feed's connections bring, and passes it on. A network thread brings it; the wall thread reads. */
final class FeedReceiver implements StreamListener {
    /** Some cameras send a key frame only to a new viewer. */
    private static final long LONGEST_KEY_WAIT_NANOS = 60_000_000_000L;

    /** An image that takes longer to download arrives with its last byte, and the download counts as its delay. */
    private static final long SLOW_DOWNLOAD_NANOS = 1_000_000_000;

    /** With these the camera is there, so its other stream may play. */
    private static final Set<Cause> FAULTS_OF_ONE_STREAM = Set.of(
            Cause.NO_SUCH_STREAM,
            Cause.NOT_LIVE,
            Cause.UNSUPPORTED_CODEC,
            Cause.UNSUPPORTED_ENCRYPTION,
            Cause.BAD_REPLY,
            Cause.OVER_LIMIT);

    private static final Logger LOG = LoggerFactory.getLogger(FeedReceiver.class);
    private static final int MAX_DETOURS_LOGGED = 8;
    private static final long NOTABLE_WAIT_NANOS = 1_000_000_000;

    /** A stream that has agreed to play may still be waking after this, but another may stand in meanwhile. */
    private static final long STAND_IN_NANOS = 5_000_000_000L;

    private final String name;
    private final Set<String> detours = new HashSet<>();
    private final Pipeline pipeline;
    private final JitterBuffer jitterBuffer;
    private final CameraCounters counters;
    private final NanoClock clock;
    private final Pace pace = new Pace();
    private final Lateness lateness;
    private Lateness.Advice advice = Lateness.Advice.NONE;
    private @Nullable StreamFault fault;
    private @Nullable Step step;
    private long stepStartNanos;
    private boolean open;
    private boolean answered;
    private boolean playing;
    private boolean hadKey;
    private boolean faultOfItsOwn;
    private boolean everReceived;
    private long units;
    private long firstArrivalNanos;
    private long arrivalNanos;
    private long delayNanos;
    private long inherentNanos;
    private long keyArrivalNanos;
    private long previousKeyArrivalNanos;

    FeedReceiver(
            String name,
            Pipeline pipeline,
            JitterBuffer jitterBuffer,
            CameraCounters counters,
            long lateAfterNanos,
            NanoClock clock) {
        this.name = name;
        this.pipeline = pipeline;
        this.jitterBuffer = jitterBuffer;
        this.counters = counters;
        this.clock = clock;
        this.lateness = new Lateness(lateAfterNanos);
    }

    /** While it is not open, what a closing connection still brings is ignored. */
    synchronized void setOpen(boolean on) {
        open = on;
        step = null;
        playing = false;
        jitterBuffer.clear();
        answered &= !on;
        advice = Lateness.Advice.NONE;
    }

    @Override
    public synchronized void onPlaying(Track track) {
        jitterBuffer.clear();
        pipeline.breakOff();
        pace.onNewConnection();
        lateness.onNewConnection();
        units = 0;
        playing = true;
        hadKey = false;
    }

    @Override
    public synchronized void onAccessUnit(AccessUnit unit) {
        if (!open) {
            unit.close();
            return;
        }
        // Only video clears a fault: a camera may agree to play again and again, and never send.
        fault = null;
        faultOfItsOwn = false;
        step = null;
        answered = true;
        everReceived = true;
        long now = clock.nanos();
        Transit transit = unit.transit();
        long download =
                transit != null && now - unit.arrivalNanos() > SLOW_DOWNLOAD_NANOS ? now - unit.arrivalNanos() : 0;
        long sincePrevious = Math.max(0, unit.arrivalNanos() + download - arrivalNanos);
        // It falls no faster than time passes, since the picture on the screen still has the earlier delay.
        inherentNanos = Math.max(transit == null ? 0 : transit.inherentNanos(), inherentNanos - sincePrevious);
        arrivalNanos = unit.arrivalNanos() + download;
        if (units++ == 0) {
            firstArrivalNanos = arrivalNanos;
            keyArrivalNanos = arrivalNanos;
            previousKeyArrivalNanos = arrivalNanos;
        } else if (unit.isKey()) {
            previousKeyArrivalNanos = keyArrivalNanos;
            keyArrivalNanos = arrivalNanos;
        }
        hadKey |= unit.isKey();
        if (hadKey && arrivalNanos - keyArrivalNanos > LONGEST_KEY_WAIT_NANOS && pipeline.isSkippingToKey()) {
            advice = Lateness.Advice.RECONNECT;
        }
        pace.onPicture(arrivalNanos, download);
        Lateness.Advice news = lateness.onPicture(unit, now);
        advice = news == Lateness.Advice.NONE ? advice : news;
        delayNanos = lateness.delayNanos() + download;
        pipeline.setClockWrong(lateness.isClockWrong());
        jitterBuffer.offer(unit, new Stamp(counters.received.incrementAndGet(), arrivalNanos, delayNanos));
    }

    @Override
    public void onBytes(int count) {
        counters.bytes.addAndGet(count);
    }

    @Override
    public void onPacketsLost(int count) {
        counters.packetsLost.addAndGet(count);
    }

    @Override
    public void onStrayBytes(int count) {
        if (counters.strayBytes.getAndAdd(count) == 0) {
            LOG.info("{}: it sends bytes that belong to no packet, which are passed over", name);
        }
    }

    @Override
    public synchronized void onStep(Step next) {
        if (next != step && !(playing && units > 0)) {
            step = next;
            stepStartNanos = clock.nanos();
        }
    }

    /** Every connection is likely to take the same one. */
    @Override
    public synchronized void onDetour(String why) {
        if (detours.size() < MAX_DETOURS_LOGGED && detours.add(why)) {
            LOG.info("{}: {}", name, why);
        }
    }

    @Override
    public synchronized void onFault(StreamFault newFault) {
        if (open) {
            fault = newFault;
            faultOfItsOwn = FAULTS_OF_ONE_STREAM.contains(newFault.cause()) || (playing && units == 0);
            playing = false;
            answered = true;
            step = null;
            counters.countFault(newFault.cause());
        }
    }

    synchronized boolean hasFaultOfItsOwn() {
        return faultOfItsOwn || (playing && hasWaited(STAND_IN_NANOS));
    }

    private boolean hasWaited(long nanos) {
        return step != null && clock.nanos() - stepStartNanos >= nanos;
    }

    synchronized Lateness.Advice takeAdvice() {
        Lateness.Advice taken = advice;
        advice = Lateness.Advice.NONE;
        return taken;
    }

    synchronized LinkStatus status() {
        LinkStatus.Video video = everReceived
                ? new LinkStatus.Video(arrivalNanos, delayNanos, keyArrivalNanos, previousKeyArrivalNanos)
                : null;
        return new LinkStatus(
                fault,
                answered,
                hasWaited(NOTABLE_WAIT_NANOS) ? step : null,
                video,
                pace.usualGapNanos(),
                inherentNanos);
    }

    /** Over the last connection. */
    synchronized double unitsPerNano() {
        return units < 2 ? 0 : (double) units / (double) Math.max(1_000_000_000, arrivalNanos - firstArrivalNanos);
    }
}
