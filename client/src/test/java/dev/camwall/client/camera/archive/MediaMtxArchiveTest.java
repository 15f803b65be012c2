package dev.camwall.client.camera.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.MediaMtx;
import dev.camwall.client.e2e.rig.MediaMtxRecorder;
import dev.camwall.client.e2e.rig.NumberedVideo;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MediaMtxArchiveTest extends RecorderSite {
    @Test
    void read_gapsAndChangesOfStream_giveEachFrameOnceAtItsOwnTime() throws Exception {
        MediaMtxRecorder recorder = new MediaMtxRecorder(rig, ORIGIN);
        recorder.add(0, 200, "320x180", "dock");
        recorder.add(200, 250, "160x90", "dock");
        recorder.addEncoded(400, 500, "160x90", NumberedVideo.h264(25, 2), "dock");
        // An hour later, with GOPs of 12 s.
        recorder.addEncoded(60_000, 60_700, "160x90", NumberedVideo.h264(300, 0), "dock");
        Archive dock = archive(recorder.key("dock"));

        assertThat(dock.spans(new Span(Instant.EPOCH, Instant.now())).join())
                .containsExactly(frames(0, 250), frames(400, 500), frames(60_000, 60_700));
        assertThat(dock.spans(frames(100, 450)).join()).containsExactly(frames(100, 250), frames(400, 450));
        assertThat(dock.clockOffset()).contains(Duration.ZERO);
        assertThat(play(dock, new Span(timeOf(140), Instant.now())))
                .isEqualTo(
                        new Played(numbers(125, 250, 400, 500, 60_000, 60_700), List.of(125, 200, 400, 60_000), null));
        assertThat(play(dock, frames(150, 153)).numbers()).isEqualTo(numbers(150, 153));
        assertThat(play(dock, frames(149, 149)).numbers()).isEqualTo(numbers(125, 150));
        assertThat(play(dock, frames(249, 300)).numbers()).isEqualTo(numbers(225, 250));
        assertThat(play(dock, frames(260, 390))).isEqualTo(new Played(List.of(), List.of(), null));
        // The GOP before these is of the recording that has just ended.
        assertThat(play(dock, frames(255, 270)).numbers()).isEmpty();
        assertThat(play(dock, frames(255, 425)).numbers()).isEqualTo(numbers(400, 425));
        assertThat(play(dock, frames(300, 425)).numbers()).isEqualTo(numbers(400, 425));
        assertThat(play(dock, frames(480, 490)).numbers()).containsSequence(numbers(475, 490));
        assertThat(play(dock, frames(60_590, 60_591)).numbers()).isEqualTo(numbers(60_300, 60_591));
        assertThat(play(dock, frames(160, 430), Archive.Frames.KEY_ONLY).numbers())
                .containsExactly(150, 175, 200, 225, 400, 425);
    }

    @Test
    void read_withinARecording_asksForNoList() throws Exception {
        MediaMtxRecorder recorder = new MediaMtxRecorder(rig, ORIGIN, "logLevel: debug");
        recorder.add(0, 200, "160x90", "dock");
        // With an offset, the server is not asked for its date.
        Archive dock = archive(recorder.key("dock").replace("}", ", offset: 0s}"));

        assertThat(play(dock, frames(110, 120)).numbers()).isEqualTo(numbers(100, 120));
        assertThat(recorder.server().log()).contains("GET /get").doesNotContain("GET /list");
    }

    @Test
    void read_whereBFramesBeginAndEnd_keepsEachFramesTime() throws Exception {
        MediaMtxRecorder recorder = new MediaMtxRecorder(rig, ORIGIN);
        recorder.addEncoded(0, 50, "160x90", NumberedVideo.h264(25, 2), "dock");
        recorder.add(50, 100, "160x90", "dock");
        recorder.addEncoded(100, 150, "160x90", NumberedVideo.h264(25, 2), "dock");

        assertThat(play(archive(recorder.key("dock")), frames(0, 200)))
                .isEqualTo(new Played(numbers(0, 150), List.of(0, 50, 100), null));
    }

    @Test
    void read_intoADamagedFile_saysSoAndIsNoGap() throws Exception {
        MediaMtxRecorder recorder = new MediaMtxRecorder(rig, ORIGIN);
        recorder.add(0, 200, "160x90", "dock");
        recorder.add(200, 250, "160x90", "dock");
        Path first = rig.file("recordings/dock").resolve(ORIGIN.getEpochSecond() + "-000000.mp4");
        byte[] whole = Files.readAllBytes(first);
        // In the middle of a picture's data.
        Files.write(first, Arrays.copyOf(whole, new String(whole, ISO_8859_1).indexOf("mdat", whole.length / 2) + 6));

        Played played = play(archive(recorder.key("dock")), frames(0, 250));

        assertThat(played.numbers()).startsWith(0, 1, 2);
        assertThat(played.fault()).extracting(StreamFault::detail).asString().contains("damaged");
    }

    @Test
    void read_whatMediaMtxItselfRecorded_givesEachFrameAtItsOwnTime() throws Exception {
        MediaMtxRecorder recorder = new MediaMtxRecorder(rig, ORIGIN);
        NumberedVideo.encode(rig, rig.file("sent.mp4"), 0, 75, "160x90", NumberedVideo.H264);
        String publish = "ffmpeg -nostdin -readrate 4 -i sent.mp4 -c copy -f rtsp -rtsp_transport tcp ";
        rig.run(Map.of(), (publish + recorder.server().url("rtsp", "dock")).split(" "));
        recorder.server().stop();
        Path folder = rig.file("recordings/dock");
        try (Stream<Path> files = Files.list(folder)) {
            Files.move(files.findFirst().orElseThrow(), folder.resolve(ORIGIN.getEpochSecond() + "-000000.mp4"));
        }
        recorder.server().start();

        assertThat(play(archive(recorder.key("dock")), frames(30, 45)))
                .isEqualTo(new Played(numbers(25, 45), List.of(25), null));
    }

    @Test
    void spans_nothingRecordedOrWrongSettings_areEmptyOrSayWhy() throws Exception {
        MediaMtxRecorder recorder = new MediaMtxRecorder(rig, ORIGIN);
        String key = recorder.key("dock");

        assertThat(archive(key).spans(frames(0, 100)).join()).isEmpty();
        assertThat(searchFault(archive(recorder.key("'no path&x=1'"))).cause()).isEqualTo(Cause.NO_SUCH_STREAM);
        assertThat(searchFault(archive(key.replace(recorder.url(), recorder.url() + "/v3")))
                        .cause())
                .isEqualTo(Cause.NO_SUCH_STREAM);
        assertThat(searchFault(archive(key.replaceFirst(", username.*" + MediaMtx.PASSWORD, "")))
                        .cause())
                .isEqualTo(Cause.LOGIN_NEEDED);
        assertThat(play(archive(key.replace(recorder.url(), "http://127.0.0.1:" + rig.refusingPort())), frames(0, 9))
                        .fault()
                        .cause())
                .isEqualTo(Cause.REFUSED);
        Archive guessed = archive(key.replace(MediaMtx.PASSWORD, "guess"));
        assertThat(searchFault(guessed).message()).startsWith("wrong password: the recorder refused");
        assertThat(play(guessed, frames(0, 9)).fault().message()).startsWith("wrong password: the recorder refused");
    }
}
