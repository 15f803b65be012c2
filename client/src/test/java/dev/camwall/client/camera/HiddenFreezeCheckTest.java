package dev.camwall.client.camera;

import static dev.camwall.client.Units.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.camera.decode.DecodeStatus;
import dev.camwall.client.camera.decode.DecodeStatus.Motion;
import dev.camwall.client.camera.decode.KeyFrames;
import dev.camwall.client.camera.feed.LinkStatus;
import dev.camwall.client.camera.stream.StreamKind;
import dev.camwall.client.camera.stream.StreamSwitcher;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HiddenFreezeCheckTest {
    private static final KeyFrames ALIKE = new KeyFrames(4 * SECOND, 900, 3, 0);
    private static final KeyFrames UNLIKE = new KeyFrames(4 * SECOND, 900, 1, 4 * SECOND);

    private final Semaphore room = new Semaphore(1);
    private final HiddenFreezeCheck check = new HiddenFreezeCheck(room);

    private static boolean runs(HiddenFreezeCheck check, KeyFrames keys, Motion motion, boolean frozen, int second) {
        DecodeStatus decode = new DecodeStatus(null, keys, false, false, false, false, false, motion);
        check.update(
                new StreamSwitcher.Status(
                        StreamKind.MAIN, new LinkStatus(null, true, null, null, 0, 0), decode, false, true),
                true,
                frozen,
                second * SECOND);
        return check.isRunning();
    }

    @Test
    void soundCamera_isNeverDecoded() {
        assertThat(runs(check, UNLIKE, Motion.UNKNOWN, false, 1000)).isFalse();
    }

    @Test
    void shortLoop_thatOnlySeemsFrozen_isDecodedEverMoreRarely() {
        List<Integer> seconds = IntStream.range(0, 500)
                .filter(second ->
                        runs(check, ALIKE, check.isRunning() ? Motion.CHANGING : Motion.UNKNOWN, false, second))
                .boxed()
                .toList();

        assertThat(seconds).containsExactly(0, 61, 182, 423);
    }

    @Test
    void frozenCamera_whoseKeyFramesChange_isDecodedAtOnceIfThereIsRoom() {
        HiddenFreezeCheck other = new HiddenFreezeCheck(room);
        runs(check, ALIKE, Motion.UNKNOWN, false, 0);
        assertThat(runs(other, ALIKE, Motion.UNKNOWN, false, 0)).isFalse();
        assertThat(runs(check, ALIKE, Motion.IDENTICAL, true, 12)).isFalse();
        assertThat(runs(check, ALIKE, Motion.UNKNOWN, true, 13)).isFalse();

        assertThat(runs(check, UNLIKE, Motion.UNKNOWN, true, 14)).isTrue();
    }
}
