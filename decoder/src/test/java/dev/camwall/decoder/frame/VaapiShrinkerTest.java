package dev.camwall.decoder.frame;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.Picture;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VaapiShrinkerTest {
    @ParameterizedTest
    @CsvSource({
        "1920, 1080, 1920, 0",
        "1920, 1080, 958, 0",
        "1920, 1080, 638, 1",
        "1920, 1080, 478, 1",
        "1920, 1080, 318, 2",
        "3840, 2160, 478, 2",
        "3840, 2160, 32, 3",
        "640, 360, 32, 2",
        "128, 72, 8, 0"
    })
    void halvings_leaveTheCpuAStepThatDoesNotBlurAndTheDriverASizeThatItTakes(
            int width, int height, double tileWidth, int expected) {
        Picture picture = new Picture(width, height, 1, new ColorSpace(ColorSpace.Matrix.BT709, false));

        assertThat(VaapiShrinker.halvings(picture, width / tileWidth)).isEqualTo(expected);
    }
}
