package dev.camwall.client.camera.source;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.camera.archive.FrigateMock;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.NumberedVideo;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.media.archive.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Reads frame numbers from the wall's pixels, with one tile each on ONVIF, Frigate, Hikvision and Dahua. */
@Tag("slow")
class RecorderKindsIT extends OnvifSite {
    private static final String TIME = "/api/screens/1/time";
    private static final String LIVE = "raw: {size: 64x36, fps: 2}";

    @RegisterExtension
    final Rig rig = new Rig();

    private final Instant origin = Instant.now().minusSeconds(600).truncatedTo(ChronoUnit.SECONDS);
    private Camwall wall;

    @Test
    void screen_onEachKindOfRecorder_showsTheFrameOfTheInstant() throws Exception {
        Meddler gstreamer = rig.own(GstreamerReplay.start(rig, this, origin));
        FrigateMock frigate = new FrigateMock(rig, origin, Duration.ZERO);
        frigate.add(0, 100, "320x180", NumberedVideo.H264);
        frigate.add(500, 600, "160x90", NumberedVideo.H264);
        Path file = NumberedVideo.encode(
                rig, rig.file("maker.h264"), 0, 600, "160x90", NumberedVideo.H264 + " -bsf:v h264_metadata=aud=insert");
        List<String> video = List.of(Files.readString(file, ISO_8859_1).split("(?=\0\0\0\1\11)", -1));
        MakerMock hikvision = maker(video);
        hikvision.programStream = true;
        MakerMock dahua = maker(video);
        dahua.zone = ZoneOffset.ofHours(9);
        wall = Camwall.headless(
                rig,
                new WallFile()
                        .camera("ONVIF", "pattern:bars", LIVE, "archive: {kind: onvif, url: '" + gstreamer.url() + "'}")
                        .camera("Frigate", "pattern:bars", LIVE, frigate.key(""))
                        .camera("Hikvision", "pattern:bars", LIVE, key(hikvision, "hikvision"))
                        .camera("Dahua", "pattern:bars", LIVE, key(dahua, "dahua, time_zone: '+09:00'")));

        for (int frame : List.of(530, 55)) {
            goTo(frame, 0);
            eventually(() -> assertThat(numbers()).containsOnly(frame));
        }
        goTo(300, 0);
        eventually(() -> {
            assertThat(wall.json(TIME).findValuesAsText("state")).containsOnly("no_recording");
            assertThat(numbers()).containsOnly(-1);
        });
        playsOutOfTheGap();
        assertThat(wall.process().output()).doesNotContain("secret", FrigateMock.PASSWORD, "Exception");
    }

    /** A slow machine may pass the video between two looks, and then tries again. */
    private void playsOutOfTheGap() throws Exception {
        goTo(490, 1);
        eventually(() -> {
            JsonNode time = wall.json(TIME);
            if (Instant.parse(time.get("at").asText()).isAfter(GstreamerReplay.timeOf(origin, 600))) {
                goTo(490, 1);
            }
            assertThat(numbers()).allMatch(number -> number > 505);
        });
    }

    private MakerMock maker(List<String> video) throws IOException {
        MakerMock mock = rig.own(new MakerMock());
        mock.video = video;
        mock.files.addAll(List.of(
                new Span(origin, origin.plusSeconds(4)), new Span(origin.plusSeconds(20), origin.plusSeconds(24))));
        return mock;
    }

    private static String key(MakerMock mock, String kind) {
        return "archive: {kind: %s, url: '%s', channel: 2, username: admin, password: secret}"
                .formatted(kind, mock.webUrl());
    }

    private void goTo(int frame, int speed) throws Exception {
        wall.json(
                "PUT", TIME, "{\"at\": \"%s\", \"speed\": %d}".formatted(GstreamerReplay.timeOf(origin, frame), speed));
    }

    private List<Integer> numbers() throws Exception {
        Pixels screen = wall.snapshot();
        return IntStream.range(0, 4)
                .mapToObj(tile -> NumberedVideo.read(screen.tile(tile, 4)::brightnessAt))
                .toList();
    }
}
