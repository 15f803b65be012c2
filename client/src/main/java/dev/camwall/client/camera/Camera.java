package dev.camwall.client.camera;

import dev.camwall.client.camera.CameraStatus.Mark;
import dev.camwall.client.decode.Decoding;
import dev.camwall.client.decode.Drop;
import dev.camwall.client.decode.Tally;
import dev.camwall.client.load.Claim;
import dev.camwall.client.tuning.Demand;
import dev.camwall.client.tuning.Tuner;
import dev.camwall.client.tuning.Tuning;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Scheme;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.renderer.handover.TileListener;
import dev.camwall.renderer.handover.TileTarget;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One entry of the configuration, running. */
public final class Camera {
    /**
     * What all cameras share.
     *
     * @param latencies is told each picture's nanoseconds from first byte to screen
     */
    public record Surroundings(Function<TileListener, TileTarget> tiles, Decoding decoding, LongConsumer latencies) {}

    private static final Logger LOG = LoggerFactory.getLogger(Camera.class);

    private final String name;

    /** A file may well be one picture, which is no sign of a fault. */
    private final boolean recorded;

    private final LongConsumer latencies;
    private final Tally tally = new Tally();
    private final OutageLog outages = new OutageLog(LOG::warn, LOG::info);
    private final TileTarget target;
    private final Tuner tuner;
    private final Judge judge;
    private final Rate presentedRate;
    private volatile @Nullable Stamp onScreen;
    private volatile CameraStatus status;

    /** It connects at its first update. */
    public Camera(CameraConfig config, Function<StreamUrl, StreamSource> sources, Surroundings shared) {
        long now = shared.decoding().clock().nanos();
        name = config.name();
        latencies = shared.latencies();
        judge = new Judge(config.staleAfter(), config.link().buffer(), now);
        recorded = config.url().scheme() == Scheme.FILE;
        presentedRate = new Rate(now);
        target = shared.tiles().apply(new Tile());
        tuner = new Tuner(config, sources, target, shared.decoding(), tally);
        status = new CameraStatus(name, Verdict.well(State.CONNECTING), Set.of(), null, tuner.firstStream(), null, 0);
    }

    public String name() {
        return name;
    }

    public Tally tally() {
        return tally;
    }

    public TileTarget target() {
        return target;
    }

    public Claim claim() {
        return tuner.claim();
    }

    /** The last reading. Any thread. */
    public CameraStatus status() {
        return status;
    }

    /** Follows the demand, and takes a new reading. Wall thread. */
    public CameraStatus update(Demand demand, long nowNanos) {
        Tuning tuning = tuner.update(demand, nowNanos);
        Stamp picture = onScreen;
        boolean shown = demand.isShown();
        CameraStatus reading = new CameraStatus(
                name,
                shown
                        ? judge.ofShown(picture, tuning.link(), tuning.decode(), nowNanos)
                        : judge.ofHidden(tuning.link(), tuning.decode(), nowNanos),
                shown ? marksOf(tuning) : Set.of(),
                shown && picture != null ? Duration.ofNanos(picture.ageNanos(nowNanos)) : null,
                tuning.stream(),
                tuning.decode().stream(),
                presentedRate.update(tally.presented.get(), nowNanos));
        status = reading;
        outages.update(reading, nowNanos);
        return reading;
    }

    private Set<Mark> marksOf(Tuning tuning) {
        Set<Mark> marks = EnumSet.noneOf(Mark.class);
        if (tuning.decode().shedding()) {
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

    /** Wall thread, or any once that has stopped. */
    public CompletableFuture<Void> close() {
        return tuner.close();
    }

    private final class Tile implements TileListener {
        @Override
        public void onPresented(Stamp stamp, long nowNanos) {
            onScreen = stamp;
            tally.presented.incrementAndGet();
            latencies.accept(nowNanos - stamp.arrivalNanos());
        }

        @Override
        public void onSuperseded() {
            tally.countDrop(Drop.SUPERSEDED);
        }

        @Override
        public void onPictureWanted() {
            tuner.redeliver();
        }
    }
}
