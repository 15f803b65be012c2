package dev.camwall.decoder.demux;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.codec.VideoDecoder;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.decoder.frame.Thumbnails;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.media.stream.Track;
import dev.camwall.media.stream.Transit;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/** Opens an input, decodes what it brings and notes it all. */
final class Viewer implements StreamListener, AutoCloseable {
    /** A source for ffmpeg in which each picture is brighter than the last, and the 20th starts again. */
    static final String RAMP = "-f lavfi -i color=size=64x48:rate=25,geq=lum=30+mod(N\\,20)*10:cb=128:cr=128";

    record Unit(AccessUnit.Role role, long timestamp, long arrivalNanos, boolean afterLoss, Transit transit) {}

    record Shown(long timestamp, int brightness, int width) {}

    final List<Unit> units = new CopyOnWriteArrayList<>();
    final List<Shown> shown = new CopyOnWriteArrayList<>();
    final List<Step> steps = new CopyOnWriteArrayList<>();
    final List<Track> tracks = new CopyOnWriteArrayList<>();
    final List<StreamFault> faults = new CopyOnWriteArrayList<>();
    final List<RuntimeException> undecodable = new CopyOnWriteArrayList<>();
    final AtomicLong bytes = new AtomicLong();
    StreamSource.Connection connection;

    private final StreamSource source;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final Thumbnails thumbnails = new Thumbnails();
    private VideoDecoder decoder;
    private boolean hadKey;

    Viewer(DemuxInput input, NanoClock clock) {
        this(timer -> new DemuxSource(input, timer, clock, InstantSource.system()));
    }

    Viewer(Function<ScheduledExecutorService, StreamSource> maker) {
        source = maker.apply(timer);
        connection = source.open(this);
    }

    /** After a fault, which it forgets. */
    void reconnect() {
        connection.close().join();
        faults.clear();
        hadKey = false;
        connection = source.open(this);
    }

    /** Each reading is a minute later, so every picture is due at once. */
    static NanoClock racingClock() {
        AtomicLong nanos = new AtomicLong();
        return () -> nanos.addAndGet(TimeUnit.MINUTES.toNanos(1));
    }

    @Override
    public void onPlaying(Track track) {
        tracks.add(track);
        if (decoder != null) {
            decoder.close();
        }
        decoder = Decoders.software().open(track.codec());
    }

    @Override
    public synchronized void onAccessUnit(AccessUnit unit) {
        try (unit) {
            units.add(new Unit(unit.role(), unit.timestamp(), unit.arrivalNanos(), unit.afterLoss(), unit.transit()));
            if (unit.isKey() && (!hadKey || unit.afterLoss())) {
                decoder.restartAt(unit);
            }
            hadKey = unit.isKey() || (hadKey && !unit.afterLoss());
            if (hadKey) {
                decoder.decode(unit, new Stamp(unit.timestamp(), 0, 0), this::show);
            }
        } catch (RuntimeException failed) {
            undecodable.add(failed);
        }
    }

    private void show(DecodedFrame frame) {
        try (frame) {
            shown.add(new Shown(
                    frame.stamp().serial(),
                    thumbnails.of(frame)[0] & 255,
                    frame.picture().width()));
        }
    }

    @Override
    public void onBytes(int count) {
        bytes.addAndGet(count);
    }

    @Override
    public void onStep(Step step) {
        steps.add(step);
    }

    @Override
    public void onFault(StreamFault fault) {
        faults.add(fault);
    }

    /** The first pictures, all of which must decode. */
    List<Shown> awaitShown(int count) {
        until(() -> shown.size() >= count || !faults.isEmpty() || !undecodable.isEmpty());
        assertThat(undecodable).isEmpty();
        assertThat(shown).as("ended by %s", faults).hasSizeGreaterThanOrEqualTo(count);
        return List.copyOf(shown).subList(0, count);
    }

    StreamFault awaitFault() {
        until(() -> !faults.isEmpty());
        return faults.get(0);
    }

    /** Checks that pictures of the ramp come in order, with none left out. */
    static void assertRamp(List<Shown> pictures) {
        for (int i = 1; i < pictures.size(); i++) {
            int rise = pictures.get(i).brightness - pictures.get(i - 1).brightness;
            assertThat((rise >= 5 && rise <= 17) || rise < -183)
                    .as("picture %d of %s", i, pictures)
                    .isTrue();
        }
    }

    static void until(Callable<Boolean> condition) {
        await().pollInterval(Duration.ofMillis(5))
                .atMost(Duration.ofSeconds(60))
                .until(condition);
    }

    @Override
    public void close() {
        connection.close().join();
        timer.shutdownNow();
        synchronized (this) {
            thumbnails.close();
            if (decoder != null) {
                decoder.close();
            }
        }
    }
}
