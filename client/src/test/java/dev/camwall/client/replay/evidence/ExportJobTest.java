package dev.camwall.client.replay.evidence;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.camwall.client.camera.ring.Ring;
import dev.camwall.client.camera.ring.RingMemory;
import dev.camwall.client.camera.ring.Taping;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.client.replay.CameraArchive;
import dev.camwall.client.replay.RingArchive;
import dev.camwall.client.wall.FakeScreen;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.RecordedUnit;
import dev.camwall.media.archive.Span;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.ColorOverride;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.presentation.LiftedMask;
import dev.camwall.media.presentation.Mask;
import dev.camwall.media.presentation.Point;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.Track;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.screen.SceneOutput;
import dev.camwall.renderer.screen.ScreenListener;
import dev.camwall.renderer.screen.ScreenOptions;
import dev.camwall.renderer.screen.Screens;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The recorder has frames 0 to 59 and, after a gap, 200 to 259, with B-frames. The system's ffmpeg reads the files. */
class ExportJobTest {
    private static final Instant NOON = Instant.parse("2026-03-01T12:00:00Z");
    private static final CalendarClock CALENDAR = new CalendarClock(() -> 0, Clock.fixed(NOON, ZoneOffset.UTC));
    private static final Ring TAPE = newRing();
    /** A ring dates its pictures by the quickest, which two B-frames put 80 ms early. */
    private static final Archive RECORDER =
            new RingArchive(TAPE, new CalendarClock(() -> 0, Clock.fixed(NOON.plusMillis(80), ZoneOffset.UTC)));

    private static final List<Integer> ALL = frames(0, 60, 200, 260);
    private static final Mask LEFT =
            new Mask(List.of(new Point(0, 0), new Point(0.5, 0), new Point(0.5, 1), new Point(0, 1)), false);
    private static final int MASK_GREY = 0x30;

    @TempDir
    Path folder;

    private final Evidence evidence = new Evidence(CALENDAR);
    private final Screens screens = new Screens(true, NanoClock.SYSTEM);
    private final AtomicReference<Treatment> treatment = new AtomicReference<>(Treatment.NONE);
    private SceneOutput screen = new FakeScreen();

    @BeforeAll
    static void record(@TempDir Path scratch) throws Exception {
        Taping.recordFootage(TAPE.main(), scratch, 0, Codec.H264, "-bf 2 -b_strategy 0");
        TAPE.main().breakOff();
        Taping.recordFootage(TAPE.main(), scratch, 200, Codec.H264, "-bf 2 -b_strategy 0");
    }

    @AfterEach
    void close() {
        evidence.close();
        screens.close(Duration.ofSeconds(10));
    }

    private static Ring newRing() {
        return new Ring(new RingMemory(Duration.ofMinutes(1), 16 << 20));
    }

    private static Instant timeOf(int frame) {
        return NOON.plusMillis(40L * frame);
    }

    private static Span span(int first, int end) {
        return new Span(timeOf(first), timeOf(end));
    }

    /** Each pair is a first frame and an end. */
    private static List<Integer> frames(int... pairs) {
        return IntStream.range(0, pairs.length / 2)
                .flatMap(i -> IntStream.range(pairs[2 * i], pairs[2 * i + 1]))
                .boxed()
                .toList();
    }

    /** Each read gives at most so many units, and is then left to {@code after}. */
    private static Archive breakingOff(IntSupplier units, Consumer<ReadBuffer> after) {
        return new Archive() {
            @Override
            public CompletableFuture<List<Span>> spans(Span within) {
                return RECORDER.spans(within);
            }

            @Override
            public void read(Span span, Frames frames, ReadBuffer into) {
                try (ReadBuffer whole = new ReadBuffer(() -> {})) {
                    RECORDER.read(span, frames, whole);
                    for (int left = units.getAsInt(); left > 0 && !whole.isDrained(); left--) {
                        into.put(whole.poll());
                    }
                    if (whole.isDrained()) {
                        into.end(null);
                    } else {
                        after.accept(into);
                    }
                }
            }
        };
    }

    private static void hangUp(ReadBuffer read) {
        read.end(new StreamFault(StreamFault.Cause.DISCONNECTED, "reset"));
    }

    private ExportJob export(Span span, Archive... recorders) {
        List<ExportJob.Camera> cameras = IntStream.range(0, recorders.length)
                .mapToObj(i -> new ExportJob.Camera(
                        "Door <" + i + ">",
                        new CameraArchive(new RingArchive(newRing(), CALENDAR), recorders[i], CALENDAR),
                        treatment::get))
                .toList();
        return evidence.export(
                new ExportJob.Request(1, folder.resolve("saved"), cameras, span, "<b>A van {{title}}", screen));
    }

    @Test
    void export_afterTheClose_failsAndEndsItsReadOfTheRing() {
        RingMemory memory = new RingMemory(Duration.ofMinutes(1), 16 << 20);
        Ring ring = new Ring(memory);
        // Together they overfill the read's buffer, so the read stays open.
        for (int frame = 0; frame < 8; frame++) {
            ByteBuffer data = ByteBuffer.allocateDirect(100_000);
            Track track = new Track(Codec.MJPEG, 90_000);
            ring.main()
                    .record(
                            new AccessUnit(track, AccessUnit.Role.KEY, frame * 3600L, 0, false, data, () -> {}),
                            new Stamp(frame, frame * 40_000_000L, 0));
        }
        CameraArchive archive = new CameraArchive(new RingArchive(ring, CALENDAR), null, CALENDAR);
        List<ExportJob.Camera> cameras = List.of(new ExportJob.Camera("Door", archive, treatment::get));
        evidence.close();

        ExportJob job = evidence.export(new ExportJob.Request(1, folder, cameras, span(0, 8), "", screen));
        ring.close();

        assertThat(job.progress().problem()).isEqualTo(ExportJob.CLOSED);
        assertThat(memory.bytesInUse()).isZero();
    }

    private static Path onlyFile(ExportJob job) {
        List<Path> files = job.parts().join().get(0).receipt().files();
        assertThat(files).hasSize(1);
        return files.get(0);
    }

    /** By their positions, each of which must have the picture that was taken then. */
    private List<Integer> framesIn(Path clip, int maskedUntil) throws Exception {
        int first = (int) Duration.between(
                                NOON, Instant.parse(sidecar(clip).get("start").asText()))
                        .toMillis()
                / 40;
        List<Integer> numbers = Taping.tool(
                        folder, "ffprobe -v error -of default=nw=1:nk=1 -show_entries frame=pts " + clip)
                .lines()
                .map(pts -> first + Integer.parseInt(pts) / 3600)
                .toList();
        Path raw = folder.resolve("frames.gray");
        Taping.tool(
                folder,
                "ffmpeg -y -v error -i " + clip + " -vsync 0 -s 8x1 -sws_flags neighbor -f rawvideo -pix_fmt gray "
                        + raw);
        byte[] grey = Files.readAllBytes(raw);
        for (int i = 0; i < numbers.size(); i++) {
            int level = Math.round(3 * (numbers.get(i) % 200) * 255f / 219);
            assertThat(grey[8 * i + 7] & 0xff).as("right of %d", numbers.get(i)).isBetween(level - 5, level + 5);
            int left = numbers.get(i) < maskedUntil ? MASK_GREY : level;
            assertThat(grey[8 * i] & 0xff).as("left of %d", numbers.get(i)).isBetween(left - 5, left + 5);
        }
        return numbers;
    }

    private static JsonNode sidecar(Path clip) throws IOException {
        return new ObjectMapper().readTree(Sidecar.beside(clip).toFile());
    }

    /** As the seconds since noon, and the cause. */
    private static List<String> gapsOf(Path clip) throws IOException {
        return sidecar(clip)
                .get("gaps")
                .valueStream()
                .map(gap -> gap.get("start").asText().substring(17, 21) + "-"
                        + gap.get("end").asText().substring(17, 21) + " "
                        + gap.get("cause").asText())
                .toList();
    }

    @Test
    void export_acrossAGap_isOneFileAtTrueTimesWhoseSidecarStatesIt() throws Exception {
        ExportJob job = export(span(35, 300), RECORDER);
        Path clip = onlyFile(job);

        assertThat(framesIn(clip, 0)).isEqualTo(frames(30, 60, 200, 260));
        assertThat(gapsOf(clip)).containsExactly("02.4-08.0 no recording", "10.4-12.0 no recording");
        assertThat(sidecar(clip).get("note").asText()).startsWith("<b>A van");
        assertThat(sidecar(clip).at("/requested/start").asText()).isEqualTo("2026-03-01T12:00:01.400Z");
        assertThat(sidecar(clip).get("reencoded_with_masks").asBoolean()).isFalse();
        assertThat(job.progress().state()).isEqualTo(ExportProgress.State.SAVED);
        assertThat(job.cancel()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"0, 260, 0, 120", "29, 260, 0, 120", "30, 260, 30, 90", "100, 260, 200, 60", "235, 260, 230, 30"})
    void savedClip_readAsAnArchive_hasItsGapAndItsTimes(int from, int to, int key, int count) throws Exception {
        Path clip = onlyFile(export(span(0, 260), RECORDER));
        Archive archive = new ClipArchive(clip, Sidecar.readBeside(clip).orElseThrow());
        List<Integer> numbers = new ArrayList<>();
        List<Integer> takes = new ArrayList<>();

        try (ReadBuffer read = new ReadBuffer(() -> {})) {
            archive.read(span(from, to), Archive.Frames.ALL, read);
            read.over().join();
            while (!read.isDrained()) {
                try (RecordedUnit unit = read.poll()) {
                    numbers.add((int) Duration.between(NOON, unit.taken()).toMillis() / 40);
                    takes.addAll(unit.startsTake() ? numbers.subList(numbers.size() - 1, numbers.size()) : List.of());
                }
            }
            assertThat(read.fault()).isNull();
        }

        assertThat(numbers).containsExactlyInAnyOrderElementsOf(ALL.subList(ALL.size() - count, ALL.size()));
        assertThat(takes).isEqualTo(key < 200 ? List.of(key, 200) : List.of(key));
        assertThat(archive.spans(span(-50, 500)).join())
                .extracting(Span::start)
                .containsExactly(timeOf(0), timeOf(200));
    }

    @Test
    void export_whoseReadsBreakOff_goesOnAndHasEachFrameOnce() throws Exception {
        ExportJob job = export(span(0, 260), breakingOff(() -> 70, ExportJobTest::hangUp));

        assertThat(framesIn(onlyFile(job), 0)).isEqualTo(ALL);
        assertThat(job.progress().state()).isEqualTo(ExportProgress.State.SAVED);
    }

    /** The ring ends within the GOP that begins at 30, and its clock is ahead of the recorder's or behind. It has zeros between NAL units. */
    @ParameterizedTest
    @CsvSource({"34, 0", "52, 0", "52, 100", "52, -100", "32, -100", "60, 100"})
    void export_fromTheRingIntoTheRecorder_isOneFileWithEachFrameOnce(int ringUnits, int aheadMillis) throws Exception {
        Ring ring = newRing();
        try (ReadBuffer all = new ReadBuffer(() -> {})) {
            RECORDER.read(span(0, 60), Archive.Frames.ALL, all);
            for (int number = 0; number < ringUnits; number++) {
                try (RecordedUnit read = all.poll()) {
                    byte[] bytes = new byte[read.unit().sizeBytes()];
                    read.unit().data().duplicate().get(bytes);
                    bytes = new String(bytes, ISO_8859_1)
                            .replace("\0\0\1", "\0\0\0\1")
                            .getBytes(ISO_8859_1);
                    long place = Duration.between(NOON, read.taken()).toMillis() / 40;
                    Taping.record(
                            ring.main(), Codec.H264, number, place, read.unit().isKey(), bytes);
                }
            }
        }
        CalendarClock dated =
                new CalendarClock(() -> 0, Clock.fixed(NOON.plusMillis(80 + aheadMillis), ZoneOffset.UTC));
        CalendarClock later = new CalendarClock(() -> 0, Clock.fixed(NOON.plusSeconds(60), ZoneOffset.UTC));
        ExportJob.Camera camera = new ExportJob.Camera(
                "Door", new CameraArchive(new RingArchive(ring, dated), RECORDER, later), treatment::get);

        Path clip = onlyFile(evidence.export(
                new ExportJob.Request(1, folder.resolve("saved"), List.of(camera), span(5, 260), "", screen)));

        Path raw = folder.resolve("frames.gray");
        Taping.tool(folder, "ffmpeg -v error -i " + clip + " -vsync 0 -s 8x1 -f rawvideo -pix_fmt gray " + raw);
        byte[] grey = Files.readAllBytes(raw);
        assertThat(IntStream.range(0, grey.length / 8)
                        .map(i -> grey[8 * i] & 0xff)
                        .limit(60))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(grey).hasSize(8 * ALL.size());
    }

    @Test
    void export_whoseRecorderFailsForGood_keepsWhatCameAndSaysWhy() throws Exception {
        AtomicInteger units = new AtomicInteger(30);
        ExportJob job = export(span(0, 260), breakingOff(() -> units.getAndSet(0), ExportJobTest::hangUp));
        Path clip = onlyFile(job);

        assertThat(framesIn(clip, 0)).isEqualTo(frames(0, 30));
        assertThat(gapsOf(clip)).containsExactly("01.2-10.4 the recorder failed: connection lost: reset");
        assertThat(job.progress().state()).isEqualTo(ExportProgress.State.PARTIAL);
    }

    @Test
    void export_whoseRecorderStopsInSilence_doesNotCallThatAGapInTheRecording() throws Exception {
        ExportJob job = export(span(0, 260), breakingOff(() -> 60, read -> read.end(null)));

        assertThat(gapsOf(onlyFile(job))).containsExactly("02.4-10.4 the recorder lists video that it did not send");
        assertThat(job.progress().state()).isEqualTo(ExportProgress.State.PARTIAL);
    }

    @Test
    void export_atExit_isSavedAsFarAsItHasCome() throws Exception {
        ExportJob job = export(span(0, 260), breakingOff(() -> 60, read -> {}));
        await().until(() -> job.progress().done() > 0.22);

        evidence.close();

        assertThat(job.parts()).isDone();
        assertThat(framesIn(onlyFile(job), 0)).isEqualTo(frames(0, 60));
        assertThat(gapsOf(onlyFile(job))).containsExactly("02.4-10.4 the wall closed during the export");
    }

    @Test
    void cancel_duringTheSecondCamera_dropsTheReadAndLeavesNothing() {
        CompletableFuture<ReadBuffer> stalled = new CompletableFuture<>();
        ExportJob job = export(span(0, 260), RECORDER, breakingOff(() -> 60, stalled::complete));
        await().until(() -> job.progress().done() > 0.6);

        assertThat(job.cancel()).isTrue();

        assertThat(job.parts().join()).allMatch(part -> part.receipt().files().isEmpty());
        assertThat(job.progress().state()).isEqualTo(ExportProgress.State.CANCELLED);
        assertThat(stalled.join().over()).isDone();
        assertThat(folder.resolve("saved")).isEmptyDirectory();
    }

    @Test
    void export_ofSeveral_isOneFolderWithTrueHashesAndAPageThatNamesTheFailedOne() throws Exception {
        ExportJob job = export(span(0, 260), RECORDER, RECORDER, breakingOff(() -> 0, ExportJobTest::hangUp));
        job.parts().join();
        Path saved = folder.resolve("saved/Export_2026-03-01_12-00-00");

        assertThat(folder.resolve("saved").toFile().list()).hasSize(1);
        assertThat(Taping.tool(saved, "sha256sum -c SHA256SUMS").lines())
                .hasSize(5)
                .hasSize(saved.toFile().list().length - 1);
        assertThat(job.progress().files()).allMatch(name -> Files.exists(saved.resolveSibling(name)));
        assertThat(job.progress().problem()).startsWith("Door <2>: the recorder failed");
        assertThat(Files.readString(saved.resolve("index.html")))
                .contains("&lt;b&gt;A van {{title}}", "Door &lt;2&gt;", "the recorder failed");
    }

    private void openRealScreen() {
        ScreenListener deaf = (ScreenListener) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {ScreenListener.class}, (self, method, values) -> null);
        screen = screens.open(new ScreenOptions(null, false, new Size(64, 64), RenderPath.SOFTWARE), deaf);
    }

    @Test
    void mask_addedAfterTheFirstCameraWasCopied_isOnEveryFrameOfBoth() throws Exception {
        openRealScreen();
        AtomicInteger units = new AtomicInteger(60);
        ExportJob job = export(span(0, 260), RECORDER, breakingOff(() -> units.getAndSet(999), read -> {}));
        await().until(() -> job.progress().done() > 0.6);

        treatment.set(new Treatment(ColorOverride.NONE, List.of(LEFT), List.of(), null));

        for (ExportJob.Part part : job.parts().join()) {
            Path clip = part.receipt().files().get(0);
            assertThat(framesIn(clip, 999)).isEqualTo(ALL);
            assertThat(gapsOf(clip)).containsExactly("02.4-08.0 no recording");
            assertThat(clip.getParent().toFile().list()).hasSize(6);
        }
    }

    @Test
    void mask_liftedBetweenTheKeyFrameAndTheSpan_isOnThoseFrames() throws Exception {
        openRealScreen();
        LiftedMask lifted = new LiftedMask(LEFT, 40 * Taping.FRAME_NANOS - 1);
        treatment.set(new Treatment(ColorOverride.NONE, List.of(), List.of(lifted), List.of(), null));

        Path clip = onlyFile(export(span(50, 60), RECORDER));

        assertThat(framesIn(clip, 40)).isEqualTo(frames(30, 60));
        assertThat(TimedMask.areOn(clip, TimedMask.allOf(treatment.get(), CALENDAR)))
                .isTrue();
        assertThat(TimedMask.areOn(clip, List.of(new TimedMask(LEFT, timeOf(45)))))
                .isFalse();
        assertThat(TimedMask.areOn(clip, List.of(new TimedMask(new Mask(LEFT.corners(), true), timeOf(35)))))
                .isFalse();
        assertThat(TimedMask.areOn(clip, List.of(new TimedMask(new Mask(LEFT.corners(), true), timeOf(29)))))
                .isTrue();
    }
}
