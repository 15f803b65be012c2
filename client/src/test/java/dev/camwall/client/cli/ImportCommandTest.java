package dev.camwall.client.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.schema.WallSchema;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.Onvif;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** Takes each product's file through import and check. Every secret in the samples has "s3cret" in it. */
class ImportCommandTest {
    private static final Path SAMPLES = Path.of("src", "test", "resources", "import");

    @TempDir
    Path folder;

    private String notes = "";
    private String report = "";

    @Test
    void import_frigate_takesTheCamerasOwnAddresses() throws Exception {
        assertThat(imported("frigate.yml"))
                .containsExactly(
                        "front_door rtsp://192.0.2.10/Preview_01_main rtsp://192.0.2.10/Preview_01_sub admin r1ng/ring",
                        "drive rtsp://192.0.2.11/Streaming/Channels/101 rtsp://192.0.2.11/Streaming/Channels/102"
                                + " viewer s3cret@%41 onvif://192.0.2.11:80 operator ptz-s3cret",
                        "back-yard rtsp://192.0.2.12:554/cam/realmonitor?channel=1&subtype=0 admin s3cret#/?"
                                + " onvif://192.0.2.12:8000 admin s3cret#/?");
        assertThat(report)
                .containsSubsequence(
                        "transport udp",
                        "Layout All, 2x1: front_door, drive",
                        "Layout Entrance, 1x1: front_door",
                        "Layout Outside, 2x1: drive, back-yard");
        assertThat(notes)
                .contains(
                        "frigate.yml:20: left out the go2rtc stream 'spare'",
                        "frigate.yml:61: left out 'garage': it is disabled",
                        "left out 'nursery'",
                        "--restream HOST",
                        "Imported 3 cameras and 3 layouts from Frigate.");
    }

    @Test
    void import_aQueryThatIsMaskedInPrint_isWrittenWhole() throws Exception {
        String url = "http://cam.example/video.cgi?u=admin&p=s3cret&channel=2";
        Path list = Files.writeString(folder.resolve("list.m3u"), "#EXTM3U\n#EXTINF:-1,Gate\n" + url + "\n");

        assertThat(imported(list.toString())).containsExactly("Gate " + url);
        assertThat(report).contains("?u=***&p=***&channel=2").doesNotContain("s3cret");
    }

    @Test
    void import_frigateWithRestream_takesWhatGo2rtcServes() throws Exception {
        assertThat(imported("frigate.yml", "--restream", "nvr.example"))
                .contains(
                        "front_door rtsp://nvr.example:8554/front_door rtsp://nvr.example:8554/front_door_sub wall relay-s3cret",
                        "nursery rtsp://nvr.example:8554/nest wall relay-s3cret",
                        "drive rtsp://nvr.example:8554/drive wall relay-s3cret onvif://192.0.2.11:80 operator ptz-s3cret");
        assertThat(notes).contains("the sub stream of 'drive': its login", "'back-yard': go2rtc does not restream it");
    }

    @Test
    void import_go2rtc_pairsAndFollowsStreams() throws Exception {
        assertThat(imported("go2rtc.yaml"))
                .containsExactly(
                        "porch rtsp://192.0.2.20/stream1 rtsp://192.0.2.20/stream2 admin s3cret#+",
                        "Hall way rtsp://hall.example/live guest s3cret!",
                        "unifi rtspx://192.0.2.1:7441/aBcD1234",
                        "shed http://192.0.2.22/video.mjpg",
                        "dome onvif://192.0.2.23:2020?profile=index:1 admin s3cret",
                        "turret onvif://192.0.2.24?profile=MediaProfile00002 admin s3cret");
        assertThat(report).contains("transport udp", "rotate 270");
        assertThat(notes)
                .contains(
                        "'porch_h264': it is the same video as 'porch'",
                        "#header of 'shed'",
                        "'tapo': camwall does not play tapo://",
                        "'picam': its source is a command",
                        "'phone': it has no source");

        assertThat(imported("go2rtc.yaml", "--restream", "[2001:db8::1]"))
                .contains("picam rtsp://[2001:db8::1]:18554/picam", "Hall way rtsp://[2001:db8::1]:18554/Hall%20way");
    }

    @Test
    void import_mediaMtx_appliesDefaultsAndSkipsPatterns() throws Exception {
        assertThat(imported("mediamtx.yml"))
                .containsExactly(
                        "gate rtsp://192.0.2.30:554/media/video1 rtsp://192.0.2.30:554/media/video2 admin s3cret/",
                        "dock rtsp://192.0.2.31/live",
                        "vault rtsps://192.0.2.32/live",
                        "lift rtsp://192.0.2.33:8080/axis-media/media.amp",
                        "drone rtmp://ingest.example/live/s3cret");
        assertThat(report).containsSubsequence("dock", "transport udp", "pinned certificate", "transport http");
        assertThat(notes).contains("'remote'", "'bodycam'", "'usb': its source is a command", "'all_others'", "'~^nvr");

        assertThat(imported("mediamtx.yml", "--restream", "relay.example:554"))
                .hasSize(8)
                .contains("usb rtsp://relay.example:554/usb viewer relay-s3cret");
    }

    @Test
    void import_openSurv_givesLayoutsAndATour() throws Exception {
        assertThat(imported("opensurv.yml"))
                .hasSize(4)
                .startsWith("192.0.2.40 rtsp://192.0.2.40:554/videoMain admin s3cret!");
        assertThat(report)
                .contains(
                        "Layout Screen 1, 3x2: 192.0.2.40, nvr.example, nvr.example (2), weather.example, (empty)",
                        "Layout Screen 2, 3x2: 192.0.2.40 [2x2], (empty), nvr.example (2)",
                        "tour of Screen 1, Screen 2, Screen 3, every 20.0 s");
        assertThat(notes).contains("opensurv.yml:15: left out the tile of 'weather.example'", "the 30 s of 'Screen 3'");
    }

    @Test
    void import_firstRpisurv_givesOneLayout() throws Exception {
        assertThat(imported("rpisurv.yml"))
                .hasSize(3)
                .contains("192.0.2.46 rtsp://192.0.2.46:88/videoMain view s3cret");
        assertThat(report)
                .contains("buffer 0.3 s", "Layout Screen 1, 2x2: 192.0.2.45, 192.0.2.46, 192.0.2.47, (empty)");
    }

    @Test
    void import_camplayer_givesEachDisplayItsScreens() throws Exception {
        assertThat(imported("camplayer.ini"))
                .containsExactly(
                        "Bench rtsp://192.0.2.50/Streaming/Channels/101 rtsp://192.0.2.50/Streaming/Channels/102 admin s3cret@;",
                        "Store #2 rtsp://192.0.2.50/Streaming/Channels/1001 admin s3cret@;",
                        "Yard rtsp://192.0.2.51/sub");
        assertThat(report)
                .contains(
                        "transport udp, buffer 0.25 s",
                        "Layout Screen 1, 3x3: Bench [2x2], (empty), Store #2",
                        "Layout Screen 2, 4x4: Store #2 [2x2], Yard, (empty), (empty), (empty), Bench [2x2]",
                        "on monitor 1: tour of Screen 1, Screen 2, every 15.0 s",
                        "on monitor 2: Screen 3");
        assertThat(notes).contains("ini:6: left out channel1.3_url", "ini:21: left out a window");
    }

    @Test
    void import_m3u_keepsTitlesAndGroups() throws Exception {
        assertThat(imported("playlist.m3u"))
                .containsExactly(
                        "Lobby, east rtsp://192.0.2.60/live/{n} admin s3cret${x}",
                        "192.0.2.61 rtsp://192.0.2.61/live admin s3cret",
                        "Café rtsp://cafe.example/my%20stream guest s3cret",
                        "Harbour https://cdn.example/harbour/index.m3u8",
                        "Mast udp://233.252.0.1:5000");
        assertThat(report).contains("buffer 0.4 s", "Layout Inside, ground floor, 2x1: Lobby, east, Café");
        assertThat(notes).contains("'Old encoder': camwall does not play mms://");
    }

    @Test
    void import_csv_keepsEveryCellAsText() throws Exception {
        assertThat(imported("cameras.csv"))
                .containsExactly(
                        "Réception rtsp://192.0.2.70/stream1 rtsp://192.0.2.70/stream2 admin 007123",
                        "Dock, north rtsp://192.0.2.71:8554/live admin s3cret,\"%41${x}",
                        "007 rtsp://192.0.2.72/live view s3cret@");
        assertThat(report).contains("Layout Outside, 2x1: Dock, north, 007");
        assertThat(notes).contains("the column 'Serial'", "cameras.csv:5: left out 'Attic': it is disabled");
    }

    @Test
    void import_wrongInput_exitsWith2AndTheCause() throws IOException {
        Path prose = Files.writeString(folder.resolve("letter.txt"), "Dear installer,\nthe password is s3cret.\n");
        String csv = SAMPLES.resolve("cameras.csv").toString();

        assertThat(run(prose.toString()).refusal()).contains("letter.txt: not a camera list of Frigate");
        assertThat(run("site.xlsx").refusal()).contains("save its sheet as CSV");
        assertThat(run("missing.yml").refusal()).isEqualTo("missing.yml: no such file");
        assertThat(run("rtsp://admin:s3cret@cam.example/").refusal()).isEqualTo("camwall: give a file, not a URL");
        assertThat(run(csv, "--restream", "nvr.example").refusal())
                .contains("--restream is for Frigate", "this is CSV");
        assertThat(run(csv, "--restream", "rtsp://nvr.example").refusal()).contains("expected HOST or HOST:PORT");
    }

    /** One line for each camera, with its secrets. */
    private List<String> imported(String sample, String... flags) throws IOException, ConfigException {
        Outcome imported = run(SAMPLES.resolve(sample).toString(), flags);
        assertThat(imported.status()).as(imported.err()).isZero();
        WallSchema.assertValid(imported.out());
        notes = imported.err();
        assertThat(notes).doesNotContain("s3cret", "r1ng");
        Path wall = Files.writeString(folder.resolve("wall.yaml"), imported.out());
        Outcome checked = Outcome.of("check", wall.toString());
        assertThat(checked.status()).as(checked.err()).isZero();
        report = checked.out();
        return Inputs.loader().load(wall).cameras().stream()
                .map(ImportCommandTest::describe)
                .toList();
    }

    private static String describe(CameraConfig camera) {
        Onvif onvif = camera.url().scheme().isOnvif() ? null : camera.onvif();
        return camera.name() + " " + camera.url().reveal()
                + (camera.subUrl() == null ? "" : " " + camera.subUrl().reveal())
                + describe(camera.login())
                + (onvif == null ? "" : " " + onvif.url() + describe(onvif.login()));
    }

    private static String describe(Login login) {
        return login == null
                ? ""
                : " " + login.username() + " " + login.password().reveal();
    }

    /** Standard output is ASCII here, as it is for a service with no locale. */
    private static Outcome run(String file, String... flags) {
        String[] arguments =
                Stream.concat(Stream.of("import", file), Stream.of(flags)).toArray(String[]::new);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        StringWriter err = new StringWriter();
        CommandLine main = Main.commandLine(arguments).setErr(new PrintWriter(err, true));
        main.getSubcommands().get("import").<ImportCommand>getCommand().out = new PrintStream(out, true, US_ASCII);
        int status = main.execute(arguments);
        return new Outcome(status, out.toString(UTF_8), err.toString());
    }
}
