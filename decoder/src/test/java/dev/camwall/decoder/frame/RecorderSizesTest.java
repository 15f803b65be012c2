package dev.camwall.decoder.frame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.camwall.decoder.Footage;
import dev.camwall.decoder.mux.Mp4Copier;
import dev.camwall.decoder.mux.Mp4Format;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecorderSizesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "960, 1080, 1.778",
        "944, 1080, 1.778",
        "1280, 1440, 1.778",
        "1296, 1944, 1.333",
        "1920, 2160, 1.778",
        "704, 288, 1.333",
        "1080, 1920, 0.5625",
        "1536, 2048, 0.75",
        "1920, 2560, 0.75",
        "960, 1280, 0.75",
        "1200, 1600, 0.75",
        "1080, 1080, 1",
        "1536, 576, 2.667"
    })
    void size_ofARecorderOrATruePortrait_hasItsShape(int width, int height, double aspect) {
        assertThat(width * RecorderSizes.pixelAspect(width, height) / height).isCloseTo(aspect, within(0.001));
    }

    @ParameterizedTest
    @CsvSource({"0, 16:9", "1, 8:9", "3/2, 4:3"})
    void clip_ofHalfWidth_hasTheShapeThatTheStreamStatesOrElseTheTrueOne(String stated, String shape) throws Exception {
        Footage footage =
                Footage.encode(folder, Codec.H264, "color=size=640x720,setsar=" + stated, "-preset ultrafast");
        Path clip = folder.resolve("clip.mp4");

        try (Mp4Copier copier =
                        new Mp4Copier(clip, Mp4Format.of(1, footage::unit).orElseThrow());
                AccessUnit unit = footage.unit(0)) {
            copier.add(unit, 0);
            copier.finish();
        }

        Process ffprobe = new ProcessBuilder("ffprobe", "-v", "error", "-show_streams", clip.toString()).start();
        assertThat(ffprobe.inputReader().lines()).contains("width=640", "display_aspect_ratio=" + shape);
    }
}
