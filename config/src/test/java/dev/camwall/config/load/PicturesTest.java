package dev.camwall.config.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.PictureConfig;
import dev.camwall.config.model.Raw;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.media.picture.ColorOverride;
import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.RawLayout;
import dev.camwall.media.presentation.Inscription;
import dev.camwall.media.presentation.Mask;
import dev.camwall.media.presentation.Point;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PicturesTest extends WallFiles {
    private static final String TRIANGLE = "[[0.1, 0.1], [.4, 0.1], [0.4, 1]]";
    private static final List<Point> CORNERS = List.of(new Point(0.1, 0.1), new Point(0.4, 0.1), new Point(0.4, 1));

    private CameraConfig camera(String keys) throws Exception {
        return first(CAMERA + "    " + keys);
    }

    @Test
    void masks_bareOrWithAStyle_keepTheirCorners() throws Exception {
        assertThat(camera("masks: [" + TRIANGLE + ", {style: Pixelated, points: " + TRIANGLE + "}]")
                        .picture()
                        .masks())
                .containsExactly(new Mask(CORNERS, false), new Mask(CORNERS, true));
    }

    @Test
    void effects_inEachSpelling_keepTheirOrderAndValues() throws Exception {
        assertThat(camera("""
                effects: [Grayscale, blur: 3, {blur: {radius: 1.5}}, blur: , overlay: {color: '#FF0000', direction: on},
                      kernel: [[1, 2, 3], [4, 5, 6], [7, 8, -9]], kernel: {weights: [1, 2, 3, 4, 5, 6, 7, 8, -9]}]
                """).picture().effects())
                .map(effect -> effect.name() + effect.values())
                .containsExactly(
                        "grayscale{}",
                        "blur{radius=[3.0]}",
                        "blur{radius=[1.5]}",
                        "blur{}",
                        "overlay{color=[1.0, 0.0, 0.0], direction=[1.0]}",
                        "kernel{weights=[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, -9.0]}",
                        "kernel{weights=[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, -9.0]}");
    }

    @Test
    void shader_savedOnWindows_isReadAsCleanTextBesideTheFile() throws Exception {
        Path file = Files.writeString(folder.resolve("own.glsl"), "\uFEFFlevel\r\n");

        assertThat(camera("effects: [glsl: own.glsl, glsl: {file: ./own.glsl, level: 0.5}]")
                        .picture()
                        .effects())
                .containsExactly(
                        new PictureConfig.Effect(file.toString(), "level\n", Map.of()),
                        new PictureConfig.Effect(file.toString(), "level\n", Map.of("level", List.of(0.5))));
    }

    @Test
    void shader_thatIsMissing_isStillReportedForWatching() throws Exception {
        Path wall = Files.writeString(folder.resolve("wall.yaml"), CAMERA + "    effects: [glsl: later.glsl]");
        List<Path> named = new ArrayList<>();

        assertThatThrownBy(() -> new ConfigLoader(Map.of()).load(wall, named::add))
                .hasMessageEndingWith(":3: glsl: no such file");
        assertThat(named).containsExactly(folder.resolve("later.glsl"));
    }

    @Test
    void text_aloneOrInFull_hasItsLooks() throws Exception {
        assertThat(camera(
                                "text: [Staff only, {words: Bay 4, position: Bottom Right, color: yellow, opacity: 0.3, size: 0.2}, {words: 7, position: [0.5, 0.25]}]")
                        .picture()
                        .texts())
                .containsExactly(
                        new Inscription("Staff only", 0, 0, 0.08, 0x99FFFFFF),
                        new Inscription("Bay 4", 1, 1, 0.2, 0x4DFFFF00),
                        new Inscription("7", 0.5, 0.25, 0.08, 0x99FFFFFF));
    }

    @ParameterizedTest
    @CsvSource({"16:9, 1.778", "4/3, 1.333", "2.35, 2.35", "704x576, 1.222", "auto, 0"})
    void aspect_asPeopleWriteIt_isWidthOverHeight(String typed, double aspect) throws Exception {
        assertThat(camera("aspect: " + typed).framing().aspect()).isCloseTo(aspect, within(0.001));
    }

    @Test
    void defaults_yieldKeyByKey_andChangingThemNeedsNoNewConnection() throws Exception {
        CameraConfig camera = first("defaults: {effects: [grayscale], masks: [" + TRIANGLE
                + "], color: {matrix: BT.709, range: full}}\n" + CAMERA + "    effects: []");

        assertThat(camera.picture())
                .isEqualTo(new PictureConfig(
                        new ColorOverride(ColorSpace.Matrix.BT709, true, null),
                        List.of(new Mask(CORNERS, false)),
                        List.of(),
                        List.of()));
        assertThat(camera.bare()).isEqualTo(first(CAMERA).bare());
    }

    @Test
    void raw_ofAFileAndOfAPattern_isFilledIn() throws Exception {
        List<CameraConfig> cameras = load("""
                cameras:
                - {url: 'file:a.yuv', raw: {format: YUY2, size: 7x5, fps: 29.97, stride: 16}}
                - {url: 'Pattern:Bars', raw: {size: 3840 x 2160}}
                """).cameras();

        assertThat(cameras)
                .map(camera -> camera.link().raw())
                .containsExactly(
                        new Raw(new RawLayout(PixelFormat.YUY2, 7, 5, 16), 29.97),
                        new Raw(new RawLayout(PixelFormat.NV12, 3840, 2160, 0), 25));
        assertThat(cameras.get(1).url()).isEqualTo(StreamUrl.BARS);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "masks: [[0.1, 0.1], [0.4, 0.1], [0.4, 0.5]]|expected a list of polygons",
                "masks: [[[100, 100], [400, 100], [400, 500]]]|expected a number from 0 to 1",
                "masks: [[[0,1, 0,1], [0,4, 0,1], [0,4, 0,5]]]|expected a point as [x, y]",
                "masks: [[[0.1, 0.1], [0.4, 0.5]]]|from 3 to 64 points",
                "masks: [[[0.1, 0.1], [0.2, 0.2], [0.4, 0.4]]]|would hide nothing",
                "masks: [{style: pixelated}]|needs a 'points'",
                "masks:|has no value",
                "mask: []|did you mean 'masks'?",
                "effects: [greyscale]|did you mean 'grayscale'?",
                "effects: [sepia]|or one of blur, grayscale",
                "effects: [{blur: , radius: 2}]|with its settings inside it",
                "effects: [blur: {radius: 21}]|radius: expected a number from 0 to 20",
                "effects: [blur: {radius: .nan}]|expected a number",
                "effects: [blur: {radios: 2}]|did you mean 'radius'?",
                "effects: [grayscale: 1]|has no settings",
                "effects: [kernel: [[1, 2], [3, 4]]]|three rows of three",
                "effects: [overlay: {color: teal}]|expected a colour",
                "text: {words: ''}|one line of 1 to 120",
                "text: Bay #4|start of a comment",
                "text: {words: a, position: up}|one of top-left",
                "color: {matrix: 709}|one of bt601, bt709, bt2020",
                "aspect: 0/0|such as 16:9",
                "raw: {format: nv12, size: 2x2}|needs a file: or pattern: URL",
                "raw: {format: nv21}|one of nv12, i420",
                "raw: {size: 9000x2}|each from 1 to 8192",
                "raw: {format: rgb24, size: 10x2, stride: 29}|from 30 to"
            })
    void key_thatCannotWork_isRefusedWithTheCause(String keys, String cause) {
        assertThat(refusal(CAMERA + "    " + keys)).contains(cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "url: 'file:a.YUV'|does not say its format and size",
                "url: 'file:a.bin', raw: {format: nv12}|does not say its format and size",
                "url: 'pattern:smpte'|the one pattern is pattern:bars"
            })
    void source_thatCannotWork_isRefusedWithTheCause(String keys, String cause) {
        assertThat(refusal("cameras: [{" + keys + "}]")).contains(cause);
    }
}
