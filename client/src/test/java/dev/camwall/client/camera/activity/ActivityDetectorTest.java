package dev.camwall.client.camera.activity;

import static dev.camwall.client.camera.activity.ActivityDetector.CELLS;
import static dev.camwall.client.camera.activity.ActivityDetector.DEFAULT_SENSITIVITY;
import static dev.camwall.client.camera.activity.ActivityDetector.HEIGHT;
import static dev.camwall.client.camera.activity.ActivityDetector.WIDTH;
import static dev.camwall.client.camera.activity.PaintedYard.YARD;
import static dev.camwall.client.camera.activity.PaintedYard.clock;
import static dev.camwall.client.camera.activity.PaintedYard.grain;
import static dev.camwall.client.camera.activity.PaintedYard.hedge;
import static dev.camwall.client.camera.activity.PaintedYard.lit;
import static dev.camwall.client.camera.activity.PaintedYard.rain;
import static dev.camwall.client.camera.activity.PaintedYard.shaken;
import static dev.camwall.client.camera.activity.PaintedYard.walker;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.camwall.client.camera.activity.PaintedYard.View;
import dev.camwall.media.picture.Region;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ActivityDetectorTest {
    private final Random random = new Random(7);
    private ActivityDetector detector = new ActivityDetector(DEFAULT_SENSITIVITY, new boolean[CELLS]);
    private double seconds;
    private double noise = 0.5;
    private double looksPerSecond = 4;

    /** The seconds at which it was active. */
    private List<Double> watch(View view, double untilSeconds) {
        List<Double> marks = new ArrayList<>();
        while (seconds < untilSeconds) {
            detector.look(PaintedYard.thumbnail(view, seconds, noise, random), (long) (seconds * 1e9));
            if (detector.isActive()) {
                marks.add(seconds);
            }
            seconds += 1 / looksPerSecond;
        }
        return marks;
    }

    private static Arguments condition(String name, double noise, UnaryOperator<View> effect) {
        return arguments(name, noise, effect);
    }

    static Stream<Arguments> conditions() {
        return Stream.of(
                condition("a large clock", 0.5, PaintedYard::clock),
                condition("night noise", 2.5, view -> lit(view, (x, y, t) -> 0.3)),
                condition(
                        "a key frame's pulse",
                        0.5,
                        view -> (x, y, t) -> view.at(x, y, t) + 14 * grain(x + 99 * (int) t, y) * (1 - t % 1)),
                condition("lights on", 0.5, view -> lit(view, (x, y, t) -> t < 4 ? 0.25 : 1)),
                condition(
                        "a lamp that warms up",
                        0.5,
                        view -> lit(
                                view,
                                (x, y, t) -> x > 60 && y > 20 ? 0.6 + 0.3 * Math.max(0, Math.min(2, t - 4)) : 0.6)),
                condition("clouds", 0.5, view -> lit(view, (x, y, t) -> 0.8 + 0.5 * grain(x / 20 + t / 3, y / 20))),
                condition("infrared", 1, view -> (x, y, t) -> t < 4 ? view.at(x, y, t) : 230 - view.at(x, y, t)),
                condition("a hedge", 0.5, PaintedYard::hedge),
                condition("rain", 0.5, PaintedYard::rain),
                condition("a tremor", 0.5, view -> shaken(view, 0.3, 1.7, 0)),
                condition("slow swinging", 0.5, view -> shaken(view, 1.5, 0.3, 4)),
                condition("hard shaking under a clock", 0.5, view -> clock(shaken(view, 2, 1.3, 4))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("conditions")
    void look_calmAndThenAWalker_marksOnlyTheWalkerWithinASecond(
            String name, double noise, UnaryOperator<View> effect) {
        this.noise = noise;
        View view = effect.apply(walker(YARD, 10.1, 99, 4));
        assertThat(watch(view, 10.1)).as(name).isEmpty();
        assertThat(watch(view, 11.1)).as(name).isNotEmpty();
    }

    @Test
    void boxes_walker_lieOnTheWalker() {
        watch(walker(YARD, 3, 99, 4), 4.1);
        assertThat(detector.boxes()).hasSize(1);
        Region box = detector.boxes().get(0);
        assertThat((box.x() + box.width()) * WIDTH).isCloseTo(46, within(1.0));
        assertThat(box.width() * WIDTH).isLessThan(8);
        assertThat(box.y() * HEIGHT).isCloseTo(50, within(1.0));
        assertThat(box.height() * HEIGHT).isCloseTo(5, within(1.0));
    }

    @Test
    void look_lorryThatFillsTheView_isMarkedWithinASecond() {
        View view = (x, y, t) -> x < 60 * (t - 3) && y > 8 ? 20 : YARD.at(x, y, t);
        assertThat(watch(view, 4)).isNotEmpty();
    }

    @Test
    void look_walkerWhoPassedWhileItLearnt_isMarkedOnTheWayBack() {
        View out = walker(YARD, 0, 99, 4);
        View view = (x, y, t) -> out.at(x, y, t < 2 ? t : 4 - t);
        assertThat(watch(view, 4)).isNotEmpty();
    }

    @Test
    void look_walkerWhoStops_isNotMarkedForLong() {
        assertThat(watch(walker(YARD, 3, 5, 4), 10)).isNotEmpty().allMatch(second -> second < 6);
    }

    @Test
    void look_walkerWhoLeavesALearntPlace_leavesNoMarkBehind() {
        View view =
                (x, y, t) -> x >= 110 + 8 * Math.max(0, t - 3) && x < 112 + 8 * Math.max(0, t - 3) && y > 50 && y < 56
                        ? 60
                        : YARD.at(x, y, t);
        assertThat(watch(view, 10)).isNotEmpty().allMatch(second -> second < 7);
    }

    @Test
    void look_cameraKnockedAside_staysCalmAndThenSeesAWalker() {
        View yard = walker(YARD, 9, 99, 4);
        View view = (x, y, t) -> yard.at(t < 3 ? x : x + 2.5, y, t);
        assertThat(watch(view, 9)).isEmpty();
        assertThat(watch(view, 10)).isNotEmpty();
    }

    @Test
    void look_walkerInIgnoredCells_isMarkedOnlyOnceOutOfThem() {
        boolean[] ignored = new boolean[CELLS];
        for (int y = 40; y < 60; y++) {
            Arrays.fill(ignored, y * WIDTH + 30, y * WIDTH + 54, true);
        }
        detector = new ActivityDetector(DEFAULT_SENSITIVITY, ignored);
        View view = walker(YARD, 3, 99, 4);
        assertThat(watch(view, 6)).isEmpty();
        assertThat(watch(view, 7.6)).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1})
    void look_faintWalker_isMarkedOnlyAtHighSensitivity(double sensitivity) {
        detector = new ActivityDetector(sensitivity, new boolean[CELLS]);
        View view = lit(walker(YARD, 3, 99, 4), (x, y, t) -> 0.12);
        assertThat(watch(view, 5).isEmpty()).isEqualTo(sensitivity == 0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 2, 5, 12})
    void look_atAnyRate_passesOverAClockAndMarksAWalker(double rate) {
        looksPerSecond = rate;
        double start = Math.max(4, 14 / rate);
        View view = clock(walker(YARD, start, 99, 4));
        assertThat(watch(view, start)).isEmpty();
        assertThat(watch(view, start + Math.max(1, 4 / rate))).isNotEmpty();
    }

    @Test
    void reset_whileActive_learnsTheNewViewWithNoMark() {
        watch(walker(YARD, 2, 99, 4), 3.5);
        assertThat(detector.isActive()).isTrue();
        detector.reset();
        assertThat(detector.isActive()).isFalse();
        assertThat(detector.isReady()).isFalse();
        assertThat(watch(rain(hedge((x, y, t) -> YARD.at(x / 2, HEIGHT - y, t))), 6))
                .isEmpty();
        assertThat(detector.isReady()).isTrue();
    }

    @Test
    void look_afterALongGap_learnsAgain() {
        watch(YARD, 3);
        assertThat(detector.isReady()).isTrue();
        seconds = 60;
        watch(YARD, 60.5);
        assertThat(detector.isReady()).isFalse();
    }
}
