package dev.camwall.client.camera.probe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.picture.Still;
import dev.camwall.media.presentation.Mask;
import dev.camwall.media.presentation.Point;
import java.awt.geom.Path2D;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StillMasksTest {
    private static final int WIDTH = 64;
    private static final int HEIGHT = 36;
    private static final int MARGIN = 2;

    /** On a coarse grid, corners give level edges, crossings and the picture's own border. */
    @Test
    void paint_anyPolygon_coversItAndItsMarginAndNothingFarther() {
        Random random = new Random(22);
        for (int round = 0; round < 60; round++) {
            List<Point> corners = Stream.generate(() -> new Point(random.nextInt(8) / 7.0, random.nextInt(8) / 7.0))
                    .limit(3 + random.nextInt(5))
                    .toList();
            Path2D outline = new Path2D.Double();
            outline.moveTo(corners.get(0).x() * WIDTH, corners.get(0).y() * HEIGHT);
            corners.forEach(corner -> outline.lineTo(corner.x() * WIDTH, corner.y() * HEIGHT));
            outline.closePath();
            List<String> wrong = new ArrayList<>();
            try (Still still = new Still(WIDTH, HEIGHT, ByteBuffer.allocateDirect(WIDTH * HEIGHT * 3), () -> {})) {
                new StillMasks(still, MARGIN).paint(new Mask(corners, round % 2 == 0));
                for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
                    int x = pixel % WIDTH;
                    int y = pixel / WIDTH;
                    boolean grey = still.rgb().get(pixel * 3 + 2) == StillMasks.GREY;
                    double reach = grey ? MARGIN + 0.01 : MARGIN - 0.01;
                    if (grey != outline.intersects(x - reach, y - reach, 1 + 2 * reach, 1 + 2 * reach)) {
                        wrong.add(x + "," + y);
                    }
                }
            }
            assertThat(wrong).as("%s", corners).isEmpty();
        }
    }
}
