package dev.camwall.client.e2e.remote;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Chromium;
import dev.camwall.client.e2e.rig.MediaMtxRecorder;
import dev.camwall.client.e2e.rig.NumberedVideo;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A real MediaMTX has frames 0 to 99, and after a gap 200 to 249, and at another size 250 to 299. */
@Tag("slow")
class ExportIT {
    @RegisterExtension
    final Rig rig = new Rig();

    private MediaMtxRecorder recorder;

    private String span(int first, int end) {
        return "\"from\": \"%s\", \"to\": \"%s\"".formatted(recorder.timeOf(first), recorder.timeOf(end));
    }

    private WallFile file(String keyOfDock) throws IOException {
        String down = "rtsp://127.0.0.1:" + rig.refusingPort();
        return new WallFile()
                .camera("Dock", down + "/dock", recorder.key("dock"), keyOfDock)
                .camera("Gate", down + "/gate", recorder.key("gate"))
                .with("evidence: {folder: saved}", "alarms: {chime: false}");
    }

    /** A frame whose number cannot be read is -1. */
    private List<Integer> numbersIn(Path clip) throws IOException {
        Path raw = rig.file("frames.gray");
        rig.run(Map.of(), ("ffmpeg -y -i " + clip + " -vsync 0 -s 64x50 -f rawvideo -pix_fmt gray " + raw).split(" "));
        byte[] grey = Files.readAllBytes(raw);
        return IntStream.range(0, grey.length / 3200)
                .mapToObj(frame ->
                        NumberedVideo.read((x, y) -> grey[3200 * frame + 64 * (int) (50 * y) + (int) (64 * x)] & 0xff))
                .toList();
    }

    private static List<Integer> frames(int first, int end) {
        return IntStream.range(first, end).boxed().toList();
    }

    /** Each camera's frame number, or its words. */
    private static void pageShows(Chromium page, int frame, String... expected) throws Exception {
        page.evaluate("(position.value = " + frame * NumberedVideo.FRAME_MILLIS + ", position.oninput())");
        eventually(() -> {
            BufferedImage picture = ImageIO.read(new ByteArrayInputStream(page.screenshot()));
            List<String> shown = new ArrayList<>(page.texts(".picture p"));
            JsonNode boxes = page.evaluate(
                    "[...document.querySelectorAll('.picture')].map(each => each.getBoundingClientRect())");
            for (int i = 0; i < shown.size(); i++) {
                JsonNode box = boxes.get(i);
                int number = NumberedVideo.read((x, y) -> 0xff
                        & picture.getRGB(
                                (int) (box.get("x").asDouble()
                                        + x * box.get("width").asDouble()),
                                (int) (box.get("y").asDouble()
                                        + y * box.get("height").asDouble())));
                shown.set(i, shown.get(i).isEmpty() ? String.valueOf(number) : shown.get(i));
            }
            assertThat(shown).containsExactly(expected);
        });
    }

    @Test
    void export_fromBeforeTheWallStarted_hasTheFramesOfThatTimeInItsFilesItsPageAndAtTheWall() throws Exception {
        recorder = new MediaMtxRecorder(rig, Instant.now().minusSeconds(3600).truncatedTo(ChronoUnit.SECONDS));
        FutureTask<Chromium> browser = new FutureTask<>(() -> new Chromium(rig, 1280, 720));
        new Thread(browser).start();
        recorder.add(0, 100, "320x180", "dock", "gate");
        recorder.addEncoded(200, 250, "320x180", NumberedVideo.h264(25, 2), "dock");
        recorder.addEncoded(250, 300, "480x270", NumberedVideo.h264(25, 2), "dock");
        recorder.add(225, 300, "320x180", "gate");
        Camwall wall = Camwall.headless(rig, file(""));

        wall.json("POST", "/api/cameras/Dock/clip", "{" + span(60, 275) + ", \"note\": \"A van\"}");
        eventually(() -> assertThat(wall.json("/api/evidence")).hasSize(3));
        List<Integer> saved = new ArrayList<>();
        for (JsonNode file : wall.json("/api/evidence")) {
            assertThat(file.get("note").asText()).isEqualTo("A van");
            saved.addAll(numbersIn(rig.file("saved/" + file.get("name").asText())));
        }
        assertThat(saved)
                .isEqualTo(Stream.concat(frames(50, 100).stream(), frames(200, 275).stream())
                        .toList());
        String first = wall.json("/api/evidence").at("/0/id").asText();
        JsonNode gaps = wall.json("/api/evidence/" + first + "/sidecar").get("gaps");
        assertThat(gaps).hasSize(1);
        assertThat(Stream.of("/0/start", "/0/end")
                        .map(end -> OffsetDateTime.parse(gaps.at(end).asText()).toInstant()))
                .containsExactly(recorder.timeOf(100), recorder.timeOf(200));
        assertThat(wall.send("POST", "/api/cameras/Dock/clip", "{" + span(120, 180) + "}")
                        .statusCode())
                .isIn(409, 200);

        wall.json("POST", "/api/exports", "{\"cameras\": [\"Dock\", \"Gate\"], " + span(0, 300) + "}");
        eventually(() -> assertThat(wall.json("/api/exports").findValuesAsText("state"))
                .containsExactly("saved", "failed", "saved"));
        Path folder = rig.file(
                        "saved/" + wall.json("/api/exports").at("/2/files/0").asText())
                .getParent();
        Chromium page = browser.get();
        page.open(folder.resolve("index.html").toUri().toString());
        pageShows(page, 63, "63", "63");
        pageShows(page, 210, "210", "No recording");
        pageShows(page, 270, "270", "270");
        page.evaluate("(position.value = 11800, position.oninput())");
        page.click("Play");
        eventually(() ->
                assertThat(page.evaluate("Number(position.value)").asInt()).isGreaterThan(11_900));

        page.open("http://127.0.0.1:" + wall.port() + "/");
        page.click("History");
        page.type(
                "cw-history-list input",
                wall.json("/api/evidence").at("/0/name").asText() + " van");
        eventually(() -> assertThat(page.texts("cw-history-list li")).hasSize(1));
        page.click("Play");
        page.click("Play on the wall");
        eventually(() -> assertThat(wall.json("/api/screens/1/time")
                        .at("/cameras/0/picture")
                        .asText())
                .isEqualTo(recorder.timeOf(99).toString()));
        page.click("Back to live");
        eventually(() ->
                assertThat(wall.json("/api/screens/1/time").get("at").isNull()).isTrue());

        page.type("cw-history-list input", "nothing");
        page.sees("cw-history-list li");
        wall.json("POST", "/api/cameras/Gate/alarm", "");
        Instant raised =
                Instant.parse(wall.json("/api/alarms").at("/open/0/raised").asText());
        page.click("Look back");
        page.click("Play on the wall");
        eventually(
                () -> assertThat(wall.json("/api/screens/1/time").get("cameras").findValuesAsText("name"))
                        .containsExactly("Gate"));
        assertThat(Instant.parse(wall.json("/api/screens/1/time").get("at").asText()))
                .isAfter(raised.minusMillis(5100));

        servesOnlyWhatHasTheMask(wall, first);
    }

    private void servesOnlyWhatHasTheMask(Camwall wall, String older) throws Exception {
        assertThat(wall.send("GET", "/api/evidence/" + older, "").statusCode()).isEqualTo(200);
        file("masks: [[[0, 0], [1, 0], [1, 1], [0, 1]]]").save(rig);
        wall.json("POST", "/api/reload", "");
        eventually(() -> assertThat(new String(
                        wall.send("GET", "/api/evidence/" + older, "").body(), UTF_8))
                .contains("privacy mask"));

        wall.json("POST", "/api/cameras/Dock/clip", "{" + span(50, 55) + "}");
        eventually(() ->
                assertThat(wall.json("/api/exports").at("/3/state").asText()).isEqualTo("saved"));
        String masked = "/api/evidence/" + wall.json("/api/exports").at("/3/id");
        eventually(() -> assertThat(wall.send("GET", masked, "").statusCode()).isEqualTo(200));
        assertThat(numbersIn(Files.write(
                        rig.file("masked.mp4"), wall.send("GET", masked, "").body())))
                .containsExactly(-1, -1, -1, -1, -1);
    }
}
