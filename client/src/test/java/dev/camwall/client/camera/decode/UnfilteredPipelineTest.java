package dev.camwall.client.camera.decode;

import static dev.camwall.client.Units.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.TestClock;
import dev.camwall.client.Units;
import dev.camwall.client.api.metrics.WallMetrics;
import dev.camwall.client.camera.decode.DecodeStatus.Motion;
import dev.camwall.client.camera.decode.DecodeStatus.StreamInfo;
import dev.camwall.client.camera.ring.Ring;
import dev.camwall.client.camera.ring.RingMemory;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.frame.Thumbnails;
import dev.camwall.decoder.hardware.DecodePools;
import dev.camwall.decoder.hardware.HardwareCapacity;
import dev.camwall.decoder.hardware.HardwareFault;
import dev.camwall.decoder.pool.DecodePool;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.FrameTarget;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.picture.Still;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.handover.TileListener;
import dev.camwall.renderer.handover.TileTarget;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.screen.Photo;
import dev.camwall.renderer.screen.Screen;
import dev.camwall.renderer.screen.ScreenOptions;
import dev.camwall.renderer.screen.Screens;
import dev.camwall.renderer.upload.CudaShrinker;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real H.264, FFmpeg and GL. The test's clock makes units late, so nothing depends on this machine's speed. */
class UnfilteredPipelineTest implements Watcher, TileListener, Decoding.Listener {
    private static final int GOP = 25;
    private static final int LONG_GOP = UnfilteredGop.MOST_UNITS + 12;
    private static final int LATE_MILLIS = 70;
    private static final Size SIZE = new Size(160, 96);

    /** Two GOPs, and then a long one. */
    private static final List<byte[]> CLIP = new ArrayList<>();

    private static Screens screens;
    private static Screen screen;

    private final TestClock clock = new TestClock();
    private final DecodePools workers = new DecodePools(
            new DecodePool("cpu", 1, clock), new DecodePool("hardware", 0, clock), new HardwareCapacity());
    private final CameraCounters counters = new CameraCounters();
    private final TileTarget target = screen.newTarget(this);
    private final List<FrameTarget> targets = List.of(target);
    private final Pipeline pipeline = new Pipeline(
            "Gate",
            () -> targets,
            this,
            new Ring(new RingMemory(Duration.ZERO, 0)).main(),
            true,
            new Decoding(
                    Decoders.software(),
                    new CudaShrinker(Thumbnails.WIDTH, Thumbnails.HEIGHT),
                    workers,
                    new ScheduledThreadPoolExecutor(0),
                    clock,
                    this),
            counters);
    private final Semaphore decoded = new Semaphore(0);
    private final AtomicInteger unreleased = new AtomicInteger();
    private final List<byte[]> exactKeys = new CopyOnWriteArrayList<>();
    private volatile byte[] lastLook;
    private long serial;
    private int waitMillis;

    @BeforeAll
    static void open(@TempDir Path folder) throws Exception {
        int frames = 2 * GOP + LONG_GOP;
        String command = "ffmpeg -v error -f lavfi -i testsrc2=size=160x96 -c:v libx264 -preset veryfast -bf 0 -crf 35"
                + " -sc_threshold 0 -force_key_frames 0,1,2 -f image2 -frames:v " + frames + " %d.bin";
        Process ffmpeg = new ProcessBuilder(command.split(" "))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        screens = new Screens(true, NanoClock.SYSTEM);
        screen = screens.open(new ScreenOptions(null, false, SIZE, null), new WallMetrics().ofScreen(1));
        assertThat(ffmpeg.getInputStream()).isEmpty();
        assertThat(ffmpeg.waitFor()).isZero();
        for (int i = 1; i <= frames; i++) {
            CLIP.add(Files.readAllBytes(folder.resolve(i + ".bin")));
        }
    }

    @AfterAll
    static void closeScreens() {
        screens.close();
    }

    @AfterEach
    void close() {
        pipeline.release().join();
        workers.close();
        assertThat(unreleased).hasValue(0);
    }

    @Test
    void lateUnits_loseTheFilterAndNoFrame_untilAKeyFrameAfterACalmSpell() throws Exception {
        overload();
        play(0, 2 * GOP);
        assertThat(counters.unfiltered).hasValue(2 * (GOP - 1));
        assertThat(isUnfiltered()).isTrue();
        assertThat(counters.dropped(Drop.OVERLOAD)).isZero();

        waitMillis = 0;
        play(0, 2 * GOP);
        play(0, 2 * GOP);
        assertThat(isUnfiltered()).isTrue();
        play(0, 2 * GOP);
        assertThat(isUnfiltered()).isFalse();
        assertThat(pipeline.stampAtHand().unfiltered()).isFalse();
    }

    @Test
    void evidence_ofAnUnfilteredPicture_isThatPictureDecodedExactly() throws Exception {
        play(0, 20);
        ByteBuffer exact = pixels(photograph(null));
        play(20, GOP);
        ByteBuffer exactLater = pixels(photograph(null));
        overload();
        play(0, 19);
        CompletableFuture<Photo> evidence = photograph(null);
        screen.snapshot().join().close();
        play(19, 20);
        // The screen has dealt with that picture by the time that it has made a snapshot.
        screen.snapshot().join().close();
        assertThat(evidence).isNotDone();

        pipeline.setExactWanted(true);

        assertThat(pixels(evidence)).isEqualTo(exact);
        assertThat(evidence.join().stamp().serial()).isEqualTo(serial);
        pipeline.setExactWanted(false);
        play(20, GOP);
        assertThat(pixels(photograph(null))).isEqualTo(exactLater);
    }

    @Test
    void smallPhoto_asForThePage_isOfTheUnfilteredPicture() throws Exception {
        play(0, GOP);
        ByteBuffer exact = pixels(photograph(SIZE));
        overload();
        play(0, GOP);
        assertThat(pixels(photograph(SIZE))).isNotEqualTo(exact);
    }

    @Test
    void urgentFeed_keepsItsFilter_alsoJustAfterwards() throws Exception {
        overload();
        pipeline.setUrgent(true);
        pipeline.setUrgent(false);
        play(0, 2 * GOP);
        assertThat(counters.unfiltered).hasValue(0);
    }

    @Test
    void gop_thatRunsOn_isMadeExactAndLetGo() throws Exception {
        play(2 * GOP, 2 * GOP + LONG_GOP);
        byte[] exact = lastLook;
        overload();
        play(2 * GOP, 2 * GOP + LONG_GOP);

        assertThat(counters.unfiltered).hasValue(UnfilteredGop.MOST_UNITS - 1);
        assertThat(lastLook).isEqualTo(exact);
        assertThat(unreleased).hasValue(0);
    }

    @Test
    void recoveryPoint_afterAnUnfilteredGop_isExactAndSoIsItsGop() throws Exception {
        play(GOP, 2 * GOP);
        byte[] exact = lastLook;
        play(0, GOP);
        overload();
        play(0, GOP);
        offer(GOP, Role.RECOVERY_POINT);
        play(GOP + 1, 2 * GOP);

        assertThat(counters.unfiltered).hasValue(GOP - 1);
        assertThat(lastLook).isEqualTo(exact);
    }

    @Test
    void watcher_amongUnfilteredPictures_isGivenExactKeyFramesToLearn() throws Exception {
        play(GOP, GOP + 1);
        byte[] exact = lastLook;
        overload();
        play(0, 2 * GOP);

        assertThat(exactKeys).containsExactly(exact);
    }

    @Test
    void shortLoop_underOverload_isNotTakenForFrozen() throws Exception {
        waitMillis = LATE_MILLIS;
        for (int second = 0; second < 14; second++) {
            play(0, GOP);
        }
        assertThat(counters.unfiltered).hasPositiveValue();
        assertThat(pipeline.status(clock.nanos()).motion()).isEqualTo(Motion.CHANGING);
    }

    /** The next key frame finds that most units of the last GOP were late. */
    private void overload() throws InterruptedException {
        waitMillis = LATE_MILLIS;
        play(GOP, 2 * GOP);
    }

    private boolean isUnfiltered() {
        return pipeline.status(clock.nanos()).unfiltered();
    }

    private void play(int from, int to) throws InterruptedException {
        for (int i = from; i < to; i++) {
            offer(i, i % GOP == 0 && i <= 2 * GOP ? Role.KEY : Role.REFERENCE);
        }
    }

    private void offer(int index, Role role) throws InterruptedException {
        clock.pass(Duration.ofMillis(40));
        long arrival = clock.nanos() - waitMillis * MILLI;
        ByteBuffer data = ByteBuffer.allocateDirect(CLIP.get(index).length).put(0, CLIP.get(index));
        unreleased.incrementAndGet();
        serial++;
        pipeline.offer(
                new AccessUnit(Units.TRACK, role, serial * 3600, arrival, false, data, unreleased::decrementAndGet),
                new Stamp(serial, arrival, 0));
        assertThat(decoded.tryAcquire(30, TimeUnit.SECONDS)).isTrue();
    }

    private CompletableFuture<Photo> photograph(@Nullable Size within) {
        return screen.photograph(target, Projection.PLAIN, Treatment.NONE, within);
    }

    private static ByteBuffer pixels(CompletableFuture<Photo> photo) {
        try (Still still = photo.orTimeout(30, TimeUnit.SECONDS).join().still()) {
            return ByteBuffer.allocate(still.rgb().remaining())
                    .put(still.rgb().duplicate())
                    .flip();
        }
    }

    @Override
    public boolean wantsLook(long nowNanos) {
        return true;
    }

    @Override
    public void look(byte[] luma, StreamInfo video, long nowNanos, Stamp stamp) {
        lastLook = luma.clone();
    }

    @Override
    public void onExactKey(byte[] luma) {
        exactKeys.add(luma.clone());
    }

    @Override
    public void onPictureWanted() {
        pipeline.redeliver(target);
    }

    @Override
    public void onPresented(Stamp stamp, long nowNanos) {}

    @Override
    public void onSuperseded() {}

    @Override
    public void onDecoded(long nanos) {
        decoded.release();
    }

    @Override
    public void onFallback(HardwareFault fault) {}

    @Override
    public void onDownload() {}
}
