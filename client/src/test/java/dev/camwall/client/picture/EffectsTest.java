package dev.camwall.client.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.picture.ColorOverride;
import dev.camwall.media.picture.Region;
import dev.camwall.media.presentation.Fit;
import dev.camwall.renderer.effect.Effect;
import dev.camwall.renderer.effect.Effects;
import dev.camwall.renderer.effect.TunedEffect;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Zoom;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.scene.Inspection;
import dev.camwall.renderer.scene.Treatment;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every effect against {@link Textbook}, over a picture with no symmetry and with detail up to its borders. */
@ParameterizedClass
@EnumSource(RenderPath.class)
class EffectsTest {
    private static final int WIDTH = 96;
    private static final int HEIGHT = 64;
    private static final Raster SCENE = scene(0);

    private final Easel easel;

    EffectsTest(RenderPath path) {
        easel = new Easel(path);
    }

    @AfterEach
    void close() {
        easel.close();
    }

    private static Raster scene(int shift) {
        return Raster.of(WIDTH, HEIGHT, (x, y) -> {
            Rgb ground = new Rgb(0.1 + 0.6 * x / WIDTH, 0.1 + 0.5 * y / HEIGHT, 0.3);
            Rgb shape = Math.hypot(x - 30.3 - shift, y - 24.1) < 13
                    ? new Rgb(0.9, 0.8, 0.2)
                    : x + 2 * y > 170
                            ? new Rgb(0.05, 0.1, 0.2)
                            : y == 0 || x == WIDTH - 1
                                    ? Rgb.grey(0.85)
                                    : Math.abs(x - 0.3 * y - 58) < 4 ? ground.plus(Rgb.grey(0.25 - y / 250.0)) : ground;
            double grain = new SplittableRandom((long) y * WIDTH + x).nextDouble(0.04);
            return shape.map(value -> Math.round((value + grain) * 255) / 255.0);
        });
    }

    /** Names and values in turns. */
    private static TunedEffect tuned(String name, Object... settings) {
        Map<String, List<Double>> values = new HashMap<>();
        for (int i = 0; i < settings.length; i += 2) {
            values.put(
                    (String) settings[i],
                    Arrays.stream(settings[i + 1].toString().split(" "))
                            .map(Double::valueOf)
                            .toList());
        }
        return new TunedEffect(Effects.named(name), values);
    }

    private static Arguments row(Raster expected, TunedEffect... chain) {
        return Arguments.of(
                Arrays.stream(chain)
                        .map(each -> each.effect().name() + each.values())
                        .toList(),
                Easel.with(chain),
                expected);
    }

    static List<Arguments> smoothEffects() {
        Raster sobel = Textbook.edges(SCENE, 2, 4, 0.3, 0.2);
        TunedEffect strong = tuned("sobel", "gain", 4, "threshold", 0.3, "softness", 0.2);
        return List.of(
                row(SCENE.map(pixel -> pixel.plus(Rgb.grey(-0.2)).clamped()), tuned("brightness", "amount", -0.2)),
                row(
                        SCENE.map(pixel ->
                                pixel.map(value -> 0.5 + 1.8 * (value - 0.5)).clamped()),
                        tuned("contrast", "amount", 1.8)),
                row(SCENE.map(pixel -> pixel.map(value -> Math.pow(value, 1 / 2.2))), tuned("gamma", "amount", 2.2)),
                row(SCENE.map(pixel -> Rgb.grey(pixel.luma())), tuned("grayscale")),
                row(Textbook.lifted(SCENE, 0.8), tuned("low_light", "amount", 0.8)),
                row(SCENE, tuned("blur", "radius", 0)),
                row(Textbook.blurred(SCENE, 0.7), tuned("blur", "radius", 0.7)),
                row(Textbook.blurred(SCENE, 2), tuned("blur")),
                row(Textbook.blurred(SCENE, 20), tuned("blur", "radius", 20)),
                row(Textbook.convolved(SCENE, 0, 0, -1, 0, -1, 5, -1, 0, -1, 0), tuned("sharpen", "amount", 1)),
                row(
                        Textbook.convolved(
                                SCENE.map(pixel -> Rgb.grey(pixel.luma())), 0.5, -1, -1, 0, -1, 0, 1, 0, 1, 1),
                        tuned("emboss", "amount", 2)),
                row(
                        Textbook.convolved(SCENE, 0, 0.5, 0.25, 0, 0, 0, 0, 0.125, 0, 0.125),
                        tuned("kernel", "weights", "4 2 0 0 0 0 1 0 1")),
                row(
                        Textbook.convolved(SCENE, 0.5, 0, -2, 0, 1, 0, 0, 0, 0, 1),
                        tuned("kernel", "weights", "0 -2 0 1 0 0 0 0 1", "bias", 0.5)),
                row(sobel, strong),
                row(
                        Textbook.directions(SCENE, sobel),
                        tuned("sobel", "gain", 4, "threshold", 0.3, "softness", 0.2, "direction", 1)),
                row(Textbook.edges(SCENE, 1, 2, 0.1, 0.05), tuned("prewitt")),
                row(
                        Textbook.overlaid(SCENE, sobel, new Rgb(1, 0, 0.5), 0.8),
                        strong,
                        tuned("overlay", "color", "1 0 0.5", "opacity", 0.8)),
                row(
                        Textbook.overlaid(SCENE, Textbook.edges(SCENE, 2, 2, 0.1, 0.05), new Rgb(0, 1, 0), 1),
                        tuned("overlay")),
                row(
                        Textbook.overlaid(
                                SCENE, Textbook.edges(Textbook.blurred(SCENE, 2), 2, 4, 0.3, 0.2), new Rgb(0, 1, 0), 1),
                        tuned("blur"),
                        strong,
                        tuned("overlay")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("smoothEffects")
    void effect_atEveryPixel_isWithinThreeStepsOfItsReference(List<String> name, Treatment treatment, Raster expected) {
        Raster shown = easel.set(WIDTH, HEIGHT, treatment).show(Sheet.of(SCENE));

        assertThat(shown.worstErrorFrom(expected)).as("%s", name).isLessThanOrEqualTo(3);
    }

    /** Rounding to 16 bits may put a pixel on the other side of a threshold. */
    @Test
    void canny_findsTheReferencesEdgesAndFollowsWeakOnes() {
        Raster expected = Textbook.canny(SCENE, 1.4, 0.03, 0.08, 4);

        Raster shown = easel.set(WIDTH, HEIGHT, Easel.with(tuned("canny"))).show(Sheet.of(SCENE));

        long differing = shown.errorsFrom(expected).filter(error -> error > 0).count();
        assertThat(differing)
                .isLessThan(
                        expected.pixels().stream().filter(Rgb.grey(1)::equals).count() / 30);
        assertThat(shown.errorsFrom(Textbook.canny(SCENE, 1.4, 0.03, 0.08, 0))
                        .filter(error -> error > 0)
                        .count())
                .isGreaterThan(differing + 4);
    }

    @Test
    void cartoon_matchesButForPixelsAtALevelsBoundary() {
        Raster shown = easel.set(WIDTH, HEIGHT, Easel.with(tuned("cartoon", "levels", 5)))
                .show(Sheet.of(SCENE));

        assertThat(shown.errorsFrom(Textbook.cartoon(SCENE, 5, 0.5))
                        .filter(error -> error > 3)
                        .count())
                .isLessThan(WIDTH * HEIGHT / 100);
    }

    @Test
    void motion_marksWhatChangedSinceTheFrameBeforeAndNothingElse() {
        easel.set(WIDTH, HEIGHT, Easel.with(tuned("motion")));
        assertThat(easel.show(Sheet.of(SCENE)).worstErrorFrom(SCENE)).isLessThan(1);

        Raster moved = easel.show(Sheet.of(scene(5)));

        assertThat(moved.worstErrorFrom(Textbook.moved(SCENE, scene(5), 0.04, new Rgb(1, 0, 0))))
                .isLessThan(3);
        assertThat(easel.show(Sheet.of(scene(5))).worstErrorFrom(scene(5))).isLessThan(1);
    }

    @Test
    void strength_ofAStreamWithFourTimesTheResolution_isTheSame() {
        easel.set(WIDTH, HEIGHT, Easel.with(tuned("blur"), tuned("sobel", "gain", 4)));

        Raster large = easel.show(Sheet.of(Raster.of(4 * WIDTH, 4 * HEIGHT, (x, y) -> SCENE.at(x / 4, y / 4))));

        assertThat(large.worstErrorFrom(easel.show(Sheet.of(SCENE)))).isLessThan(3);
    }

    @Test
    void directions_ofATurnedPicture_areTheScreens() {
        Raster turned = Raster.of(/* width= */ HEIGHT, /* height= */ WIDTH, (x, y) -> SCENE.at(y, HEIGHT - 1 - x));
        Projection quarter = new Projection(0, Region.WHOLE, 1, false, Fit.STRETCH, Zoom.NONE);

        Raster shown = easel.set(
                        turned.width(),
                        turned.height(),
                        quarter,
                        Easel.with(tuned("kernel", "weights", "1 0 0 0 0 0 0 0 0")))
                .show(Sheet.of(SCENE));

        assertThat(shown.worstErrorFrom(turned.repainted((x, y) -> turned.at(x - 1, y - 1))))
                .isLessThan(1);
    }

    @Test
    void inspection_ofAPass_showsItsOutput() {
        Treatment chain = new Treatment(
                ColorOverride.NONE, List.of(), List.of(tuned("blur"), tuned("sobel")), new Inspection.Output("Blur"));

        assertThat(easel.set(WIDTH, HEIGHT, chain).show(Sheet.of(SCENE)).worstErrorFrom(Textbook.blurred(SCENE, 2)))
                .isLessThan(2);
    }

    @Test
    void frames_throughAChain_takeNoMoreTexturesAndAreTimed() {
        easel.set(WIDTH, HEIGHT, Easel.with(tuned("canny"), tuned("overlay"), tuned("motion")));
        IntStream.range(0, 4).forEach(shift -> easel.show(Sheet.of(scene(shift))));
        long allocations = easel.screens.textures().allocations();
        int timed = easel.gpuTimes.get();

        IntStream.range(0, 4).forEach(shift -> easel.show(Sheet.of(scene(shift))));

        assertThat(easel.screens.textures().allocations()).isEqualTo(allocations);
        assertThat(easel.gpuTimes.get()).isGreaterThan(timed);
    }

    @Test
    void ownShader_brokenAfterAGoodOne_keepsTheGoodOneAndNamesFileAndLine() {
        String good =
                "#version 330\nuniform float level = 0.5; // 0 to 1\nvec3 effect(vec2 at) {\n  return vec3(level, at);\n}";
        Raster expected = SCENE.repainted((x, y) -> new Rgb(0.25, (x + 0.5) / WIDTH, (y + 0.5) / HEIGHT));
        Function<String, Raster> drawn = text -> easel.set(
                        WIDTH,
                        HEIGHT,
                        Easel.with(new TunedEffect(
                                Effect.ofGlsl(Path.of("/shaders/own.glsl"), text), Map.of("level", List.of(0.25)))))
                .show(Sheet.of(SCENE));
        assertThat(drawn.apply(good).worstErrorFrom(expected)).isLessThan(1);

        assertThat(drawn.apply(good.replace("level, at", "level, nowhere")).worstErrorFrom(expected))
                .isLessThan(1);
        assertThat(easel.screen.problem()).startsWith("own.glsl:4: ").contains("nowhere");

        assertThat(drawn.apply(good.replace("vec3(level, at)", "here(at)")).worstErrorFrom(SCENE))
                .isLessThan(1);
        assertThat(easel.screen.problem()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "void main() {}", "vec3 effect(vec2 at) {", "/* vec3 effect"})
    void ownShader_thatNeverCompiled_leavesThePictureAndSaysSo(String text) {
        easel.set(WIDTH, HEIGHT, Easel.with(new TunedEffect(Effect.ofGlsl(Path.of("own.glsl"), text))));

        assertThat(easel.show(Sheet.of(SCENE)).worstErrorFrom(SCENE)).isLessThan(1);
        assertThat(easel.screen.problem()).startsWith("own.glsl");
    }
}
