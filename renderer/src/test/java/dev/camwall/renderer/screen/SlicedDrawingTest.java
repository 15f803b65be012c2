package dev.camwall.renderer.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.camwall.media.picture.ColorOverride;
import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Pixels;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.presentation.DewarpKind;
import dev.camwall.media.presentation.Lens;
import dev.camwall.media.presentation.Mask;
import dev.camwall.media.presentation.Point;
import dev.camwall.media.presentation.ViewAngle;
import dev.camwall.renderer.effect.Effects;
import dev.camwall.renderer.effect.TunedEffect;
import dev.camwall.renderer.geometry.Dewarp;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Zoom;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.map.Marker;
import dev.camwall.renderer.map.SitePoint;
import dev.camwall.renderer.map.Viewpoint;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.screen.TestScreen.Shot;
import dev.camwall.renderer.screen.TestScreen.Source;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL30C;
import org.lwjgl.system.MemoryUtil;

/** Without a GPU, the software path draws costly pictures and maps in slices. The shader path draws the same at one go. */
@Tag("slow")
class SlicedDrawingTest {
    /** A clock that moves so far at each reading makes every band the smallest, and a slice of its own. */
    private static final long BAND_NANOS = 30_000_000;

    private static final Mask LEFT_HALF =
            new Mask(List.of(new Point(0, 0), new Point(0.5, 0), new Point(0.5, 1), new Point(0, 1)), false);

    private static final Mask BLOCKS_AT_THE_RIGHT =
            new Mask(List.of(new Point(0.6, 0.1), new Point(1, 0), new Point(1, 1), new Point(0.7, 0.9)), true);

    /** Off centre, so that no pixel lies just on the edge between two blocks. */
    private static final Projection FISHEYE = Projection.PLAIN.withDewarp(
            Dewarp.of(new Lens(Lens.Mount.CEILING, Lens.Curve.EQUIDISTANT, 0.51, 0.51, 0.45, 180), DewarpKind.QUAD));

    /** What makes a tile more than a copy. */
    private record Cost(Projection projection, Treatment treatment) {
        Source on(Source source) {
            source.projection = projection;
            source.treatment = treatment;
            return source;
        }
    }

    private static final Map<String, Cost> COSTS = Map.of(
            "effects", new Cost(Projection.PLAIN, effects(List.of(LEFT_HALF), "blur", "emboss")),
            "pixelated", new Cost(Projection.PLAIN, effects(List.of(LEFT_HALF, BLOCKS_AT_THE_RIGHT))),
            "HDR",
                    new Cost(
                            Projection.PLAIN,
                            new Treatment(
                                    new ColorOverride(null, null, ColorSpace.Transfer.PQ),
                                    List.of(LEFT_HALF),
                                    List.of(),
                                    null)),
            "masked fisheye", new Cost(FISHEYE, effects(List.of(LEFT_HALF, BLOCKS_AT_THE_RIGHT))),
            "fisheye", new Cost(FISHEYE, Treatment.NONE));

    private static Treatment effects(List<Mask> masks, String... names) {
        List<TunedEffect> effects =
                Stream.of(names).map(Effects::named).map(TunedEffect::new).toList();
        return new Treatment(ColorOverride.NONE, masks, effects, null);
    }

    /** A bright picture, without waiting for it to be shown. */
    private static void commit(Source source) {
        Frame frame = source.target.acquire(new Picture(640, 360, 1, TestScreen.FULL_601), source.nextStamp());
        fill(frame.pixels(), 255);
        source.target.commit(frame);
    }

    /** RGB32 or NV12, with one grey. */
    private static void fill(Pixels pixels, int level) {
        for (int plane = 0; plane < pixels.planes().size(); plane++) {
            MemoryUtil.memSet(
                    TestScreen.row(pixels, plane, 0),
                    plane == 0 ? level : 128,
                    (long) pixels.format().planeHeight(plane, pixels.height())
                            * pixels.planes().get(plane).strideBytes());
        }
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
                        .boxed())
                .as("pixels that differ")
                .isEmpty();
    }

    /** The tiles' bands alternate, so each must keep its own blocks. */
    @Test
    void maskedPictures_drawnInBands_areAsWhenDrawnWhole() {
        assertSameOnBothPaths(path -> {
            try (TestScreen wall = new TestScreen(path, 1026, 578)) {
                List<Source> sources = Stream.of("effects", "pixelated", "HDR", "masked fisheye")
                        .map(cost -> COSTS.get(cost).on(wall.new Source()))
                        .toList();
                wall.show(sources);
                for (int frame = 0; frame < 2; frame++) {
                    for (int i = 0; i < sources.size(); i++) {
                        int dark = 20 + 20 * i + 40 * frame;
                        sources.get(i).sendGrey(512, 288, (x, y) -> (x / 50 + y / 70) % 2 == 0 ? dark : 200);
                    }
                }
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
    void plainTile_besideACostlyOne_isPresentedWhileThatIsDrawn() {
        AtomicLong clock = new AtomicLong(System.nanoTime());
        try (TestScreen wall = new TestScreen(RenderPath.SOFTWARE, 1282, 360, () -> clock.addAndGet(BAND_NANOS))) {
            COSTS.forEach((name, cost) -> {
                Source slow = cost.on(wall.new Source());
                Source plain = wall.new Source();
                wall.show(List.of(slow, plain));
                commit(slow);
                wall.shoot();
                CompletableFuture<Integer> plainFrames = new CompletableFuture<>();
                wall.onRenderThread = () -> {
                    if (slow.presented.get() > 1) {
                        plainFrames.complete(plain.presented.get());
                        return;
                    }
                    if (plain.presented.get() == 1) {
                        commit(slow);
                    }
                    commit(plain);
                };
                commit(plain);

                assertThat(plainFrames.orTimeout(20, TimeUnit.SECONDS).join())
                        .as(name)
                        .isGreaterThan(4);
                wall.onRenderThread = () -> {};
            });
        }
    }

    @Test
    void view_thatChangesWithEveryWallFrame_stillTakesNewPictures() {
        try (TestScreen wall = new TestScreen(RenderPath.SOFTWARE, 160, 90)) {
            Source source = wall.new Source();
            source.treatment = effects(List.of(), "blur");
            wall.show(List.of(source));
            AtomicInteger wallFrames = new AtomicInteger();
            CompletableFuture<Integer> pictures = new CompletableFuture<>();
            wall.onRenderThread = () -> {
                if (wallFrames.incrementAndGet() > 100 || source.presented.get() == 3) {
                    pictures.complete(source.presented.get());
                    return;
                }
                source.projection = Projection.PLAIN.withZoom(new Zoom(1 + wallFrames.get() / 10.0, 0.5, 0.5));
                wall.post(List.of(source));
                commit(source);
            };
            commit(source);

            assertThat(pictures.orTimeout(20, TimeUnit.SECONDS).join()).isEqualTo(3);
        }
    }

    /** Each wall frame is read as it is drawn, while the next changes the tile's size, its cost or its place. */
    @Test
    void mask_whileAllElseChangesInMidSlice_isOnEveryWallFrame() {
        AtomicLong clock = new AtomicLong(System.nanoTime());
        Random random = new Random(5);
        List<Treatment> treatments = List.of(
                effects(List.of(LEFT_HALF)),
                COSTS.get("pixelated").treatment,
                COSTS.get("HDR").treatment,
                COSTS.get("effects").treatment);
        try (TestScreen wall = new TestScreen(RenderPath.SOFTWARE, 960, 540, () -> clock.addAndGet(BAND_NANOS))) {
            Source source = wall.new Source();
            List<Source> four = List.of(source, wall.new Source(), wall.new Source(), wall.new Source());
            source.treatment = treatments.get(0);
            wall.show(List.of(source));
            AtomicReference<List<Source>> layout = new AtomicReference<>(List.of(source));
            List<Integer> greens = new ArrayList<>();
            CompletableFuture<List<Integer>> all = new CompletableFuture<>();
            wall.onRenderThread = () -> {
                if (greens.size() >= 240) {
                    all.complete(List.copyOf(greens));
                    return;
                }
                IntStream.of(10, 100, 150, 200).forEach(y -> greens.add(greenDrawnAt(100, y)));
                if (random.nextInt(6) == 0) {
                    source.treatment = treatments.get(random.nextInt(treatments.size()));
                    layout.set(random.nextBoolean() ? four : List.of(source));
                }
                commit(source);
                wall.pulse++;
                wall.post(layout.get());
            };
            commit(source);

            assertThat(all.orTimeout(60, TimeUnit.SECONDS).join())
                    .contains(0x30)
                    .allMatch(green -> green < 0x90);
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
                fill(frame.pixels(), level);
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
