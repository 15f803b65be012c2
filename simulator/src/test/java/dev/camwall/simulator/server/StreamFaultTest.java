package dev.camwall.simulator.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.clip.ClipCache;
import dev.camwall.simulator.server.Rig.Picture;
import java.io.EOFException;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(60)
@Execution(CONCURRENT)
class StreamFaultTest {
    @Test
    void inject_backedUp_holdsFramesAndRepliesThenGivesThemAll() throws IOException {
        try (Rig rig = new Rig(Rig.COUNTER)) {
            Viewer viewer = rig.playWith(Fault.NONE);
            List<Picture> pictures = Rig.pictures(viewer, 2);
            rig.camera.inject(Fault.BACKED_UP);
            Viewer newcomer = rig.connect(rig.camera.url());
            newcomer.send("OPTIONS", "");
            newcomer.socket.setSoTimeout(1);
            viewer.socket.setSoTimeout(2500);
            assertThatThrownBy(() -> {
                        while (pictures.size() < 60) {
                            pictures.add(Rig.picture(viewer));
                        }
                    })
                    .isInstanceOf(SocketTimeoutException.class);
            assertThatThrownBy(newcomer::reply).isInstanceOf(SocketTimeoutException.class);

            rig.camera.inject(Fault.NONE);
            pictures.addAll(Rig.pictures(viewer, 70));
            assertThat(Rig.steps(pictures)).containsOnly(Rig.FRAME_TICKS);
            newcomer.socket.setSoTimeout(10_000);
            assertThat(newcomer.reply()).startsWith("RTSP/1.0 200");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"SLOW_LINK", "LAGGING"})
    void inject_tooSlow_fallsBehindWithTrueTimestampsUntilMended(Fault fault) throws IOException {
        try (Rig rig = new Rig(Rig.COUNTER)) {
            Viewer viewer = rig.playWith(fault);
            List<Picture> pictures = Rig.pictures(viewer, 50);
            assertThat(pictures.get(0).isKey()).isTrue();
            assertThat(Rig.steps(pictures)).containsOnly(Rig.FRAME_TICKS);
            assertThat(rig.lateness(pictures.get(49))).isGreaterThan(15);
            assertThat(viewer.ask("GET_PARAMETER", "")).startsWith("RTSP/1.0 200");

            rig.camera.inject(Fault.NONE);
            await().pollDelay(0, TimeUnit.SECONDS)
                    .pollInSameThread()
                    .pollInterval(1, TimeUnit.MILLISECONDS)
                    .until(() -> rig.lateness(Rig.picture(viewer)) < 3);
        }
    }

    @Test
    void inject_slowLink_letsTheSubStreamThrough() throws IOException {
        try (Rig rig = new Rig(Rig.COUNTER.withSubStream(64, 64))) {
            rig.camera.inject(Fault.SLOW_LINK);
            Viewer viewer = rig.play(rig.camera.subUrl());
            Rig.pictures(viewer, 40);
            await().pollInSameThread()
                    .pollInterval(1, TimeUnit.MILLISECONDS)
                    .until(() -> rig.lateness(Rig.picture(viewer)) < 3);
            assertThat(rig.camera.subViewers()).isEqualTo(1);
            assertThat(rig.camera.viewers()).isZero();
            assertThat(rig.camera.plays()).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"WRONG_CLOCK,2400", "FAST_CLOCK,5400"})
    void inject_clockRate_changesTheStepWithoutAJump(Fault fault, int step) throws IOException {
        try (Rig rig = new Rig(Rig.COUNTER)) {
            Viewer viewer = rig.playWith(Fault.NONE);
            List<Picture> pictures = Rig.pictures(viewer, 5);
            rig.camera.inject(fault);
            pictures.addAll(Rig.pictures(viewer, 50));
            rig.camera.inject(Fault.NONE);
            pictures.addAll(Rig.pictures(viewer, 50));
            assertThat(Rig.steps(pictures))
                    .contains(step)
                    .endsWith(Rig.FRAME_TICKS)
                    .allMatch(ticks -> Math.abs(ticks - step) + Math.abs(ticks - 3600) <= Math.abs(step - 3600) + 2);
        }
    }

    @Test
    void inject_clockJumps_stepsBothWaysBySeconds() throws IOException {
        try (Rig rig = new Rig(Rig.COUNTER)) {
            assertThat(Rig.steps(Rig.pictures(rig.playWith(Fault.CLOCK_JUMPS), 80)))
                    .anyMatch(ticks -> ticks > 180_000)
                    .anyMatch(ticks -> ticks < -180_000);
        }
    }

    @Test
    void inject_frozen_repeatsOneKeyFrameAndEndsAtAnother() throws IOException {
        try (Rig rig = new Rig(Rig.COUNTER)) {
            Viewer viewer = rig.playWith(Fault.FROZEN);
            List<Picture> pictures = Rig.pictures(viewer, 60);
            assertThat(pictures)
                    .allMatch(Picture::isKey)
                    .extracting(Picture::payloads)
                    .containsOnly(pictures.get(0).payloads());
            assertThat(Rig.steps(pictures)).containsOnly(Rig.FRAME_TICKS);

            rig.camera.inject(Fault.NONE);
            Picture next = Rig.picture(viewer);
            while (next.isKey()) {
                next = Rig.picture(viewer);
            }
            assertThat(next.ticks() / Rig.FRAME_TICKS % 50).isEqualTo(1);
        }
    }

    @Test
    void inject_fewPictures_sendsAKeyFrameEveryThreeSeconds() throws IOException {
        try (Rig rig = new Rig(Rig.COUNTER)) {
            List<Picture> pictures = Rig.pictures(rig.playWith(Fault.FEW_PICTURES), 2);
            assertThat(pictures)
                    .allMatch(Picture::isKey)
                    .extracting(Picture::payloads)
                    .doesNotHaveDuplicates();
            assertThat(Rig.steps(pictures)).containsExactly(270_000);
        }
    }

    @ParameterizedTest
    @CsvSource({"NO_KEY_FRAMES,0,0", "SKIPPED_PICTURES,3,0", "PACKET_LOSS,3,2"})
    void inject_omission_leavesOutOnePictureInEachGop(Fault fault, int missing, int gaps) throws IOException {
        try (Rig rig = new Rig(Rig.COUNTER)) {
            List<Picture> pictures = Rig.pictures(rig.playWith(fault), 60);
            assertThat(pictures.stream()
                            .map(picture -> picture.ticks() / Rig.FRAME_TICKS % 50)
                            .distinct())
                    .hasSize(49)
                    .doesNotContain(missing);
            assertThat(Rig.sequenceGaps(pictures)).hasSize(gaps);
        }
    }

    @Test
    void inject_damage_halvesOnePictureWithNoGap() throws IOException {
        try (Rig damaged = new Rig(Rig.COUNTER)) {
            Clip whole = new ClipCache().clip(Rig.COUNTER.main());
            Viewer viewer = damaged.playWith(Fault.DAMAGE);
            List<Picture> pictures = Rig.pictures(viewer, 55);
            assertThat(Rig.sequenceGaps(pictures)).isEmpty();
            for (Picture picture : pictures) {
                int frame = picture.ticks() / Rig.FRAME_TICKS;
                int bytes = whole.nalUnits(frame).stream()
                        .mapToInt(ByteBuffer::limit)
                        .sum();
                assertThat(picture.payloads().limit()).isEqualTo(frame % 50 == 3 ? bytes / 2 : bytes);
            }
        }
    }

    @Test
    void inject_hugeFrame_neverEndsItsUnitAndWaitsForTheReader() throws IOException {
        try (Rig rig = new Rig(Rig.COUNTER)) {
            Viewer viewer = rig.playWith(Fault.HUGE_FRAME);
            long pausedAt = rig.camera.presentFrame();
            await().until(() -> rig.camera.presentFrame() > pausedAt + 25);
            assertThat(Rig.rtp(viewer).getShort(12)).isEqualTo((short) 0x7c85);
            for (int packet = 0; packet < 13_000; packet++) {
                assertThat(Rig.rtp(viewer).getShort(12)).isEqualTo((short) 0x7c05);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "NO_SUCH_STREAM,DESCRIBE,RTSP/1.0 404",
        "DEVICE_FULL,SETUP,RTSP/1.0 453",
        "WRONG_PASSWORD,DESCRIBE,RTSP/1.0 401",
        "HUGE_SDP,DESCRIBE,Content-Length: 1[1-9]\\d{5}\\r"
    })
    void inject_refusal_dropsViewersAndAnswersSo(Fault fault, String method, String reply) throws IOException {
        try (Rig rig = new Rig(Rig.COUNTER.withSubStream(64, 64))) {
            Viewer viewer = rig.playWith(Fault.NONE);
            rig.camera.inject(fault);
            assertThatThrownBy(viewer::reply).isInstanceOf(EOFException.class);
            assertThat(rig.connect(rig.camera.subUrl()).ask(method, "Authorization: Digest x=y\r\n"))
                    .containsPattern(reply);
            assertThat(rig.camera.refusedLogins()).isEqualTo(fault == Fault.WRONG_PASSWORD ? 1 : 0);
        }
    }

    @Test
    void inject_hugeHeader_passesOneMebibyteWithinTheHead() throws IOException {
        try (Rig rig = new Rig(Rig.COUNTER)) {
            rig.camera.inject(Fault.HUGE_HEADER);
            assertThat(rig.connect(rig.camera.url()).ask("DESCRIBE", "").length())
                    .isGreaterThan(1 << 20);
        }
    }

    @Test
    void play_options_decideWhereAViewerAndItsTimeStart() throws IOException {
        try (Rig late = new Rig(Rig.COUNTER.withoutCatchUp());
                Rig random = new Rig(Rig.COUNTER.withRandomTimeOrigin())) {
            await().until(() -> late.camera.presentFrame() % 50 > 5);
            long before = late.camera.presentFrame();
            Picture first = Rig.picture(late.playWith(Fault.NONE));
            assertThat((long) first.ticks() / Rig.FRAME_TICKS).isBetween(before, late.camera.presentFrame());
            List<Picture> firsts = new ArrayList<>();
            while (firsts.size() < 3) {
                firsts.add(Rig.picture(random.playWith(Fault.NONE)));
            }
            assertThat(Rig.steps(firsts)).anyMatch(ticks -> ticks % Rig.FRAME_TICKS != 0);
            assertThat(late.connect(late.camera.subUrl()).ask("DESCRIBE", "")).startsWith("RTSP/1.0 404");
        }
    }

    @Test
    void change_withoutReboot_bringsNewParameterSetsAtAKeyFrame() throws IOException {
        try (Rig rig = new Rig(Rig.COUNTER)) {
            Viewer viewer = rig.playWith(Fault.NONE);
            List<Picture> pictures = Rig.pictures(viewer, 1);
            rig.camera.change(Rig.COUNTER.withSize(64, 64), false);
            long changedBy = (rig.camera.presentFrame() / 50 + 1) * 50;
            pictures.addAll(
                    Rig.pictures(viewer, (int) changedBy - pictures.get(0).ticks() / Rig.FRAME_TICKS));
            Picture last = pictures.get(pictures.size() - 1);
            assertThat(last.isKey()).isTrue();
            assertThat(last.payloads().slice(0, 12))
                    .isNotEqualTo(pictures.get(0).payloads().slice(0, 12));
            assertThat(Rig.steps(pictures)).containsOnly(Rig.FRAME_TICKS);
        }
    }
}
