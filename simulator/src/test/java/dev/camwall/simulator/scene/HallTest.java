package dev.camwall.simulator.scene;

import static dev.camwall.simulator.model.Material.lit;
import static dev.camwall.simulator.model.Vec.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.camwall.simulator.model.AnimatedScene;
import dev.camwall.simulator.model.Atmosphere;
import dev.camwall.simulator.model.ModelSpace;
import dev.camwall.simulator.paint.FisheyePainter;
import dev.camwall.simulator.picture.Luma;
import dev.camwall.simulator.picture.YuvPicture;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HallTest {
    private static final int WIDTH = 240;
    private static final int HEIGHT = 180;

    private final YuvPicture picture = new YuvPicture(WIDTH, HEIGHT);

    /** Facing z, x is to the right; so it is on a plan, and to a camera that looks down. A pixel is a degree. */
    @ParameterizedTest
    @CsvSource({"20, 10", "45, 0", "55, 45", "60, 100", "70, 200", "80, 290"})
    void paint_ballBelow_appearsAsFarOutAsItsAngle(double tiltDegrees, double panDegrees) {
        double tilt = Math.toRadians(tiltDegrees);
        double pan = Math.toRadians(panDegrees);
        double out = 5 * Math.sin(tilt);
        Consumer<ModelSpace> set = place -> {
            place.floor(-900, -900, 900, 900, 0, lit(0));
            place.ball(out * Math.sin(pan), 6 - 5 * Math.cos(tilt), out * Math.cos(pan), .3, lit(0xffffff));
        };
        AnimatedScene scene =
                new AnimatedScene("Ball", 2, Atmosphere.NIGHT, v(0, 6, 0), v(0, 0, 0), 180, set, (place, time) -> {});

        byte[] luma = still(new FisheyePainter(scene, picture), 0);

        double weight = 0;
        double x = 0;
        double y = 0;
        for (int at : Luma.differences(luma, new byte[luma.length], 64)) {
            int row = at / WIDTH;
            int light = luma[at] & 255;
            weight += light;
            x += light * (at % WIDTH + .5);
            y += light * (row + .5);
        }
        assertThat(x / weight).isCloseTo(WIDTH / 2.0 + tiltDegrees * Math.sin(pan), within(.4));
        assertThat(y / weight).isCloseTo(HEIGHT / 2.0 - tiltDegrees * Math.cos(pan), within(.4));
    }

    @Test
    void paint_hall_fillsTheCircleAndNothingElse() {
        byte[] luma = still(new FisheyePainter(Hall.SCENE, picture), 0);

        int[] lit = Luma.differences(luma, new byte[luma.length], 16);

        assertThat((double) lit.length).isCloseTo(Math.PI * 90 * 90, within(40.0));
    }

    @Test
    void paint_throughTheLoop_movesAndEndsAsItBegan() {
        FisheyePainter painter = new FisheyePainter(Hall.SCENE, picture);
        byte[] first = still(painter, 0);
        for (int step = 1; step < 10; step++) {
            assertThat(Luma.differences(first, still(painter, step / 10.0), 10)).isNotEmpty();
        }
        assertThat(Luma.differences(first, still(painter, 1 - 1e-9), 8)).hasSizeLessThan(4);
        assertThat(still(painter, 0)).isEqualTo(first);
    }

    private byte[] still(FisheyePainter painter, double time) {
        painter.paint(time);
        return Luma.of(picture);
    }
}
