package dev.camwall.client.camera.watch;

import static dev.camwall.client.camera.activity.ActivityDetector.HEIGHT;
import static dev.camwall.client.camera.activity.ActivityDetector.WIDTH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.picture.Region;
import dev.camwall.media.presentation.Point;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IgnoredCellsTest {
    @Test
    void within_anyPolygon_flagsTheCellsThatJava2dFindsItTouches() {
        Random random = new Random(1);
        for (int round = 0; round < 20; round++) {
            List<Point> corners = Stream.generate(() -> new Point(random.nextDouble(), random.nextDouble()))
                    .limit(3 + round % 5)
                    .toList();
            Path2D path = new Path2D.Double(Path2D.WIND_NON_ZERO);
            path.moveTo(corners.get(0).x() * WIDTH, corners.get(0).y() * HEIGHT);
            corners.forEach(corner -> path.lineTo(corner.x() * WIDTH, corner.y() * HEIGHT));
            path.closePath();
            boolean[] touched = new boolean[WIDTH * HEIGHT];
            for (int at = 0; at < touched.length; at++) {
                touched[at] = path.intersects(at % WIDTH, Math.floorDiv(at, WIDTH), 1, 1);
            }

            assertThat(new IgnoredCells().within(List.of(corners)).flags())
                    .as("%s", corners)
                    .isEqualTo(touched);
        }
    }

    @Test
    void edges_onTheCellsBorders_flagNoNeighbour() {
        List<Point> quarter = List.of(new Point(0, 0), new Point(0.5, 0), new Point(0.5, 0.5), new Point(0, 0.5));

        assertThat(new IgnoredCells().within(List.of(quarter)).share()).isEqualTo(0.25);
        assertThat(new IgnoredCells().outside(new Region(0.25, 0.25, 0.5, 0.5)).share())
                .isEqualTo(0.75);
        assertThat(new IgnoredCells().outside(Region.WHOLE).share()).isZero();
    }
}
