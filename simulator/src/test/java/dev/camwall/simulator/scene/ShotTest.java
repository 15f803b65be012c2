package dev.camwall.simulator.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.simulator.paint.PerspectivePainter;
import dev.camwall.simulator.picture.Luma;
import dev.camwall.simulator.picture.YuvPicture;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ShotTest {
    private static final int WIDTH = 192;
    private static final int HEIGHT = 108;

    private final YuvPicture picture = new YuvPicture(WIDTH, HEIGHT);

    static IntStream scenes() {
        return IntStream.range(0, 12);
    }

    @Test
    void forCamera_firstSixteen_allLookDifferent() {
        List<byte[]> stills = IntStream.range(0, 16)
                .mapToObj(camera -> still(painter(camera), 0))
                .toList();
        for (int one = 0; one < stills.size(); one++) {
            for (int other = 0; other < one; other++) {
                assertThat(Luma.differences(stills.get(one), stills.get(other), 10).length)
                        .as("cameras %d and %d", one, other)
                        .isGreaterThan(WIDTH * HEIGHT / 2);
            }
        }
    }

    @Test
    void forCamera_largeWall_sharesSixteenShotsUnderNamesOfTheirOwn() {
        assertThat(IntStream.range(0, 256).mapToObj(Shot::forCamera).distinct()).hasSize(16);
        assertThat(IntStream.range(0, 256).mapToObj(Shot::nameOfCamera))
                .doesNotHaveDuplicates()
                .startsWith("Car park", "Lobby")
                .containsSubsequence("Car park 2", "Lobby 2", "Car park 3", "Perimeter 2");
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void paint_throughTheLoop_movesAndLeavesNoTrail(int camera) {
        PerspectivePainter painter = painter(camera);
        byte[] first = still(painter, 0);
        byte[] previous = first;
        for (int step = 1; step < 10; step++) {
            byte[] next = still(painter, step / 10.0);
            assertThat(Luma.differences(previous, next, 10)).isNotEmpty();
            previous = next;
        }
        assertThat(still(painter, 0)).isEqualTo(first);
    }

    /** Paths start over at whole hundredths of the loop; the last of them is its seam. */
    @ParameterizedTest
    @MethodSource("scenes")
    void paint_acrossAnyInstant_nothingAppearsOrVanishes(int camera) {
        PerspectivePainter painter = painter(camera);
        for (int step = 1; step <= 100; step++) {
            byte[] before = still(painter, step / 100.0 - 1e-9);
            byte[] after = still(painter, step % 100 / 100.0 + 1e-9);
            assertThat(Luma.differences(before, after, 8).length)
                    .as("%s at %d%%", Shot.nameOfCamera(camera), step)
                    .isLessThan(4);
        }
    }

    private PerspectivePainter painter(int camera) {
        Shot shot = Shot.forCamera(camera);
        return new PerspectivePainter(shot.scene(), shot.variation(), picture);
    }

    private byte[] still(PerspectivePainter painter, double time) {
        painter.paint(time);
        return Luma.of(picture);
    }
}
