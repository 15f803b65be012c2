package dev.camwall.client.camera.activity;

import static dev.camwall.client.camera.activity.ActivityDetector.HEIGHT;
import static dev.camwall.client.camera.activity.ActivityDetector.WIDTH;
import static dev.camwall.client.camera.activity.Tampering.BLURRED;
import static dev.camwall.client.camera.activity.Tampering.COVERED;
import static dev.camwall.client.camera.activity.Tampering.MOVED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.Arrays;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TamperDetectorTest {
    /** A cell's luma, some seconds after this scene began. */
    private interface Scene {
        double at(int x, int y, int second);
    }

    private static final long SECOND = 1_000_000_000L;
    private static final Scene YARD = boxes(1);
    private static final Scene STREET = boxes(2);
    private static final Scene BLACK = (x, y, t) -> 3;
    private static final Scene TURNED = (x, y, t) -> YARD.at(x + 30, y + 4, t);
    private static final Scene SOFT = blurred(YARD, 2);
    private static final Scene ASPHALT = (x, y, t) -> 90 + x / 5.0 + 14 * PaintedYard.grain(x / 1.3, y / 1.3);

    private final Random noise = new Random(7);
    private TamperDetector detector = new TamperDetector();
    private long nanos = -5 * SECOND;
    private boolean exact = true;

    static Stream<Arguments> tampering() {
        return Stream.of(
                arguments("tape", BLACK, COVERED),
                arguments("hand", (Scene) (x, y, t) -> 80 + 30 * Math.sin((x + y + 9 * t) / 30.0), COVERED),
                arguments("paint", (Scene) (x, y, t) -> 150 + 0.04 * YARD.at(x, y, t), COVERED),
                arguments("half", (Scene) (x, y, t) -> x < 64 ? 20 : YARD.at(x, y, t), COVERED),
                arguments("torch", (Scene) (x, y, t) -> 420 - 6 * Math.hypot(x - 64, y - 36), COVERED),
                arguments("slight blur", blurred(YARD, 1), BLURRED),
                arguments("heavy blur", blurred(YARD, 4), BLURRED),
                arguments("nudged", (Scene) (x, y, t) -> YARD.at(x + 6, y, t), MOVED),
                arguments("turned", TURNED, MOVED),
                arguments("turned away", STREET, MOVED),
                arguments("upside down", (Scene) (x, y, t) -> YARD.at(WIDTH - x, HEIGHT - y, t), MOVED));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource
    void tampering(String name, Scene scene, Tampering expected) {
        play(10, YARD);
        assertThat(play(8, scene)).isFalse();
        play(6, scene);
        assertThat(detector.state()).isEqualTo(expected);
        play(4, YARD);
        assertThat(detector.state()).isNull();
    }

    @Test
    void inexactPictures_areJudgedAndNeverLearnt() {
        exact = false;
        play(20, YARD);
        assertThat(detector.revision()).isZero();

        exact = true;
        play(10, YARD);
        exact = false;
        play(14, TURNED);
        assertThat(detector.state()).isEqualTo(MOVED);
    }

    @Test
    void exactPictures_offeredAmongInexactOnes_areWhatIsLearnt() {
        byte[] street = new byte[WIDTH * HEIGHT];
        for (int cell = 0; cell < street.length; cell++) street[cell] = (byte) STREET.at(cell % WIDTH, cell / WIDTH, 0);
        exact = false;
        for (int gop = 0; gop < 7; gop++) {
            assertThat(detector.revision()).isZero();
            detector.offerToLearn(street);
            play(2, YARD);
        }

        play(4, STREET);
        assertThat(detector.seesKnownView()).isTrue();
    }

    static Stream<Arguments> noTampering() {
        return Stream.of(
                arguments("lights off", (Scene) (x, y, t) -> 0.08 * YARD.at(x, y, t)),
                arguments("nightfall to black", (Scene) (x, y, t) -> YARD.at(x, y, t) * Math.max(0, 1 - t / 20.0)),
                arguments("fog", (Scene) (x, y, t) -> 170 + (YARD.at(x, y, t) - 170) * Math.max(0, 1 - t / 20.0)),
                arguments("infrared", (Scene) (x, y, t) -> (x < 50 ? 255 - YARD.at(x, y, t) : YARD.at(x, y, t)) * 0.6),
                arguments("wind", (Scene) (x, y, t) -> YARD.at(x + t * 3 % 5 - 2, y + t % 3 - 1, t)),
                arguments("lorries", (Scene) (x, y, t) -> t % 12 < 8 ? 200 : YARD.at(x, y, t)),
                arguments("a long train", (Scene) (x, y, t) -> STREET.at((x + 37 * t) % WIDTH, y, t)),
                arguments("a parked van", (Scene) (x, y, t) -> x > 80 && y > 30 ? 220 : YARD.at(x, y, t)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource
    void noTampering(String name, Scene scene) {
        play(10, YARD);
        assertThat(play(45, scene)).isFalse();
        assertThat(play(5, YARD)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"0.8, 0.6", "0.8, 1", "1.1, 0.6", "1.1, 1"})
    void lampThatLightsTheMiddleOfBareGround_isNoTampering(double radiansAtCorner, double contrast) {
        play(10, ASPHALT);
        Scene lit = (x, y, t) -> (130 + contrast * (ASPHALT.at(x, y, t) - 100))
                * Math.pow(Math.cos(radiansAtCorner * Math.hypot(x - 64, y - 36) / 73), 4);
        assertThat(play(20, lit)).isFalse();
        play(14, BLACK);
        assertThat(detector.state()).isEqualTo(COVERED);
    }

    @Test
    void bareGroundWithOnlyItsShadingLeft_isBlurred() {
        play(10, ASPHALT);
        play(14, blurred(ASPHALT, 6));
        assertThat(detector.state()).isEqualTo(BLURRED);
    }

    @Test
    void darkPictureThatTheEncoderSmooths_isNoBlur() {
        play(10, YARD);
        Scene smooth = blurred(YARD, 4);
        assertThat(play(20, (x, y, t) -> x >= 104 && y >= 40 ? YARD.at(x, y, t) - 30 : 0.35 * smooth.at(x, y, t)))
                .isFalse();
    }

    @Test
    void turnToAViewWithLittleDetail_isMoved() {
        play(10, YARD);
        play(14, (x, y, t) -> x >= 96 && y >= 24 ? STREET.at(x, y, t) : 90 + x / 5.0);
        assertThat(detector.state()).isEqualTo(MOVED);
    }

    @Test
    void findingThatWaversAtEveryLook_isStillNamed() {
        play(10, YARD);
        play(15, (x, y, t) -> t % 2 == 0 ? 3 : TURNED.at(x, y, t));
        assertThat(detector.state()).isNotNull();
    }

    @Test
    void cameraThatNeverHadDetail_isNeverTamperedWith() {
        assertThat(play(20, (x, y, t) -> 128)).isFalse();
        assertThat(play(20, BLACK)).isFalse();
        assertThat(play(20, YARD)).isFalse();
        assertThat(play(14, BLACK)).isTrue();
    }

    @Test
    void slowBlur_isNotLearnt() {
        play(10, YARD);
        play(150, (x, y, t) -> YARD.at(x, y, t) * (1 - t / 150.0) + SOFT.at(x, y, t) * t / 150);
        assertThat(detector.state()).isEqualTo(BLURRED);
    }

    @Test
    void viewThatChangesPieceByPiece_isFollowed() {
        play(10, YARD);
        assertThat(play(400, (x, y, t) -> (x < t / 3 ? STREET : YARD).at(x, y, t)))
                .isFalse();
        play(14, (x, y, t) -> STREET.at(x + 20, y, t));
        assertThat(detector.state()).isEqualTo(MOVED);
    }

    @Test
    void coverAtNight_isNoticed() {
        play(10, YARD);
        assertThat(play(60, (x, y, t) -> YARD.at(x, y, t) * Math.max(0.2, 1 - t / 20.0)))
                .isFalse();
        play(14, BLACK);
        assertThat(detector.state()).isEqualTo(COVERED);
    }

    @Test
    void state_staysOverARestartUntilAccepted() {
        play(10, YARD);
        play(100, TURNED);
        restart();
        assertThat(detector.state()).isEqualTo(MOVED);
        play(20, TURNED);
        assertThat(detector.state()).isEqualTo(MOVED);
        int revision = detector.revision();
        detector.accept();
        assertThat(detector.revision()).isNotEqualTo(revision);
        assertThat(play(20, TURNED)).isFalse();
        assertThat(play(14, YARD)).isTrue();
    }

    @Test
    void storedByDay_atNightTellsTheSameViewFromATurnedOne() {
        play(10, YARD);
        byte[] day = detector.save();
        restart();
        assertThat(play(20, (x, y, t) -> 0.2 * YARD.at(x, y, t))).isFalse();
        detector.restore(day);
        play(14, (x, y, t) -> 0.2 * TURNED.at(x, y, t));
        assertThat(detector.state()).isEqualTo(MOVED);
    }

    @Test
    void restartInTheNightAfterDusk_isNoCover() {
        play(10, YARD);
        play(30, (x, y, t) -> YARD.at(x, y, t) * Math.max(0, 1 - t / 20.0));
        restart();
        assertThat(play(20, BLACK)).isFalse();
    }

    @Test
    void restore_damagedBytes_changesNothing() {
        play(10, YARD);
        byte[] saved = detector.save();
        byte[] flipped = saved.clone();
        flipped[5000] ^= 1;
        for (byte[] bad : new byte[][] {{}, {1}, flipped, Arrays.copyOf(saved, 900)}) {
            assertThat(detector.restore(bad)).isFalse();
        }
        assertThat(detector.save()).isEqualTo(saved);
    }

    @Test
    void steering_isNoTamperingButDoesNotCleanTheLens() {
        play(10, YARD);
        detector.steered();
        assertThat(play(20, STREET)).isFalse();
        play(14, BLACK);
        detector.steered();
        play(20, BLACK);
        assertThat(detector.state()).isEqualTo(COVERED);
        play(14, YARD);
        assertThat(detector.state()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"1920, 1080", "640, 360"})
    void streamWithAnotherCrop_isLearntBesideTheFirst(int width, int height) {
        Scene main = (x, y, t) -> YARD.at(16 + x * 3 / 4, y, t);
        detector.streamChanged(false, 640, 360);
        play(10, YARD);
        detector.streamChanged(true, width, height);
        assertThat(play(20, main)).isFalse();
        detector.streamChanged(false, 640, 360);
        assertThat(play(20, YARD)).isFalse();
        assertThat(play(14, STREET)).isTrue();
    }

    @Test
    void turnedWhileUnseen_isNoticedOnAnotherStream() {
        detector.streamChanged(false, 640, 360);
        play(10, YARD);
        nanos += 60 * SECOND;
        detector.streamChanged(true, 1920, 1080);
        play(14, TURNED);
        assertThat(detector.state()).isEqualTo(MOVED);
    }

    @Test
    void cameraOnATour_isLearntAndNamedOverSeveralVisits() {
        for (int visit = 0; visit < 2; visit++, nanos += 40 * SECOND) play(5, YARD);
        for (int visit = 0; visit < 3; visit++, nanos += 40 * SECOND) {
            restart();
            play(5, BLACK);
        }
        assertThat(detector.state()).isEqualTo(COVERED);
    }

    @Test
    void lorryAtTheEndOfEachVisit_doesNotAddUp() {
        play(10, YARD);
        for (int visit = 0; visit < 4; visit++, nanos += 40 * SECOND) {
            assertThat(play(9, (x, y, t) -> t > 0 ? 200 : YARD.at(x, y, t))).isFalse();
        }
    }

    @Test
    void turnedJustBeforeAStreamOfAnotherShape_isNotLearnt() {
        detector.streamChanged(false, 704, 576);
        play(10, YARD);
        play(2, TURNED);
        detector.streamChanged(true, 1920, 1080);
        play(12, TURNED);
        assertThat(detector.state()).isEqualTo(MOVED);
    }

    @ParameterizedTest(name = "sub stream {0} high, restart {1}")
    @CsvSource({"360, false", "480, false", "480, true"})
    void turnedAtAChangeBetweenStreamsThatHaveAgreed_isNotLearnt(int height, boolean restarts) {
        detector.streamChanged(false, 640, height);
        play(10, YARD);
        detector.streamChanged(true, 1920, 1080);
        play(3, YARD);
        detector.streamChanged(false, 640, height);
        play(3, YARD);
        if (restarts) restart();
        detector.streamChanged(true, 1920, 1080);
        play(14, TURNED);
        assertThat(detector.state()).isEqualTo(MOVED);
    }

    @Test
    void ignoredCells_countForNothing() {
        boolean[] left = new boolean[WIDTH * HEIGHT];
        for (int cell = 0; cell < left.length; cell++) left[cell] = cell % WIDTH < 70;
        detector.ignore(left);
        play(10, YARD);
        assertThat(play(20, (x, y, t) -> x < 70 ? 0 : YARD.at(x, y, t))).isFalse();
        assertThat(play(14, (x, y, t) -> x < 70 ? YARD.at(x, y, t) : 0)).isTrue();
        Arrays.fill(left, true);
        detector.ignore(left);
        assertThat(play(20, BLACK)).isFalse();
    }

    @Test
    void maskedCells_areNotStored_andAreNoCoverOnceUnmasked() {
        boolean[] left = new boolean[WIDTH * HEIGHT];
        for (int cell = 0; cell < left.length; cell++) left[cell] = cell % WIDTH < 70;
        play(10, YARD);
        int revision = detector.revision();
        detector.ignore(left);
        assertThat(detector.revision()).isNotEqualTo(revision);
        byte[] stored =
                Objects.requireNonNull(TamperMemory.of(detector.save())).views().get(0).luma;
        assertThat(Arrays.copyOfRange(stored, 30 * WIDTH, 30 * WIDTH + 70)).containsOnly(0);
        byte[] saved = detector.save();

        restart();
        detector.ignore(left);
        assertThat(play(14, STREET)).isTrue();
        detector = new TamperDetector();
        detector.restore(saved);
        assertThat(play(25, YARD)).isFalse();
    }

    private void restart() {
        byte[] saved = detector.save();
        detector = new TamperDetector();
        assertThat(detector.restore(saved)).isTrue();
    }

    /** Shows the scene with some noise, under a printed clock. Returns whether there ever was tampering. */
    private boolean play(int seconds, Scene scene) {
        boolean ever = false;
        byte[] luma = new byte[WIDTH * HEIGHT];
        for (int second = 0; second < seconds; second++, nanos += SECOND) {
            for (int cell = 0; cell < luma.length; cell++) {
                int x = cell % WIDTH;
                int y = cell / WIDTH;
                boolean clock = y >= 2 && y < 7 && x < 50;
                double level = clock ? (x * x + y) % 3 * 120 : scene.at(x, y, second) + noise.nextInt(3) - 1;
                luma[cell] = (byte) Math.max(0, Math.min(255, Math.round(level)));
            }
            detector.look(luma, exact, nanos);
            ever |= detector.state() != null;
        }
        return ever;
    }

    /** Overlapping boxes, reaching far beyond the picture. */
    private static Scene boxes(long seed) {
        Random random = new Random(seed);
        int[][] world = new int[3 * HEIGHT][3 * WIDTH];
        for (int box = 0; box < 2500; box++) {
            int left = random.nextInt(3 * WIDTH - 24);
            int top = random.nextInt(3 * HEIGHT - 24);
            int right = left + 3 + random.nextInt(20);
            int level = 40 + random.nextInt(170);
            for (int y = top + 3 + random.nextInt(20); y >= top; y--) Arrays.fill(world[y], left, right, level);
        }
        return (x, y, t) -> world[y + HEIGHT][x + WIDTH];
    }

    private static Scene blurred(Scene sharp, int radius) {
        double[][] soft = new double[HEIGHT][WIDTH];
        int side = 2 * radius + 1;
        for (int cell = 0; cell < WIDTH * HEIGHT; cell++) {
            int x = cell % WIDTH;
            int y = cell / WIDTH;
            for (int near = 0; near < side * side; near++) {
                soft[y][x] += sharp.at(x + near % side - radius, y + near / side - radius, 0) / (side * side);
            }
        }
        return (x, y, t) -> soft[y][x];
    }
}
