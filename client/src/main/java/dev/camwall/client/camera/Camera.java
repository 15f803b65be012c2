package dev.camwall.client.camera;

import dev.camwall.client.camera.CameraStatus.Mark;
import dev.camwall.client.decode.CameraCounters;
import dev.camwall.client.decode.Decoding;
import dev.camwall.client.decode.Drop;
import dev.camwall.client.load.Claim;
import dev.camwall.client.ring.Ring;
import dev.camwall.client.ring.RingMemory;
import dev.camwall.client.tuning.Demand;
import dev.camwall.client.tuning.Presence;
import dev.camwall.client.tuning.Tuner;
import dev.camwall.client.tuning.Tuning;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.renderer.geometry.Size;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One entry of the configuration, running. Wall thread, unless noted. */
public final class Camera {
    /**
     * What all cameras share.
     *
     * @param latencies is told each picture's nanoseconds from first byte to screen
     */
    public record Surroundings(Decoding decoding, RingMemory ringMemory, LongConsumer latencies) {}

    private static final Logger LOG = LoggerFactory.getLogger(Camera.class);
    /** For this long, a tile that is coming onto a screen is judged by the picture that it is being given. */
    private static final long ENTRANCE_NANOS = 300_000_000;

    /** A camera that is faster than the monitor loses frames to it too, and that is no reduction. */
    private static final double SMOOTH_FPS = 15;

    private final String name;
    /** A file may well be one picture, which is no sign of a fault. */
    private final boolean recorded;

    private final LongConsumer latencies;
    private final CameraCounters counters = new CameraCounters();
    private final OutageLog outages = new OutageLog(LOG::warn, LOG::info);
    private final Ring ring;
    private final Tuner tuner;
    private final LivenessJudge judge;
    private final long freshNanos;
    private final Rate presentedRate;
    private final Rate byteRate;
    private final Rate undrawnRate;
    private final AtomicLong undrawn = new AtomicLong();
    private Demand demand = Demand.HIDDEN;
    private @Nullable CameraTarget nextLead;
    private double bytesPerSecond;
    private boolean receiving;
    /** Of all the tiles that show the camera, the one whose pictures are counted and judged. */
    private volatile @Nullable CameraTarget lead;

    private volatile long leadSinceNanos;
    private volatile long countedSerial;
    private volatile CameraStatus status;

    /** It connects at its first update. */
    public Camera(CameraConfig config, Function<StreamUrl, StreamSource> sources, Surroundings shared) {
        long now = shared.decoding().clock().nanos();
        name = config.name();
        latencies = shared.latencies();
        judge = new LivenessJudge(config.staleAfter(), config.link().buffer(), now);
        freshNanos = config.staleAfter().plus(config.link().buffer()).toNanos();
        recorded = config.url().scheme().isLocal();
        presentedRate = new Rate(now);
        byteRate = new Rate(now);
        undrawnRate = new Rate(now);
        ring = new Ring(shared.ringMemory());
        tuner = new Tuner(config, sources, ring, shared.decoding(), counters);
        status = new CameraStatus(name, Verdict.well(State.CONNECTING), Set.of(), null, tuner.firstStream(), null, 0);
    }

    public String name() {
        return name;
    }

    public CameraCounters counters() {
        return counters;
    }

    public Ring ring() {
        return ring;
    }

    public Claim claim() {
        return tuner.claim();
    }

    /** The last reading. Any thread. */
    public CameraStatus status() {
        return status;
    }

    public double bytesPerSecond() {
        return bytesPerSecond;
    }

    /** Whether a tile would get a picture within moments. */
    public boolean isReceiving() {
        return receiving;
    }

    /** Whether it is on its sub stream, and has a main one to go to. */
    public boolean hasBetterStream() {
        return tuner.hasBetterStream();
    }

    /** Whether the picture that a new target would be given is of the present. */
    public boolean hasFreshPicture(long nowNanos) {
        Stamp atHand = tuner.stampAtHand();
        return atHand != null && (status.state() == State.LIVE || atHand.ageNanos(nowNanos) <= freshNanos);
    }

    /** Adds to what the next update follows. */
    public void want(Demand more) {
        demand = demand.and(more);
    }

    /** The same for a tile. */
    public void want(CameraTarget seat, Presence presence, Size size, boolean urgent) {
        want(new Demand(presence, size, urgent, List.of(seat.target())));
        if (presence == Presence.SHOWN && (nextLead == null || seat == lead)) {
            nextLead = seat;
        }
    }

    /** Follows what has been wanted since the last update, and takes a new reading. */
    public CameraStatus update(long nowNanos) {
        CameraTarget seat = nextLead;
        if (seat != lead) {
            leadSinceNanos = nowNanos;
            lead = seat;
        }
        Tuning tuning = tuner.update(demand, nowNanos);
        demand = Demand.HIDDEN;
        nextLead = null;
        Stamp atHand = tuner.stampAtHand();
        if (seat != null && atHand != null && nowNanos - leadSinceNanos < ENTRANCE_NANOS) {
            seat.expect(atHand);
        }
        Stamp picture = seat == null ? null : seat.picture();
        double fps = presentedRate.update(counters.presented.get(), nowNanos);
        boolean drawnSlowly = undrawnRate.update(undrawn.get(), nowNanos) > fps && fps < SMOOTH_FPS;
        CameraStatus reading = new CameraStatus(
                name,
                seat != null
                        ? judge.ofShown(picture, tuning.link(), tuning.decode(), nowNanos)
                        : judge.ofHidden(tuning.link(), tuning.decode(), nowNanos),
                seat != null ? marksOf(tuning, drawnSlowly) : Set.of(),
                picture != null ? Duration.ofNanos(picture.ageNanos(nowNanos)) : null,
                tuning.stream(),
                tuning.decode().stream(),
                fps);
        status = reading;
        bytesPerSecond = byteRate.update(counters.bytes.get(), nowNanos);
        receiving = tuning.link().fault() == null && !tuning.decode().awaitingKey();
        outages.update(reading, nowNanos);
        return reading;
    }

    private Set<Mark> marksOf(Tuning tuning, boolean drawnSlowly) {
        Set<Mark> marks = EnumSet.noneOf(Mark.class);
        if (tuning.decode().shedding() || drawnSlowly) {
            marks.add(Mark.FEWER_FRAMES);
        }
        if (tuning.reduced()) {
            marks.add(Mark.SMALLER_STREAM);
        }
        if (tuning.decode().onePicture() && !recorded) {
            marks.add(Mark.IDENTICAL_PICTURE);
        }
        return marks;
    }

    /** Render thread. A picture from before the tile appeared has waited for it, which is no latency. */
    void onPresented(CameraTarget seat, Stamp stamp, long nowNanos) {
        if (seat == lead && stamp.serial() != countedSerial) {
            countedSerial = stamp.serial();
            counters.presented.incrementAndGet();
            if (stamp.arrivalNanos() - leadSinceNanos >= 0) {
                latencies.accept(nowNanos - stamp.arrivalNanos());
            }
        }
    }

    /** Decode worker. */
    void onSuperseded(CameraTarget seat) {
        if (seat == lead) {
            counters.countDrop(Drop.SUPERSEDED);
            undrawn.incrementAndGet();
        }
    }

    /** Any thread. */
    void redeliver() {
        tuner.redeliver();
    }

    /** Wall thread, or any once that has stopped. */
    public CompletableFuture<Void> close() {
        ring.close();
        return tuner.close();
    }
}
