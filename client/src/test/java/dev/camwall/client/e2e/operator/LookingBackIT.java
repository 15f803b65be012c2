package dev.camwall.client.e2e.operator;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.MediaMtxRecorder;
import dev.camwall.client.e2e.rig.NumberedVideo;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.renderer.overlay.Theme;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Reads frame numbers from the wall's pixels, against a MediaMTX whose recordings are older than the wall. */
@Tag("slow")
class LookingBackIT {
    private static final String TIME = "/api/screens/1/time";
    private static final int NONE = -1;
    private static final String LIVE = "raw: {size: 64x36, fps: 2}";

    @RegisterExtension
    final Rig rig = new Rig();

    private MediaMtxRecorder recorder;
    private Camwall wall;

    @Test
    void screen_overGapsAndAChangeOfSize_showsEachCamerasFrameOfTheInstant() throws Exception {
        recorder = new MediaMtxRecorder(rig, Instant.now().minusSeconds(7200).truncatedTo(ChronoUnit.SECONDS));
        recorder.add(0, 100, "320x180", "dock", "yard", "masked");
        recorder.add(100, 200, "640x360", "dock");
        recorder.add(300, 400, "320x180", "dock", "yard");
        wall = Camwall.run(
                rig,
                Map.of(),
                new WallFile()
                        .camera("Dock", "pattern:bars", LIVE, recorder.key("dock"))
                        .camera("Yard", "pattern:bars", LIVE, recorder.key("yard"))
                        .camera(
                                "Broken",
                                "pattern:bars",
                                LIVE,
                                "archive: {kind: mediamtx, url: 'http://127.0.0.1:" + rig.refusingPort() + "'}")
                        .camera(
                                "Masked",
                                "rtsp://127.0.0.1:" + rig.refusingPort() + "/",
                                recorder.key("masked"),
                                "masks: [[[0, 0], [0.5, 0], [0.5, 1], [0, 1]]]"),
                "--headless",
                "--size",
                "960x540");

        listsTheSpans();
        jumpsAndSteps();
        playsAcrossTheGapAndBack();

        wall.json("PUT", TIME, "{\"at\": null}");
        eventually(() -> assertThat(wall.snapshot().has(Theme.REPLAY)).isFalse());
        assertThat(wall.json(TIME).get("at").isNull()).isTrue();
    }

    private void listsTheSpans() throws Exception {
        JsonNode spans = wall.json("/api/cameras/Yard/recordings");
        assertThat(spans.findValuesAsText("start").stream().map(Instant::parse))
                .containsExactly(recorder.timeOf(0), recorder.timeOf(300));
        assertThat(Instant.parse(spans.get(0).get("end").asText())).isEqualTo(recorder.timeOf(100));
        assertThat(wall.send("GET", "/api/cameras/Broken/recordings", "").statusCode())
                .isEqualTo(503);
    }

    private void jumpsAndSteps() throws Exception {
        goTo(63, 0);
        sees(63, 63);
        eventually(() -> {
            assertThat(wall.json(TIME).findValuesAsText("state"))
                    .containsExactly("showing", "showing", "failed", "showing");
            // A bit that is zero has white below the middle.
            Pixels masked = wall.snapshot().tile(3, 4);
            assertThat(masked.brightnessAt(8.5 / 16, 0.58)).isGreaterThan(200);
            assertThat(masked.part(0.05, 0.3, 0.45, 0.7).has(0xFFFFFF)).isFalse();
        });

        goTo(99, 0);
        sees(99, 99);
        wall.json("POST", "/api/screens/1/step", "");
        eventually(() -> assertThat(numbers().get(0)).isEqualTo(100));
        wall.json("POST", "/api/screens/1/step", "{\"back\": true}");
        sees(99, 99);
        goTo(170, 0);
        sees(170, NONE);
        eventually(() -> assertThat(
                        Instant.parse(wall.json(TIME).at("/cameras/1/next").asText("1970-01-01T00:00:00Z")))
                .isEqualTo(recorder.timeOf(300)));
        goTo(250, 0);
        sees(NONE, NONE);
    }

    /** A slow machine may pass the video between two looks, and then tries again. */
    private void playsAcrossTheGapAndBack() throws Exception {
        goTo(190, 4);
        pausesBetween(300, 399, 190, 4);
        goTo(310, -8);
        pausesBetween(0, 99, 310, -8);
    }

    private void pausesBetween(int first, int last, int from, int speed) {
        eventually(() -> {
            int now = frameAt(wall.json(TIME));
            if (speed > 0 ? now > last : now < first) {
                goTo(from, speed);
            }
            assertThat(numbers()).allMatch(number -> number >= first && number <= last);
        });
        eventually(() -> {
            int paused = frameAt(wall.json("PUT", TIME, "{\"speed\": 0}"));
            if (paused >= first && paused <= last) {
                assertThat(numbers()).containsExactly(paused, paused);
            }
        });
    }

    private int frameAt(JsonNode time) {
        long millis = recorder.timeOf(0).until(Instant.parse(time.get("at").asText()), ChronoUnit.MILLIS);
        return (int) Math.floorDiv(millis, NumberedVideo.FRAME_MILLIS);
    }

    private void goTo(int frame, int speed) throws Exception {
        wall.json("PUT", TIME, "{\"at\": \"%s\", \"speed\": %d}".formatted(recorder.timeOf(frame), speed));
    }

    private void sees(int dock, int yard) {
        eventually(() -> assertThat(numbers()).containsExactly(dock, yard));
    }

    private List<Integer> numbers() throws Exception {
        Pixels screen = wall.snapshot();
        return IntStream.range(0, 2)
                .mapToObj(tile -> NumberedVideo.read(screen.tile(tile, 4)::brightnessAt))
                .toList();
    }
}
