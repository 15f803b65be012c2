package dev.camwall.client.cli.doctor;

import dev.camwall.client.api.metrics.Stats;
import dev.camwall.client.app.App;
import dev.camwall.client.app.Failure;
import dev.camwall.client.app.RunOptions;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.camera.State;
import dev.camwall.client.camera.decode.DecodeStatus.StreamInfo;
import dev.camwall.client.cli.doctor.TrialResult.Card;
import dev.camwall.client.cli.doctor.TrialResult.Fit;
import dev.camwall.client.cli.doctor.TrialResult.Times;
import dev.camwall.client.wall.WindowOptions;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.WallConfig;
import dev.camwall.decoder.codec.Backend;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.Still;
import dev.camwall.media.stream.Codec;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.screen.GlDriver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;

/** Runs one trial on a real wall, in this process. The main thread serves the wall while another watches it. */
public final class TrialWall {
    private static final Size SCREEN = new Size(1920, 1080);
    private static final List<Codec> CARD_CODECS = List.of(Codec.H264, Codec.H265);
    private static final long POLL_MILLIS = 100;
    private static final long START_MILLIS = 10_000;
    private static final long PIXELS_MILLIS = 3000;
    private static final long TIMING_MILLIS = 1000;

    /** A new viewer is sent the present GOP at once. */
    private static final long SETTLE_MILLIS = 1500;

    /** One whole GOP. */
    private static final long LOAD_MILLIS = 2000;

    private final Trial trial;
    private final App app;

    private TrialWall(Trial trial, App app) {
        this.trial = trial;
        this.app = app;
    }

    public static TrialResult run(Trial trial) throws InterruptedException {
        WindowOptions windows = new WindowOptions(!trial.window(), false, false, SCREEN, trial.renderer());
        WallConfig cards =
                config(Footage.CARD_H264.cameras(trial.port(), 1) + Footage.CARD_H265.cameras(trial.port(), 1)
                        + "layouts: [{name: Cards, grid: 2x1, tiles: [card.h264 1, card.h265 1]}]");
        try (App app = App.open(cards, null, new RunOptions(windows, trial.decoder(), null, true), NanoClock.SYSTEM)) {
            FutureTask<TrialResult> watching = new FutureTask<>(new TrialWall(trial, app)::watch) {
                @Override
                protected void done() {
                    app.stop();
                }
            };
            Thread watcher = new Thread(watching, "camwall-doctor");
            watcher.setDaemon(true);
            watcher.start();
            app.serve();
            return watching.isDone() ? watching.get() : TrialResult.failed("its window was closed");
        } catch (Failure failed) {
            return TrialResult.failed(String.valueOf(failed.getMessage()));
        } catch (ExecutionException failed) {
            return TrialResult.failed(
                    String.valueOf(Objects.requireNonNull(failed.getCause()).getMessage()));
        }
    }

    private static WallConfig config(String cameras) {
        try {
            return new ConfigLoader(Map.of()).fromText("cameras:\n" + cameras);
        } catch (ConfigException bug) {
            throw new IllegalStateException(bug);
        }
    }

    private TrialResult watch() throws InterruptedException, Failure {
        GlDriver driver = app.driver();
        TrialResult.Setup setup = new TrialResult.Setup(
                driver.name() + ", " + driver.version(), driver.onGpu(), driver.path(), app.decoder());
        List<Card> cards = checkCards();
        Footage filling = trial.filling();
        if (filling == null) {
            return new TrialResult("", setup, cards, time(), List.of(), List.of());
        }
        List<Fit> fits = cards.stream().allMatch(card -> card.fault().isEmpty()) ? List.of(fill(filling)) : List.of();
        return new TrialResult("", setup, cards, null, fits, List.of());
    }

    /** A card is grey at each key frame, so it gets several looks. */
    private List<Card> checkCards() throws InterruptedException, Failure {
        awaitPictures();
        List<RunningCamera> cameras = app.wall().cameras();
        long[] before = cameras.stream().mapToLong(TrialWall::presented).toArray();
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(PIXELS_MILLIS);
        while (true) {
            List<Card> cards = new ArrayList<>();
            try (Still screen = app.snapshot()
                    .orElseThrow(() -> new Failure(TrialResult.OUT_OF_TIME + " waiting for its pixels"))) {
                for (int i = 0; i < CARD_CODECS.size(); i++) {
                    CameraStatus status = cameras.get(i).status();
                    StreamInfo video = status.video();
                    Card card = new Card(
                            CARD_CODECS.get(i),
                            video == null ? app.decoder() : video.backend(),
                            video == null
                                    ? TrialResult.TOO_FEW_FRAMES
                                    : ColourCard.fault(screen, i, CARD_CODECS.size()));
                    cards.add(card.after(presented(cameras.get(i)) - before[i], status.state() == State.LIVE));
                }
            }
            if (cards.stream().allMatch(this::isSettled) || System.nanoTime() - end >= 0) {
                return cards;
            }
            Thread.sleep(POLL_MILLIS);
        }
    }

    private static long presented(RunningCamera camera) {
        return camera.counters().presented.get();
    }

    /** A stream may start on the CPU, and move to the hardware at its next key frame. */
    private boolean isSettled(Card card) {
        return card.fault().isEmpty() && card.decoder() == app.decoder();
    }

    private Times time() throws InterruptedException {
        show(Footage.MAIN, 1);
        // The opening burst would pass for the frame rate.
        Thread.sleep(4 * POLL_MILLIS);
        Stats stats = app.newStats();
        Thread.sleep(TIMING_MILLIS);
        Stats.Span span = stats.span(System.nanoTime());
        return new Times(
                rounded(span.presentedPerSecond()),
                rounded(span.decodeMillis()),
                rounded(span.drawMillis()),
                span.downloaded());
    }

    private static double rounded(double value) {
        return (double) Math.round(10 * value) / 10;
    }

    private Fit fill(Footage footage) throws InterruptedException {
        int first = Runtime.getRuntime().availableProcessors() * (footage == Footage.SUB ? 16 : 2);
        return StreamSearch.run(footage.size(), first, streams -> {
            show(footage, streams);
            // Streams that fit only with less detail do not fit.
            app.wall().cameras().forEach(RunningCamera::keepLoopFilter);
            Thread.sleep(SETTLE_MILLIS);
            long onHardware;
            StreamSearch.Reading reading;
            // A driver opens its decoders one at a time, and until then the streams are on the CPU.
            do {
                onHardware = countOnHardware();
                reading = read();
            } while (!StreamSearch.isFullRate(reading, streams) && countOnHardware() > onHardware + 1);
            return reading;
        });
    }

    private long countOnHardware() {
        return app.wall().cameras().stream()
                .map(camera -> camera.status().video())
                .filter(video -> video != null && video.backend() != Backend.SOFTWARE)
                .count();
    }

    private StreamSearch.Reading read() throws InterruptedException {
        Stats stats = app.newStats();
        long cpuBefore = cpuNanos();
        Thread.sleep(LOAD_MILLIS);
        double allCores = TimeUnit.MILLISECONDS.toNanos(LOAD_MILLIS)
                * (double) Runtime.getRuntime().availableProcessors();
        return new StreamSearch.Reading(
                stats.span(System.nanoTime()).presentedPerSecond(), (double) (cpuNanos() - cpuBefore) / allCores);
    }

    private static long cpuNanos() {
        return ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .orElse(Duration.ZERO)
                .toNanos();
    }

    private void show(Footage footage, int streams) throws InterruptedException {
        app.wall().configure(config(footage.cameras(trial.port(), streams))).join();
        awaitPictures();
    }

    private void awaitPictures() throws InterruptedException {
        for (long waited = 0; waited < START_MILLIS; waited += POLL_MILLIS) {
            if (app.wall().cameras().stream()
                    .noneMatch(camera -> camera.status().state() == State.CONNECTING)) {
                return;
            }
            Thread.sleep(POLL_MILLIS);
        }
    }
}
