package dev.camwall.client.camera.watch;

import static dev.camwall.client.camera.activity.ActivityDetector.HEIGHT;
import static dev.camwall.client.camera.activity.ActivityDetector.WIDTH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.Walls;
import dev.camwall.client.camera.activity.Tampering;
import dev.camwall.client.camera.decode.DecodeStatus.StreamInfo;
import dev.camwall.client.camera.decode.Watcher;
import dev.camwall.client.camera.stream.StreamKind;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.decoder.codec.Backend;
import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.Codec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The real detectors, on painted thumbnails at 4 a second. */
class CameraWatchTest {
    private static final long FRAME_NANOS = 250_000_000;
    private static final StreamInfo VIDEO = new StreamInfo(
            Codec.H264, new Picture(640, 360, 1, new ColorSpace(ColorSpace.Matrix.BT601, false)), Backend.SOFTWARE);
    private static final String LEFT_HALF = "[[[0, 0], [0.5, 0], [0.5, 1], [0, 1]]]";
    private static final int BLOCK = 5;
    private static final int[] LEVELS = new Random(1).ints(200 * 16, 60, 150).toArray();

    private CameraWatch watch = new CameraWatch();
    private StreamKind stream = StreamKind.SUB;
    private long now;

    private void configure(String keys) {
        CameraConfig camera = Walls.load("cameras: [{name: Yard, url: 'rtsp://yard.example/', " + keys + "}]")
                .cameras()
                .get(0);
        watch.configure(WatchSettings.of(camera, camera.picture().masks()));
    }

    /** A wide wall of grey blocks, from that column on. */
    private static byte[] view(int from) {
        byte[] luma = new byte[WIDTH * HEIGHT];
        for (int at = 0; at < luma.length; at++) {
            luma[at] = (byte) LEVELS[at / WIDTH / BLOCK * 200 + (from + at % WIDTH) / BLOCK];
        }
        return luma;
    }

    /** Someone goes to and fro in the left half. */
    private static byte[] walker(int view, int frame) {
        byte[] luma = view(view);
        int left = 8 + 2 * Math.abs(frame % 40 - 20);
        IntStream.range(30, 46)
                .forEach(row -> Arrays.fill(luma, row * WIDTH + left, row * WIDTH + left + 7, (byte) 230));
        return luma;
    }

    /** What the wall is told after each picture. */
    private List<Attention> play(int seconds, IntFunction<byte[]> pictures) {
        List<Attention> told = new ArrayList<>();
        Watcher watcher = watch.watcherOf(stream);
        watch.update(true, now);
        for (int frame = 0; frame < 4 * seconds; frame++) {
            now += FRAME_NANOS;
            if (watcher.wantsLook(now)) {
                watcher.look(pictures.apply(frame), VIDEO, now, new Stamp(frame, now, 0));
            }
            told.add(watch.update(true, now));
        }
        return told;
    }

    private Attention last() {
        return watch.update(true, now);
    }

    @Test
    void walker_comesAndGoes_isOneActivityWhereHeIs() {
        configure("");
        assertThat(play(8, frame -> view(0))).extracting(Attention::active).startsWith((Boolean) null);
        assertThat(last().active()).isFalse();

        long came = now;
        assertThat(play(4, frame -> walker(0, frame)).subList(4, 16)).allMatch(Attention::isActive);
        Activity activity = last().activity();
        assertThat(activity.sinceNanos() - came).isBetween(0L, 4 * FRAME_NANOS);
        assertThat(activity.boxes()).isNotEmpty().allMatch(box -> box.x() + box.width() < 0.55);

        play(8, frame -> view(0));
        assertThat(last().active()).isFalse();
        assertThat(last().activity().sinceNanos()).isEqualTo(activity.sinceNanos());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "masks: " + LEFT_HALF,
                "rotate: 90, mirror: true, activity: {ignore: " + LEFT_HALF + "}",
                "crop: {x: 0.5, width: 0.5}"
            })
    void walker_whereNothingCounts_isNoActivityUntilThatIsLifted(String keys) {
        configure(keys);
        play(8, frame -> view(0));
        assertThat(play(4, frame -> walker(0, frame)))
                .extracting(Attention::active)
                .containsOnly(false);

        configure("");
        play(8, frame -> view(0));
        assertThat(play(4, frame -> walker(0, frame))).anyMatch(Attention::isActive);
    }

    @Test
    void preset_thatTakesSecondsToReach_marksNothingAndTheNewViewIsWatched() {
        configure("");
        play(25, frame -> view(0));
        watch.onSteered(now);

        assertThat(play(7, frame -> view(Math.max(0, frame - 5) * 9))).containsOnly(Attention.UNWATCHED);
        assertThat(play(30, frame -> view(207))).noneMatch(told -> told.isActive() || told.tampered() != null);
        assertThat(play(2, frame -> walker(207, frame))).anyMatch(Attention::isActive);
    }

    @Test
    void walker_onceMarked_staysMarkedOnFewerLooks() {
        configure("");
        play(8, frame -> view(0));
        play(2, frame -> walker(0, frame));
        List<Integer> looked = new ArrayList<>();
        assertThat(play(8, frame -> {
                    looked.add(frame);
                    return walker(0, frame + 8);
                }))
                .allMatch(Attention::isActive);
        assertThat(looked).hasSizeBetween(16, 24);
    }

    @Test
    void otherStream_withAShiftedPicture_marksNothing() {
        configure("tamper: false");
        play(8, frame -> view(0));
        stream = StreamKind.MAIN;

        assertThat(play(8, frame -> view(12))).noneMatch(Attention::isActive);
        assertThat(last().active()).isFalse();
    }

    @Test
    void otherStream_duringAnActivity_continuesIt() {
        configure("");
        play(8, frame -> view(0));
        play(2, frame -> walker(0, frame));
        long since = last().activity().sinceNanos();
        stream = StreamKind.MAIN;

        assertThat(play(7, frame -> walker(0, frame + 8))).anyMatch(Attention::isActive);
        assertThat(last().activity().sinceNanos()).isEqualTo(since);
        assertThat(last().isActive()).isTrue();
    }

    @Test
    void tampering_outlastsHidingAndARestart_untilItIsAccepted() {
        configure("");
        play(25, frame -> view(0));
        int revision = watch.referenceRevision();
        play(20, frame -> view(400));
        assertThat(watch.referenceRevision()).isNotEqualTo(revision);

        watch.update(false, now);
        now += CameraWatch.PARK_AFTER_NANOS;
        Attention hidden = watch.update(false, now);
        assertThat(hidden.active()).isNull();
        assertThat(hidden.tampered()).isEqualTo(Tampering.MOVED);

        byte[] stored = watch.reference();
        watch = new CameraWatch();
        configure("");
        assertThat(watch.restore(stored)).isTrue();
        assertThat(watch.update(false, now).tampered()).isEqualTo(Tampering.MOVED);
        assertThat(play(20, frame -> view(400))).extracting(Attention::tampered).containsOnly(Tampering.MOVED);
        watch.acceptView();
        assertThat(play(20, frame -> view(400))).allMatch(told -> told.tampered() == null);
    }

    @Test
    void newMask_onACameraLongHiddenOrAtARestart_takesWhatItHidesOutOfTheReference() {
        configure("");
        play(25, frame -> view(0));
        watch.update(false, now);
        watch.update(false, now + CameraWatch.PARK_AFTER_NANOS);
        byte[] unmasked = watch.reference();
        int revision = watch.referenceRevision();

        configure("masks: " + LEFT_HALF);
        byte[] masked = watch.reference();
        assertThat(masked).isNotEqualTo(unmasked);
        assertThat(watch.referenceRevision()).isNotEqualTo(revision);

        watch = new CameraWatch();
        configure("masks: " + LEFT_HALF);
        watch.restore(unmasked);
        assertThat(watch.reference()).isEqualTo(masked);
    }

    @Test
    void both_switchedOff_wantNoThumbnail() {
        configure("activity: false, tamper: false");
        watch.update(true, now);

        assertThat(watch.watcherOf(stream).wantsLook(now)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 5, 10, 25, 60})
    void schedule_atAnyFrameRate_takesFourInASecondOrAll(int fps) {
        LookSchedule schedule = new LookSchedule();
        Random jitter = new Random(1);
        long taken = IntStream.range(0, 100 * fps)
                .filter(frame -> schedule.takes(frame * 1_000_000_000L / fps + jitter.nextInt(10_000_000)))
                .count();

        assertThat(taken / 100.0).isBetween(0.9 * Math.min(4, fps), 4.01);
    }
}
