package dev.camwall.renderer.handover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Region;
import dev.camwall.media.presentation.Fit;
import dev.camwall.renderer.geometry.Cell;
import dev.camwall.renderer.geometry.Grid;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.geometry.Zoom;
import dev.camwall.renderer.scene.Treatment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrimmedRequestTest {
    private static final Size TILE = new Size(478, 268);
    private static final Picture SUB = picture(640, 360);

    private static Picture picture(int width, int height) {
        return new Picture(width, height, 1, new ColorSpace(ColorSpace.Matrix.BT709, false));
    }

    private static FrameRequest request(Size tile, Projection projection) {
        return Treatment.NONE.request(tile, projection, RenderPath.SOFTWARE, false);
    }

    private static Projection fitted(Fit fit) {
        return new Projection(0, Region.WHOLE, 0, false, fit, Zoom.NONE);
    }

    @ParameterizedTest
    @CsvSource({
        "1080, 3, 360",
        "1080, 4, 360",
        "1080, 6, 360",
        "1080, 2, 1080",
        "1080, 4, 1080",
        "1080, 6, 1080",
        "1080, 3, 1080",
        "1080, 2, 720",
        "1080, 3, 720",
        "720, 2, 360",
        "720, 4, 360",
        "2160, 4, 1080",
        "2160, 8, 360"
    })
    void regionFor_everyTileOfACommonGrid_hasTheScaleOfItsCell(int screenRows, int side, int pictureRows) {
        Size screen = new Size(screenRows * 16 / 9, screenRows);
        Picture picture = picture(pictureRows * 16 / 9, pictureRows);
        for (int i = 0; i < side * side; i++) {
            Size tile = new Grid(side, side)
                    .bounds(new Cell(i % side, i / side, 1, 1), screen)
                    .size();
            for (Fit fit : Fit.values()) {
                FrameRequest request = request(tile, fitted(fit)).trimmable();
                Region region = request.regionFor(picture);
                assertThat(request.sizeFor(picture)).isEqualTo(tile);
                assertThat(tile.width() / region.width()).isCloseTo(screen.width() / (double) side, within(1e-6));
                assertThat(tile.height() / region.height()).isCloseTo(screen.height() / (double) side, within(1e-6));
            }
        }
    }

    @Test
    void regionFor_aPhotoATinyTileOrNoExactRatio_isTheWholePicture() {
        assertThat(request(TILE, Projection.PLAIN).regionFor(SUB)).isEqualTo(Region.WHOLE);
        assertThat(request(new Size(158, 88), Projection.PLAIN).trimmable().regionFor(SUB))
                .isEqualTo(Region.WHOLE);
        assertThat(request(new Size(476, 268), Projection.PLAIN).trimmable().regionFor(SUB))
                .isEqualTo(Region.WHOLE);
    }

    @Test
    void regionFor_theShader_isTrimmedOnlyWhereTheWorkerShrinksForOneTile() {
        Picture main = picture(1920, 1080);
        FrameRequest alone = Treatment.NONE
                .request(TILE, Projection.PLAIN, RenderPath.SHADER, true)
                .trimmable();
        FrameRequest zoomed =
                Treatment.NONE.request(TILE, Projection.PLAIN.withZoom(new Zoom(2, 0, 0)), RenderPath.SHADER, true);
        assertThat(alone.regionFor(main)).isEqualTo(new Region(0, 0, 478 / 480.0, 268 / 270.0));
        assertThat(alone.sizeFor(main)).isEqualTo(TILE);
        assertThat(alone.regionFor(SUB)).isEqualTo(Region.WHOLE);
        assertThat(alone.sharing().regionFor(main)).isEqualTo(Region.WHOLE);
        assertThat(zoomed.trimmable().regionFor(main)).isEqualTo(Region.WHOLE);
    }

    @Test
    void regionFor_aPartOfThePicture_staysThatPart() {
        Projection zoomed = Projection.PLAIN.withZoom(new Zoom(2, 0.5, 0.5));
        Projection cropped = new Projection(0, new Region(0.002, 0, 0.998, 1), 0, false, Fit.STRETCH, Zoom.NONE);
        Picture tall = picture(960, 1080);
        for (Projection part : new Projection[] {zoomed, cropped, fitted(Fit.COVER)}) {
            FrameRequest request = request(TILE, part);
            assertThat(request.trimmable().regionFor(tall))
                    .isEqualTo(request.placed(tall).source());
            assertThat(request.trimmable().regionFor(tall)).isNotEqualTo(Region.WHOLE);
        }
    }
}
