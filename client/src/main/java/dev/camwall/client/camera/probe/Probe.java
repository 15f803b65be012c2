package dev.camwall.client.camera.probe;

import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.codec.VideoDecoder;
import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamSource;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays one connection until it has decoded a picture and measured a GOP. One thread, one use. */
public final class Probe {
    /** How long to wait at each step to the first picture, and how long to measure after it. */
    public record Patience(Duration forPicture, Duration forMeasures) {
        public static final Patience USUAL = // A source names the cause better, so its own limit comes first.
                new Patience(Duration.ofSeconds(Step.WAKE_SECONDS + 2), Duration.ofSeconds(6));

        /** It ends at the first picture. */
        public static final Patience FOR_A_PICTURE = new Patience(USUAL.forPicture, Duration.ZERO);
    }

    /** A stream without a statement of its reordering shows it within its first few pictures. */
    private static final int PICTURES_TO_DECODE = 8;

    private final Decoders decoders;
    private final NanoClock clock;
    private final Patience patience;
    private final ConnectionObserver observer;
    private final Consumer<DecodedFrame> onFirstPicture;
    private @Nullable VideoDecoder decoder;
    private @Nullable Meter meter;
    private @Nullable Picture picture;
    private @Nullable String damage;
    private int pictures;
    private boolean reordered;
    private long measuredNanos;

    /** {@code onFirstPicture} borrows the frame, which has passed no mask. */
    public Probe(
            Decoders decoders,
            NanoClock clock,
            Patience patience,
            Runnable onVideo,
            Consumer<DecodedFrame> onFirstPicture) {
        this.onFirstPicture = onFirstPicture;
        this.decoders = decoders;
        this.clock = clock;
        this.patience = patience;
        this.observer = new ConnectionObserver(clock, onVideo);
    }

    public Findings run(StreamSource source) throws InterruptedException {

        StreamSource.Connection connection = source.open(observer);
        try (observer) {
            AccessUnit unit;
            while (!hasEnough() && (unit = observer.next(this::deadlineNanos)) != null) {
                try (AccessUnit borrowed = unit) {
                    take(borrowed);
                }
            }
            if (meter != null) {
                meter.note().ifPresent(observer::onDetour);
            }
            return picture != null && meter != null
                    ? observer.findings(null, meter.measures(picture, reordered, observer.packetsLost()))
                    : observer.findings(whyNoPicture(), null);
        } finally {
            connection.close().join();
            closeDecoder();
        }
    }

    private long deadlineNanos() {
        return pictures > 0
                ? measuredNanos
                : observer.stepStartNanos() + patience.forPicture().toNanos();
    }

    private boolean hasEnough() {
        return picture != null && meter != null && meter.hasEnough();
    }

    private void take(AccessUnit unit) {
        if (meter == null && unit.isKey()) {
            meter = new Meter(unit);
        }
        if (meter != null) {
            meter.count(unit);
        }
        if (unit.afterLoss()) {
            closeDecoder();
        }
        if (pictures < PICTURES_TO_DECODE && (decoder != null || unit.isKey())) {
            try {
                if (decoder == null) {
                    decoder = decoders.openLenient(unit.track().codec());
                }
                decoder.decode(unit, new Stamp(0, unit.arrivalNanos(), 0), this::onPicture);
                reordered |= decoder.reorderDepth() > 0;
            } catch (FfmpegException damaged) {
                damage = damaged.getMessage();
                closeDecoder();
            }
        }
    }

    private void onPicture(DecodedFrame frame) {
        try (frame) {
            if (pictures++ == 0) {
                observer.endStep();
                measuredNanos = clock.nanos() + patience.forMeasures().toNanos();
                onFirstPicture.accept(frame);
            }
            picture = frame.picture();
        }
    }

    private StreamFault whyNoPicture() {
        StreamFault fault = observer.fault();
        if (fault != null) {
            return fault;
        }
        if (damage != null) {
            return new StreamFault(Cause.BAD_REPLY, "its key frames cannot be decoded (" + damage + ")");
        }
        String missing = observer.sawVideo() ? "video came, but no key frame" : "no whole picture came";
        return new StreamFault(
                Cause.NO_ANSWER, missing + " in " + patience.forPicture().toSeconds() + " s");
    }

    private void closeDecoder() {
        if (decoder != null) {
            decoder.close();
            decoder = null;
        }
    }
}
