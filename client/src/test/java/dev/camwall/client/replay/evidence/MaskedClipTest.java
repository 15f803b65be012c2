package dev.camwall.client.replay.evidence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.camwall.client.TestClock;
import dev.camwall.client.camera.ring.Ring;
import dev.camwall.client.camera.ring.RingMemory;
import dev.camwall.client.camera.ring.Taping;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.ColorOverride;
import dev.camwall.media.presentation.LiftedMask;
import dev.camwall.media.presentation.Mask;
import dev.camwall.media.presentation.Point;
import dev.camwall.media.stream.Codec;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.screen.SceneOutput;
import dev.camwall.renderer.screen.ScreenListener;
import dev.camwall.renderer.screen.ScreenOptions;
import dev.camwall.renderer.screen.Screens;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The clips are drawn by a real screen, and read back by the system's ffmpeg. */
class MaskedClipTest {
    private static final int GREY = 0x30;
    private static final Mask LEFT =
            new Mask(List.of(new Point(0, 0), new Point(0.5, 0), new Point(0.5, 1), new Point(0, 1)), false);
    private static final Treatment MASKED = new Treatment(ColorOverride.NONE, List.of(LEFT), List.of(), null);

    @TempDir
    Path folder;

    private final TestClock clock = new TestClock();
    private final Evidence evidence = new Evidence(new CalendarClock(clock, clock));
    private final Ring ring = new Ring(new RingMemory(Duration.ofMinutes(1), 16 << 20));
    private final Screens screens = new Screens(true, NanoClock.SYSTEM);

    @AfterEach
    void close() {
        evidence.close();
        screens.close(Duration.ofSeconds(10));
    }

    private SceneOutput screen(RenderPath path) {
        ScreenListener deaf = (ScreenListener) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {ScreenListener.class}, (self, method, values) -> null);
        return screens.open(new ScreenOptions(null, false, new Size(64, 64), path), deaf);
    }

    /** It draws so many photos, and then no more. */
    private SceneOutput stalling(AtomicInteger photos) {
        SceneOutput real = screen(RenderPath.SOFTWARE);
        return (SceneOutput) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {SceneOutput.class},
                (self, method, values) -> method.getName().equals("photograph") && photos.getAndDecrement() <= 0
                        ? new CompletableFuture<>()
                        : method.invoke(real, values));
    }

    private CompletableFuture<Evidence.Receipt> save(SceneOutput screen, Treatment treatment, boolean promised) {
        return evidence.saveMasked(
                folder.resolve("saved"), "Door", ring.hold().orElseThrow(), "", promised, screen, () -> treatment);
    }

    private String probe(Path clip, String entries) throws Exception {
        return Taping.tool(folder, "ffprobe -v error -of default=nw=1:nk=1 -show_entries " + entries + " " + clip);
    }

    private static JsonNode sidecar(Path clip) throws Exception {
        return new ObjectMapper().readTree(Path.of(clip + ".json").toFile());
    }

    /** Each frame's left half is grey or the footage's, and its right half the footage's. */
    private void assertFrames(Path clip, int width, int height, int count, int masked) throws Exception {
        Path raw = folder.resolve(clip.getFileName() + ".rgb");
        Taping.tool(folder, "ffmpeg -v error -i " + clip + " -vsync 0 -f rawvideo -pix_fmt rgb24 " + raw);
        byte[] rgb = Files.readAllBytes(raw);
        assertThat(rgb.length).isEqualTo(3 * width * height * count);
        assertThat(probe(clip, "frame=pts").lines())
                .containsExactlyElementsOf(
                        IntStream.range(0, count).mapToObj(i -> "" + i * 3600).toList());
        for (int frame = 0; frame < count; frame++) {
            int level = Math.round(3 * frame * 255f / 219);
            int worst = 0;
            for (int i = 0; i < 3 * width * height; i++) {
                int x = i / 3 % width;
                int expected = x < width / 2 && frame < masked ? GREY : level;
                boolean margin = x >= width / 2 && x < width / 2 + 16;
                int found = Byte.toUnsignedInt(rgb[frame * 3 * width * height + i]);
                worst = margin ? worst : Math.max(worst, Math.abs(found - expected));
            }
            assertThat(worst).as("frame %d", frame).isCloseTo(0, within(8));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "SHADER, H264, -bf 3 -b_strategy 0",
        "SOFTWARE, H264, -bf 3 -b_strategy 0",
        "SHADER, H265, -bf 3",
        "SOFTWARE, MJPEG, -q:v 2"
    })
    void clip_thatChangesSize_hasEveryFrameMaskedAtItsOwnSizeAndTime(RenderPath path, Codec codec, String options)
            throws Exception {
        Taping.recordFootage(ring.main(), folder, 0, codec, options);
        Taping.recordFootage(ring.main(), folder, 60, codec, options + " -s 160x96");

        Evidence.Receipt receipt = save(screen(path), MASKED, false).join();

        assertThat(receipt.problem()).isNull();
        assertThat(receipt.files()).hasSize(2);
        assertFrames(receipt.files().get(0), 128, 96, 60, 60);
        assertFrames(receipt.files().get(1), 160, 96, 60, 60);
        assertThat(probe(receipt.files().get(1), "stream=codec_name,display_aspect_ratio")
                        .lines())
                .containsExactly("h264", "4:3");
        assertThat(sidecar(receipt.files().get(0)).get("reencoded_with_masks").asBoolean())
                .isTrue();
        assertThat(screens.textures().bytes()).as("textures are used again").isLessThan(4 << 20);
    }

    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void clip_acrossTheLiftingOfAMask_hasItUntilThatFrame(RenderPath path) throws Exception {
        Taping.recordFootage(ring.main(), folder, 0, Codec.H264, "-bf 0");
        LiftedMask lifted = new LiftedMask(LEFT, 40 * Taping.FRAME_NANOS - 1_000_000);

        Evidence.Receipt receipt = save(
                        screen(path),
                        new Treatment(ColorOverride.NONE, List.of(), List.of(lifted), List.of(), null),
                        true)
                .join();

        assertFrames(receipt.files().get(0), 128, 96, 60, 40);
    }

    @Test
    void clip_ofASizeThatOpenH264Refuses_isMjpeg() throws Exception {
        Taping.recordFootage(ring.main(), folder, 0, Codec.H264, "-bf 0 -s 128x8");

        Path clip =
                save(screen(RenderPath.SOFTWARE), MASKED, false).join().files().get(0);

        assertThat(probe(clip, "stream=codec_name")).startsWith("mjpeg");
        assertFrames(clip, 128, 8, 60, 60);
    }

    @Test
    void clip_whoseMaskCannotBeDrawn_failsAndLeavesNothing() throws Exception {
        Taping.recordFootage(ring.main(), folder, 0, Codec.H264, "-bf 0");
        Mask line = new Mask(LEFT.corners().subList(0, 2), false);

        Evidence.Receipt receipt = save(
                        screen(RenderPath.SHADER),
                        new Treatment(ColorOverride.NONE, List.of(line), List.of(), null),
                        false)
                .join();

        assertThat(receipt.problem()).contains("masks cannot be drawn");
        assertThat(folder.resolve("saved")).isEmptyDirectory();
    }

    @Test
    void storm_behindALongEncode_isBoundedHoldsUpNothingElseAndEndsWithTheWall() throws Exception {
        Taping.recordFootage(ring.main(), folder, 0, Codec.H264, "-bf 0");
        AtomicInteger photos = new AtomicInteger(20);
        SceneOutput screen = stalling(photos);
        CompletableFuture<Evidence.Receipt> first = save(screen, MASKED, true);
        await().until(() -> photos.get() < 0);
        assertThat(evidence.progress().hasMoved())
                .as("frames count as progress")
                .isTrue();
        assertThat(evidence.progress().hasMoved()).as("a stall does not").isFalse();

        List<CompletableFuture<Evidence.Receipt>> storm =
                Stream.generate(() -> save(screen, MASKED, true)).limit(100).toList();

        assertThat(storm).filteredOn(clip -> !clip.isDone()).hasSize(EncodeQueue.MOST_PROMISED);
        assertThat(storm.get(99).join().problem()).contains("too many masked clips");
        assertThat(save(screen, MASKED, false)).as("the operator's is taken").isNotDone();
        assertThat(evidence.save(folder.resolve("plain"), "Yard", ring.hold().orElseThrow(), "", false)
                        .join()
                        .files())
                .hasSize(1);

        evidence.close();

        assertThat(storm).allMatch(clip -> clip.isDone() && clip.join().problem() != null);
        assertThat(first.join().problem()).contains("the wall closed");
        Path part = first.join().files().get(0);
        assertFrames(part, 128, 96, 20, 20);
        assertThat(Duration.between(
                        OffsetDateTime.parse(sidecar(part).get("start").asText()),
                        OffsetDateTime.parse(sidecar(part).get("end").asText())))
                .hasMillis(19 * 40);
        assertThat(folder.resolve("saved").toFile().list()).hasSize(2);
    }
}
