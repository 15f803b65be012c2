package dev.camwall.config.draft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.config.draft.LayoutDraft.Tile;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.Secret;
import dev.camwall.config.model.WallConfig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WallWriterTest {
    private static final Text URL = Text.of("rtsp://cam.example/live");
    private static final List<String> AWKWARD = List.of(
            "a", "no", "007", "1", " ", "#", " #", ": ", ":", "'", "\"", "\\", "$", "${", "${A}", "{n}", "}", "[", ",",
            "&", "*", "!", "%", "@", "- ", "é", "门", "😀", "“", "”", "\u00a0", "\ufeff", "\u2028", "\u202e", "rtsp:");

    @TempDir
    Path folder;

    @Test
    void write_wholeWall_isTidy() throws Exception {
        Keys login = Keys.NONE.with("username", "viewer").with("password", Text.variable("PW"));
        TourDraft tour = new TourDraft(List.of("Day", "Night"), Duration.ofSeconds(20));
        Tile cycle = new Tile(List.of("Gate", "007"), Duration.ofMillis(1500), 1, 1);
        WallDraft wall = new WallDraft(
                "Two\nlines",
                Keys.NONE,
                List.of(
                        new CameraDraft("Gate", URL, URL.plus(Text.of("?sub=1")), login, "Acme\rcameras: []"),
                        new CameraDraft("007", URL, null, login.with("crop", Keys.NONE.with("width", "1")), "")),
                List.of(
                        new LayoutDraft("Day", "3x2", List.of(Tile.of("Gate").spanning(2, 2), Tile.EMPTY, cycle)),
                        new LayoutDraft("Night", "1+5", List.of(Tile.of("007"), Tile.of("Gate")))),
                tour,
                List.of(new ScreenDraft(1, null, tour), new ScreenDraft(2, "Night", null)));

        assertThat(WallWriter.write(wall.sharingLogin())).isEqualTo("""
                # Two
                # lines
                version: 1

                defaults:
                  username: viewer
                  password: ${PW}

                cameras:
                  # Acme
                  # cameras: []
                  - name: Gate
                    url: rtsp://cam.example/live
                    sub_url: rtsp://cam.example/live?sub=1
                  - name: '007'
                    url: rtsp://cam.example/live
                    crop:
                      width: 1

                layouts:
                  - name: Day
                    grid: 3x2
                    tiles:
                      - {camera: Gate, span: 2x2}
                      - {role: empty}
                      - {cycle: [Gate, '007'], every: 1500ms}
                  - name: Night
                    grid: 1+5
                    tiles: ['007', Gate]

                tour: {layouts: [Day, Night], every: 20s}

                screens:
                  - monitor: 1
                    tour: {layouts: [Day, Night], every: 20s}
                  - monitor: 2
                    layout: Night
                """);
        assertThat(load(wall.sharingLogin())).isEqualTo(load(wall));
    }

    @Test
    void write_awkwardNamesAndPasswords_loadAsTheyWere() throws Exception {
        Random random = new Random(1);
        UniqueNames names = new UniqueNames();
        List<CameraDraft> cameras = new ArrayList<>();
        List<Login> logins = new ArrayList<>();
        for (int i = 0; i < 1000; i++) {
            String before = awkward(random);
            String after = awkward(random);
            boolean variable = random.nextBoolean();
            Text password = Text.of(before)
                    .plus(variable ? Text.variable("PW") : Text.of(""))
                    .plus(Text.of(after));
            String name = names.claim((awkward(random) + (i % 9 == 0 ? "\n\0" : "")).repeat(i % 7 == 0 ? 99 : 1), "x");
            cameras.add(new CameraDraft(
                    name, URL, null, Keys.NONE.with("username", "u").with("password", password), after));
            logins.add(new Login("u", new Secret(before + (variable ? "s3cret" : "") + after)));
        }
        List<Tile> tiles = cameras.stream()
                .limit(256)
                .map(camera -> Tile.of(camera.name()))
                .toList();

        WallConfig wall = load(new WallDraft(
                "", Keys.NONE, cameras, List.of(new LayoutDraft("All", "16x16", tiles)), null, List.of()));

        assertThat(wall.cameras().stream().map(CameraConfig::login)).containsExactlyElementsOf(logins);
        assertThat(wall.cameras().stream().map(CameraConfig::name))
                .containsExactlyElementsOf(
                        cameras.stream().map(CameraDraft::name).toList());
    }

    @Test
    void sharingLogin_oneCameraHasNone_movesNothing() {
        WallDraft wall = WallDraft.of(
                "",
                List.of(
                        new CameraDraft("A", URL, null, Keys.NONE.with("username", "u"), ""),
                        new CameraDraft("B", URL, null, Keys.NONE, "")));

        assertThat(wall.sharingLogin()).isEqualTo(wall);
    }

    @Test
    void claim_takenOrBlank_countsOrFallsBack() {
        UniqueNames names = new UniqueNames();

        assertThat(List.of(names.claim("Gate", "x"), names.claim(" Gate\t", "x"), names.claim("\n", "192.0.2.1")))
                .containsExactly("Gate", "Gate (2)", "192.0.2.1");
    }

    private static String awkward(Random random) {
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(4), 0, AWKWARD.size()).forEach(i -> text.append(AWKWARD.get(i)));
        return text.toString();
    }

    private WallConfig load(WallDraft wall) throws Exception {
        return new ConfigLoader(Map.of("PW", "s3cret"))
                .load(Files.writeString(folder.resolve("wall.yaml"), WallWriter.write(wall)));
    }
}
