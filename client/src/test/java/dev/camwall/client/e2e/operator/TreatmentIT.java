package dev.camwall.client.e2e.operator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.camera.ring.Taping;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Guard;
import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Quarters;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.renderer.overlay.Theme;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowingConsumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class TreatmentIT {
    private static final int MASK = 0x303030;
    private static final String LEFT_HALF = "masks: [[[0, 0], [0.5, 0], [0.5, 1], [0, 1]]]";
    private static final List<Integer> BARS =
            List.of(0xFFFFFF, 0xFFFF00, 0x00FFFF, 0x00FF00, 0xFF00FF, 0xFF0000, 0x0000FF, 0x000000);

    @RegisterExtension
    final Rig rig = new Rig();

    private static Pixels bar(Pixels picture, int number) {
        return picture.part((number + 0.3) / 8, 0.3, (number + 0.7) / 8, 0.6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"shader", "software"})
    void barsInEveryFormatAndAFileOfOnePicture_playWithNoNetwork(String renderer) throws Exception {
        WallFile file = new WallFile();
        for (PixelFormat format : PixelFormat.values()) {
            file.camera(format.id(), "pattern:bars", "raw: {format: " + format.id() + ", size: 321x181, fps: 5}");
        }
        Files.write(rig.file("one.rgb"), new byte[] {(byte) 200, 100, 50});
        Files.write(rig.file("short.yuv"), new byte[100]);
        file.camera("One", "file:one.rgb", "raw: {format: rgb24, size: 1x1}", "aspect: 16:9")
                .camera("Short", "file:short.yuv", "raw: {format: nv12, size: 8x6}");
        Camwall wall = Camwall.run(rig, Map.of(), file, "--headless", "--size", "1280x540", "--renderer", renderer);

        wall.awaitFrames("One", 10);
        Patience.eventually(() -> {
            Pixels shot = wall.snapshot();
            for (int i = 0; i < 10 * BARS.size(); i++) {
                bar(shot.tile(i / 8, 12), i % 8).assertColour(BARS.get(i % 8));
            }
            shot.tile(10, 12).part(0.05, 0.3, 0.95, 0.6).assertColour(0xC86432);
            assertThat(wall.states().subList(0, 11)).containsOnly("live");
            assertThat(wall.cameras().get(11).get("error").asText()).contains("100 bytes", "72");
        });
    }

    @Test
    void mask_addedByAReload_holdsOnEveryWayOut() throws Exception {
        Cards cards = Cards.start(rig, 1);
        String evidence = "evidence: {folder: saved}";
        Guard guard = Guard.at(rig, cards.file().with(evidence));
        Camwall wall = guard.wall();
        wall.awaitFrames("Card 0", 10);
        ThrowingConsumer<Pixels> masked = picture -> {
            picture.part(0.1, 0.3, 0.49, 0.6).assertColour(MASK);
            picture.part(0.55, 0.3, 0.7, 0.55).assertColour(Cards.colour(0));
        };

        new WallFile().camera(cards.get(0), LEFT_HALF).with(evidence).save(rig);

        guard.sees(masked);
        masked.accept(wall.snapshot());
        masked.accept(Pixels.ofPng(
                wall.send("GET", Camwall.pathOf("Card 0") + "/snapshot.png", "").body()));
        masked.accept(
                Pixels.ofPng(wall.send("GET", "/api/screens/1/preview.jpg", "").body()));
        assertThat(wall.send("POST", Camwall.pathOf("Card 0") + "/clip", "").statusCode())
                .isEqualTo(200);
        guard.press("o", "e", "r", "space", "s");
        guard.sees(window -> {
            assertThat(window.has(Theme.REPLAY)).isTrue();
            masked.accept(window.aboveTimeline().picture(Cards.ASPECT));
        });
        Patience.eventually(() -> {
            try (Stream<Path> files = Files.list(rig.file("saved"))) {
                List<Path> saved = files.filter(path -> path.toString().matches(".*\\.(png|mp4)"))
                        .toList();
                assertThat(saved).hasSize(3);
                Path first = rig.file("first.png");
                for (Path file : saved) {
                    Taping.tool(first.getParent(), "ffmpeg -v error -y -i " + file + " -frames:v 1 " + first);
                    masked.accept(Pixels.ofPng(Files.readAllBytes(first)));
                }
            }
        });
    }

    @Test
    void panel_byKeysAndMouse_switchesAndTunesAndTheTileSaysSo() throws Exception {
        Guard guard = Guard.at(rig, new WallFile().camera("Bars", "pattern:bars", "raw: {size: 320x180, fps: 2}"));
        guard.sees(window -> bar(window, 3).assertColour(0x00FF00));

        guard.press("x", "Down", "Return", "Down", "shift+Right");
        guard.sees(window -> {
            bar(window, 3).assertColour(0x59FF59);
            assertThat(window.part(0, 0.9, 0.4, 1).has(Theme.EFFECT)).isTrue();
        });
        guard.drag(0.88, 0.21, 0.5, 0.21);
        guard.sees(window -> bar(window, 3).assertColour(0));
        guard.press("Escape", "o");
        guard.sees(window -> {
            bar(window, 3).assertColour(0x00FF00);
            assertThat(window.part(0, 0.9, 0.4, 1).has(Theme.EFFECT)).isFalse();
        });
        guard.press("o");
        guard.sees(window -> bar(window, 3).assertColour(0));
        guard.press("Home");
        guard.sees(window -> bar(window, 3).assertColour(0x00FF00));
    }

    @Test
    void ownShader_saved_isUsedOrComplainedOfWhileTheLastGoodOneStays() throws Exception {
        String shader = "uniform float level = 1.0;\nvec3 effect(vec2 at) {\n  return level * here(at).%s;\n}\n";
        Path file = Files.writeString(rig.file("swap.glsl"), shader.formatted("grb"));
        Camwall wall = Camwall.headless(
                rig,
                new WallFile()
                        .camera(
                                "Bars",
                                "pattern:bars",
                                "raw: {size: 320x180, fps: 2}",
                                "effects: [glsl: {file: swap.glsl, level: 0.5}]",
                                "text: {words: HHH, position: right, size: 0.15, color: red, opacity: 0.5}"));
        Patience.eventually(() -> bar(wall.snapshot(), 3).assertColour(0x800000));
        assertThat(bar(wall.snapshot(), 7).shareOf(0x800000))
                .as("half of red, over black")
                .isBetween(0.03, 0.5);

        Files.writeString(file, shader.formatted("oops"));
        wall.process().awaitOutput("(swap.glsl:3: )");
        Patience.eventually(() -> assertThat(wall.snapshot().part(0, 0, 1, 0.03).shareOf(Pixels.WARNING))
                .isGreaterThan(0.7));
        bar(wall.snapshot(), 3).assertColour(0x800000);

        Files.writeString(file, shader.formatted("rbg"));
        Patience.eventually(() -> {
            bar(wall.snapshot(), 3).assertColour(0x000080);
            assertThat(wall.snapshot().part(0, 0, 1, 0.03).has(Pixels.WARNING)).isFalse();
        });
        assertThat(wall.metrics().value("camwall_stage_seconds_count", "stage=\"gpu\""))
                .isPositive();
    }

    @Test
    void streams_withTagsOfTheirOwn_areShownByThem() throws Exception {
        List<String> encodings = List.of(
                "-vf scale=out_color_matrix=bt709:out_range=pc -colorspace bt709 -color_range pc -pix_fmt yuv420p",
                "-vf scale=out_color_matrix=bt2020 -colorspace bt2020nc -pix_fmt yuv420p10le",
                "-vf scale=128:192,setsar=2 -pix_fmt yuv420p",
                "-vf scale=128:192:out_color_matrix=bt709,setsar=1 -colorspace smpte170m -pix_fmt yuv420p");
        WallFile file = new WallFile();
        for (int i = 0; i < encodings.size(); i++) {
            Path clip = Quarters.encoded(rig, i + ".mp4", 3, "-c:v libx264 -crf 10 " + encodings.get(i));
            file.camera(
                    "Clip " + i,
                    "file:" + clip,
                    i < 3 ? new String[0] : new String[] {"aspect: 4:3", "color: {matrix: bt709}"});
        }
        Camwall wall = Camwall.headless(rig, file);

        Patience.eventually(() -> {
            Pixels shot = wall.snapshot();
            IntStream.range(0, 4).forEach(tile -> Quarters.assertShownOn(shot.tile(tile, 4)));
        });
    }
}
