package dev.camwall.client.camera.archive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.NumberedVideo;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class FrigateArchiveTest extends RecorderSite {
    @Test
    void read_closedGapsOverlapsAndABrokenReply_giveEachFrameAtItsOwnTime() throws Exception {
        FrigateMock frigate = new FrigateMock(rig, Duration.ofHours(-2));
        frigate.add(0, 100, "160x90", NumberedVideo.H264);
        frigate.add(100, 200, "160x90", NumberedVideo.H264);
        frigate.add(300, 400, "320x180", NumberedVideo.h264(25, 2));
        frigate.add(360, 460, "320x180", NumberedVideo.h264(25, 2));
        Archive dock = archive(frigate.key(", offset: -2h"));

        assertThat(play(dock, frames(90, 350)))
                .isEqualTo(new Played(numbers(75, 200, 300, 350), List.of(75, 300), null));
        assertThat(play(dock, frames(420, 500)).numbers()).isEqualTo(numbers(410, 460));
        assertThat(play(dock, frames(210, 290))).isEqualTo(new Played(List.of(), List.of(), null));

        frigate.clipsToCut.set(1);
        assertThat(play(dock, frames(0, 99))).isEqualTo(new Played(numbers(0, 99), List.of(0), null));
        frigate.clipsToCut.set(2);
        assertThat(play(dock, frames(0, 99)).fault().cause()).isEqualTo(Cause.DISCONNECTED);
        frigate.clipStatus = 503;
        assertThat(play(dock, frames(0, 99)).fault().cause()).isEqualTo(Cause.DEVICE_FULL);
    }

    @Test
    void spans_wrongClockLongListsAndAnExpiredToken_areByTheWallsClock() throws Exception {
        Duration ahead = Duration.ofSeconds(3700);
        FrigateMock frigate = new FrigateMock(rig, ahead);
        frigate.add(0, 25, "160x90", NumberedVideo.H264);
        frigate.add(60_000, 60_025, "160x90", NumberedVideo.H264);
        frigate.padding = 5 << 20;
        Archive dock = archive(frigate.key(""));
        assertThat(dock.spans(frames(-200, -100)).join()).isEmpty();
        frigate.token = "second.jwt";

        List<Span> spans = dock.spans(new Span(Instant.EPOCH, timeOf(90_000))).join();

        Duration error = ahead.minus(dock.clockOffset().orElseThrow());
        assertThat(error.abs()).isLessThan(Duration.ofSeconds(10));
        assertThat(spans).extracting(Span::length).containsExactly(Duration.ofSeconds(1), Duration.ofSeconds(1));
        assertThat(Duration.between(timeOf(60_000), spans.get(1).start()).abs()).isLessThan(Duration.ofSeconds(10));
        assertThat(frigate.requests)
                .hasSizeLessThan(60)
                .filteredOn(line -> line.startsWith("POST"))
                .hasSize(2);
    }

    @Test
    void spans_wrongPassword_isTriedAtMostTwiceAndNotShown() throws Exception {
        FrigateMock frigate = new FrigateMock(rig, Duration.ZERO);
        for (int camera = 0; camera < 5; camera++) {
            StreamFault fault = searchFault(archive(frigate.key("").replace(FrigateMock.PASSWORD, "guess")));
            assertThat(fault.cause()).isEqualTo(Cause.WRONG_PASSWORD);
            assertThat(fault.message()).doesNotContain("guess");
        }
        assertThat(frigate.requests).filteredOn(line -> line.startsWith("POST")).hasSizeBetween(1, 2);
    }
}
