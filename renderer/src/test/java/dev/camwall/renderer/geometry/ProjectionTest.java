package dev.camwall.renderer.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Region;
import dev.camwall.media.presentation.Fit;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ProjectionTest {
    private static final Picture PICTURE = new Picture(1920, 1080, 1, new ColorSpace(ColorSpace.Matrix.BT709, false));
    private static final Rect TILE = new Rect(100, 50, 960, 540);

    @Test
    void zoomedAbout_aPoint_keepsItUnderThePointer() {
        Zoom zoom = Projection.PLAIN.zoomedAbout(PICTURE, TILE, 340, 455, 4);
        Region seen = Projection.PLAIN.withZoom(zoom).place(PICTURE, TILE).seen();
        assertThat(seen).isEqualTo(new Region(0.25 - 0.25 / 4, 0.75 - 0.75 / 4, 0.25, 0.25));
    }

    @Property(seed = "4", tries = 300)
    void place_afterAnyZoomsAndDrags_staysInsideTheTileAndTheCrop(@ForAll long seed) {
        Random random = new Random(seed);
        Projection view = new Projection(
                0,
                new Region(0.2, 0.1, 0.5, 0.8),
                random.nextInt(4),
                random.nextBoolean(),
                List.of(Fit.values()).get(random.nextInt(3)),
                Zoom.NONE);
        for (int step = 0; step < 10; step++) {
            view = view.withZoom(view.zoomedAbout(
                    PICTURE, TILE, random.nextInt(1200), random.nextInt(700), random.nextDouble(0.5, 3)));
            view = view.withZoom(view.dragged(PICTURE, TILE, random.nextInt(-900, 900), random.nextInt(-900, 900)));
            Projection.Placed placed = view.place(PICTURE, TILE);
            Region source = placed.source();
            assertThat(placed.area().intersection(TILE)).isEqualTo(placed.area());
            assertThat(List.of(source.x(), source.x() + source.width())).allMatch(x -> x > 0.1999 && x < 0.7001);
            assertThat(List.of(source.y(), source.y() + source.height())).allMatch(y -> y > 0.0999 && y < 0.9001);
        }
    }
}
