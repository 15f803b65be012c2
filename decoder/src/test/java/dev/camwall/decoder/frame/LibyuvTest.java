package dev.camwall.decoder.frame;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.decoder.ffmpeg.Ffmpeg;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The pixels are tested where they reach a screen, in the client's ShrinkingTest. */
@EnabledOnOs(OS.LINUX)
class LibyuvTest {
    @Test
    void open_noSuchLibraryOrAnotherOne_givesNone() {
        assertThat(Libyuv.open("libyuv.so.absent")).isNull();
        assertThat(Libyuv.open("libm.so.6")).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "640, 360, 480, 270, 480",
        "640, 360, 320, 180, 320",
        "1920, 1080, 480, 270, 480",
        // swscale takes the last third.
        "1920, 1080, 320, 180, 960",
        // 135 rows have no whole rows of chroma.
        "1920, 1080, 240, 135, 480",
        "1920, 1080, 640, 360, 1920",
        "640, 360, 478, 268, 640",
        "640, 360, 1280, 720, 640"
    })
    void shrink_anySizes_goesAsFarAsExactStepsLead(int width, int height, int toWidth, int toHeight, int reached) {
        Ffmpeg.load();
        try (PlanarBuffer buffer = new PlanarBuffer();
                ImageView picture = new ImageView();
                StepShrinker steps = new StepShrinker()) {
            picture.pointAt(buffer.sized(width, height));
            steps.shrink(picture, toWidth, toHeight);
            assertThat(picture.width()).isEqualTo(reached);
            assertThat(picture.height()).isEqualTo(reached * height / width);
        }
        assertThat(Libyuv.isSwitchedOff()).isFalse();
    }
}
