package dev.camwall.config.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.config.model.HostPort;
import dev.camwall.config.model.Layout;
import dev.camwall.config.model.WallConfig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProductsTest extends Lists {
    private static final HostPort NVR = HostPort.parse("nvr.example").orElseThrow();

    @Test
    void read_commands_areNeverRun() throws Exception {
        Path mark = folder.resolve("ran");

        refusal("streams:\n  a: exec:touch %1$s\n  b: echo:touch %1$s\n".formatted(mark));
        refusal("paths:\n  a:\n    runOnInit: touch " + mark);

        assertThat(Files.exists(mark)).isFalse();
    }

    @Test
    void frigate_restreamOnAnotherHost_isFollowedOnlyIfItIsSurelyFrigates() throws Exception {
        assertThat(cameras("""
                go2rtc:
                  streams: {door: "rtsp://door.example/1", live: "rtsp://other.example/1"}
                cameras:
                  door: {ffmpeg: {inputs: [{path: "rtsp://192.0.2.9:8554/door", roles: [detect]}]}}
                  yard: {ffmpeg: {inputs: [{path: "rtsp://yard.example:8554/live", roles: [detect]}]}}
                """)).containsExactly("door rtsp://door.example/1", "yard rtsp://yard.example:8554/live");
    }

    @Test
    void frigate_restreamsLogin_isNotGivenToTheOnvifDevice() throws Exception {
        restream = NVR;

        WallConfig wall = wall("""
                go2rtc:
                  rtsp: {username: wall, password: relay}
                  streams: {main: "rtsp://door.example/1"}
                cameras:
                  door:
                    ffmpeg: {inputs: [{path: "rtsp://door.example/1"}]}
                    onvif: {host: "https://door.example", port: 443}
                """);

        assertThat(wall.cameras().get(0).url()).hasToString("rtsp://nvr.example:8554/main");
        assertThat(wall.cameras().get(0).onvif().url()).hasToString("onvifs://door.example:443");
        assertThat(wall.cameras().get(0).onvif().login()).isNull();
    }

    @Test
    void mediaMtx_restreamWithTlsAndAHash_asksForThePassword() throws Exception {
        restream = NVR;
        environment.put("MEDIAMTX_PASSWORD", "plain");

        assertThat(cameras("""
                rtspEncryption: strict
                authInternalUsers: [{user: view, pass: "sha256:AAAA", permissions: [{action: read}]}]
                paths: {a: ~}
                """)).containsExactly("a rtsps://nvr.example:8322/a view plain");
        assertThat(refusal("rtsp: no\npaths:\n  a:\n")).startsWith("list:1: MediaMTX's RTSP server is off");
    }

    @Test
    void openSurv_edgesOffAnyGrid_takeTheNearest() throws Exception {
        WallConfig wall = wall("""
                essentials:
                  disable_autorotation: true
                  screens:
                    - camera_streams:
                        - {url: "rtsp://a.example/1", force_coordinates: [0, 0, 905, 1080]}
                        - {url: "rtsp://b.example/1", force_coordinates: [905, 0, 1017, 1080]}
                        - {url: "rtsp://c.example/1", force_coordinates: [1790, 0, 1920, 540]}
                        - {url: "rtsp://d.example/1", force_coordinates: [1100, 0, 1110, 540]}
                    - rtsp_urls: ["rtsp://a.example/1"]
                """);

        assertThat(wall.layouts().get(0).tiles())
                .filteredOn(tile -> !tile.content().cameras().isEmpty())
                .map(Layout.Tile::place)
                .containsExactly(
                        new Layout.Place(0, 0, 7, 2), new Layout.Place(7, 0, 1, 2), new Layout.Place(14, 0, 1, 1));
        assertThat(wall.screens().get(0).tour()).isNull();
        assertThat(notes).contains("moved a little", "the tile of 'd.example'");
    }

    @Test
    void read_bareUrlsOrJson_isRecognised() throws Exception {
        assertThat(cameras("# Ours\nrtsp://a.example/1\n\nrtsp://a.example/2\n"))
                .containsExactly("a.example rtsp://a.example/1", "a.example (2) rtsp://a.example/2");
        assertThat(cameras("{\"streams\": {\"a\": [\"rtsp://a.example/1\"]}}")).containsExactly("a rtsp://a.example/1");
    }

    @Test
    void read_notUnderstood_namesTheCause() {
        assertThat(refusal("streams:\n  café 1:\u00a0rtsp://a.example/1\n  b: rtsp://b.example/1\n"))
                .startsWith("list:2: this line holds a no-break");
        assertThat(refusal("\n")).isEqualTo("list: the file is empty");
        assertThat(refusal("cameras:\n  - url: rtsp://a.example/1\n")).contains("needs no import");
        assertThat(refusal("streams:\n  a: 'rtsp://u:hush@a.example/1\n")).startsWith("list:2: a quote opens");
        assertThat(refusal("streams:\n  a: rtsp://a.example/1\n  a: rtsp://a.example/2\n"))
                .startsWith("list:3: duplicate key");
        assertThat(refusal("#EXTM3U\n#EXT-X-VERSION:3\n#EXTINF:2,\n1.ts\n"))
                .startsWith("list:2: this is the HLS playlist");
        assertThat(refusal("[DEVICE1]\nchannel1.1_url = %(channel1.1_url)s\n")).startsWith("list:2: passes the limit");
        assertThat(refusal("streams:\n  a:\n    - http://a.example/#header=Key: hush\n"))
                .contains("needs quotes")
                .doesNotContain("hush");
        assertThat(refusal("[DEVICE1]\n[SCREEN1]\nlayout = 5\n")).startsWith("list:3: layout: expected");
    }

    @Test
    void camplayer_quotesOrACommentInAValue_areKeptAndNamed() throws Exception {
        String device = """
                [DEVICE1]
                channel1_name = Store #2
                channel1_url = rtsp://nvr.example/1 ; main
                channel2_name = "Yard"
                channel2_url = rtsp://nvr.example/2;a
                channel3_name = Gate  # checked
                channel3_url = rtsp://nvr.example/3
                """;

        assertThat(cameras(device))
                .containsExactly(
                        "Store #2 rtsp://nvr.example/1%20;%20main",
                        "\"Yard\" rtsp://nvr.example/2;a", "Gate  # checked rtsp://nvr.example/3");
        assertThat(notes.lines().filter(note -> note.endsWith("as part of the value")))
                .map(note -> note.replaceFirst(".*list:(\\d+):.*", "$1"))
                .containsExactly("3", "4", "6");
        assertThat(refusal(device + "[SCREEN1]\nlayout = \"4\"")).contains("list:9:", "no quotes");
    }

    @Test
    void read_atAndPastTheLimits_loadsOrIsRefused() throws Exception {
        assertThat(wall(rows(1024, 1)).layouts()).hasSize(8);
        assertThat(refusal(rows(1025, 1))).isEqualTo("list:1025: more than the limit of 1024 cameras");
        assertThat(refusal("#EXTM3U\n" + "x".repeat(4097))).startsWith("list:2: this line is longer than the limit");
        assertThat(refusal("essentials:\n  screens:\n" + "  - streams: [{url: 'rtsp://a.example/1'}]\n".repeat(257)))
                .contains("limit of 256 layouts");
        assertThat(wall(rows(256, 256)).cameras().get(255).group()).isEqualTo("g255");
        assertThat(notes).contains("left out the layouts of the groups");
    }

    private static String rows(int cameras, int groups) {
        return IntStream.range(0, cameras)
                .mapToObj(n -> "c" + n + ",rtsp://nvr.example/" + n + ",g" + n % groups + "\n")
                .collect(Collectors.joining());
    }
}
