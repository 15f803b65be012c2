package dev.camwall.renderer.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.camwall.media.picture.ColorOverride;
import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.presentation.Mask;
import dev.camwall.media.presentation.Point;
import dev.camwall.media.presentation.ViewAngle;
import dev.camwall.renderer.effect.Effects;
import dev.camwall.renderer.effect.TunedEffect;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.map.Marker;
import dev.camwall.renderer.map.SitePoint;
import dev.camwall.renderer.map.Viewpoint;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.screen.TestScreen.Shot;
import dev.camwall.renderer.screen.TestScreen.Source;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL30C;
import org.lwjgl.system.MemoryUtil;

/** Without a GPU, the software path draws effects and maps in slices. The shader path draws the same at one go. */
@Tag("slow")
class SlicedDrawingTest {
    private static final Mask LEFT_HALF =
            new Mask(List.of(new Point(0, 0), new Point(0.5, 0), new Point(0.5, 1), new Point(0, 1)), false);

    private static Treatment effects(List<Mask> masks, String... names) {
        List<TunedEffect> effects =
                Stream.of(names).map(Effects::named).map(TunedEffect::new).toList();
        return new Treatment(ColorOverride.NONE, masks, effects, null);
    }

    /** What the pixels are does not matter. */
    private static void commit(Source source) {
        source.target.commit(source.target.acquire(new Picture(640, 360, 1, TestScreen.FULL_601), source.nextStamp()));
    }

    /** Render thread, just after a wall frame. A snapshot would wait for the slices. */
    private static int greenDrawnAt(int x, int y) {
        int[] pixel = new int[1];
        GL30C.glBindFramebuffer(GL30C.GL_READ_FRAMEBUFFER, GL30C.glGetInteger(GL30C.GL_DRAW_FRAMEBUFFER_BINDING));
        GL30C.glReadPixels(x, y, 1, 1, GL30C.GL_BGRA, GL30C.GL_UNSIGNED_BYTE, pixel);
        return pixel[0] >> 8 & 255;
    }

    private static void assertSameOnBothPaths(Function<RenderPath, Shot> drawn) {
        List<Integer> sliced = drawn.apply(RenderPath.SOFTWARE).pixels();
        List<Integer> whole = drawn.apply(RenderPath.SHADER).pixels();
        // Captions are blended in another way, and compute shaders round in another.
        assertThat(IntStream.range(0, whole.size())
                        .filter(i -> Math.abs((sliced.get(i) >> 8 & 255) - (whole.get(i) >> 8 & 255)) > 3)
                        .count())
                .as("pixels that differ")
                .isZero();
    }

    @Test
    void effects_drawnInBands_areAsWhenDrawnWhole() {
        assertSameOnBothPaths(path -> {
            try (TestScreen wall = new TestScreen(path, 480, 270)) {
                Source source = wall.new Source();
                source.treatment = effects(List.of(LEFT_HALF), "blur", "emboss");
                wall.show(List.of(source));
                source.sendGrey(480, 270, (x, y) -> (x / 50 + y / 70) % 2 == 0 ? 60 : 200);
                return wall.shoot();
            }
        });
    }

    @Test
    void map_drawnInChunksAndBands_isAsWhenDrawnWhole() {
        assertSameOnBothPaths(path -> {
            try (MapWall map = new MapWall(path, Sites.cloud(70, 0x808080, 0x20C040))) {
                map.markers = List.of(
                        new Marker("Door", new SitePoint(10, 10, 3), 90, 30, 60, 12, Marker.State.LIVE, false, false));
                map.show();
                map.viewpoint = Viewpoint.of(ViewAngle.PERSPECTIVE);
                return map.show();
            }
        });
    }

    @Test
    void plainTile_besideSlowEffects_isPresentedWhileTheyAreDrawn() {
        try (TestScreen wall = new TestScreen(RenderPath.SOFTWARE, 1920, 540)) {
            Source slow = wall.new Source();
            Source plain = wall.new Source();
            slow.treatment = effects(List.of(), "blur", "emboss");
            wall.post(List.of(slow, plain));
            await().pollInterval(Duration.ofMillis(2)).until(() -> slow.wanted.get() > 0 && plain.wanted.get() > 0);
            CompletableFuture<Integer> plainFrames = new CompletableFuture<>();
            wall.onRenderThread = () -> {
                if (slow.presented.get() > 0) {
                    plainFrames.complete(plain.presented.get());
                    return;
                }
                if (plain.presented.get() == 1) {
                    commit(slow);
                }
                commit(plain);
            };
            commit(plain);

            assertThat(plainFrames.orTimeout(20, TimeUnit.SECONDS).join()).isGreaterThan(4);
        }
    }

    @Test
    void picture_deliveredAgainUnderItsStamp_getsItsEffectsAgain() {
        try (TestScreen wall = new TestScreen(RenderPath.SOFTWARE, 160, 90)) {
            Source source = wall.new Source();
            source.treatment = effects(List.of(), "blur");
            wall.show(List.of(source));
            Stamp stamp = source.nextStamp();
            for (int level : new int[] {60, 200}) {
                Frame frame = source.target.acquire(new Picture(160, 90, 1, TestScreen.FULL_601), stamp);
                MemoryUtil.memSet(
                        TestScreen.row(frame.pixels(), 0, 0),
                        level,
                        90L * frame.pixels().planes().get(0).strideBytes());
                MemoryUtil.memSet(
                        TestScreen.row(frame.pixels(), 1, 0),
                        128,
                        45L * frame.pixels().planes().get(1).strideBytes());
                source.target.commit(frame);
                await().pollInterval(Duration.ofMillis(2))
                        .until(() -> Math.abs(wall.shoot().green(80, 40) - level) <= 2);
            }
        }
    }

    @Test
    void mask_addedToATileWithEffects_isOnTheVeryNextWallFrame() {
        try (TestScreen wall = new TestScreen(RenderPath.SOFTWARE, 480, 270)) {
            Source source = wall.new Source();
            source.treatment = effects(List.of(), "blur");
            wall.show(List.of(source));
            source.sendGrey(480, 270, (x, y) -> 200);
            assertThat(wall.shoot().green(100, 100)).isBetween(198, 202);

            CompletableFuture<Integer> green = new CompletableFuture<>();
            wall.onRenderThread = () -> green.complete(greenDrawnAt(100, 100));
            source.treatment = effects(List.of(LEFT_HALF), "blur");
            wall.post(List.of(source));

            assertThat(green.orTimeout(20, TimeUnit.SECONDS).join()).isEqualTo(0x30);
        }
    }
}
