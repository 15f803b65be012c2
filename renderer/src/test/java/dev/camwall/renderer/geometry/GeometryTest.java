package dev.camwall.renderer.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class GeometryTest {

    @Property(seed = "1", tries = 200)
    void bounds_anyGridAndScreen_touchTheEdgesAndLieTwoPixelsApart(
            @ForAll @IntRange(min = 1, max = 32) int columns, @ForAll @IntRange(min = 200, max = 8000) int width) {
        Grid grid = new Grid(columns, 1);
        int next = 0;
        for (int column = 0; column < columns; column++) {
            Rect tile = grid.bounds(new Cell(column, 0, 1, 1), new Size(width, 100));
            assertThat(tile.x()).isEqualTo(next);
            assertThat(tile.width()).isBetween(width / columns - 4, width / columns + 2);
            next = tile.right() + 2;
        }
        assertThat(next - 2).isEqualTo(width);
    }

    @Property(seed = "2", tries = 300)
    void contain_anyShape_staysInsideAndKeepsTheShape(
            @ForAll @IntRange(min = 200, max = 4000) int width,
            @ForAll @IntRange(min = 200, max = 4000) int height,
            @ForAll @DoubleRange(min = 0.5, max = 2) double aspect) {
        Rect tile = new Rect(10, 20, width, height);
        Rect picture = tile.contain(aspect);
        assertThat(picture.intersection(tile)).isEqualTo(picture);
        assertThat(picture.width() / aspect / picture.height()).isBetween(0.98, 1.02);
        assertThat(Math.min(width - picture.width(), height - picture.height())).isLessThan(2);
    }

    @Test
    void contain_aPictureAlmostOfTheTilesShape_fillsIt() {
        assertThat(new Rect(0, 0, 478, 268).contain(16.0 / 9)).isEqualTo(new Rect(0, 0, 478, 268));
    }
}
