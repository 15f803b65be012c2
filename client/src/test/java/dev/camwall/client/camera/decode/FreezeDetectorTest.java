package dev.camwall.client.camera.decode;

import static dev.camwall.client.Units.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.camera.decode.DecodeStatus.Motion;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

class FreezeDetectorTest {
    private final FreezeDetector freezeDetector = new FreezeDetector();
    private int frame;
    private int looks;

    /** Returns whether the mark was ever set. Pictures are one level that depends on the frame's number. */
    private boolean play(int seconds, IntUnaryOperator level) {
        boolean ever = false;
        for (int end = frame + seconds * 25; frame < end; frame++) {
            if (freezeDetector.wantsLook(frame % 50 == 0, frame * 40L * MILLI)) {
                looks++;
                freezeDetector.look(new byte[] {(byte) level.applyAsInt(frame)}, frame % 50 == 0, frame * 40L * MILLI);
            }
            ever |= freezeDetector.motion() == Motion.IDENTICAL;
        }
        return ever;
    }

    @Test
    void frozenPicture_sharpenedAfterEachKey_isMarkedAfterTenSecondsAndUntilItMoves() {
        assertThat(play(10, at -> 100 + at % 50 / 20)).isFalse();
        assertThat(play(1, at -> 100 + at % 50 / 20)).isTrue();
        play(1, at -> 140);
        assertThat(freezeDetector.motion()).isEqualTo(Motion.CHANGING);
    }

    @Test
    void frozenPicture_encodedALittleDifferentlyAfterAReconnect_staysMarked() {
        play(12, at -> 100);

        play(4, at -> 101);

        assertThat(freezeDetector.motion()).isEqualTo(Motion.IDENTICAL);
    }

    @Test
    void picture_thatFrozeWhileItWasNotDecoded_isNotTakenForChanging() {
        play(4, at -> at);
        freezeDetector.resume();

        play(8, at -> 200);
        assertThat(freezeDetector.motion()).isEqualTo(Motion.UNKNOWN);
        assertThat(play(4, at -> 200)).isTrue();
    }

    @Test
    void stillScene_withNoiseOnlyInItsKeyFrames_isNeverMarkedAndCostsOneLookEach() {
        assertThat(play(6, at -> 100 + at / 50 % 2)).isFalse();
        looks = 0;
        assertThat(play(60, at -> 100 + at / 50 % 2)).isFalse();
        assertThat(looks).isEqualTo(30);
    }

    @Test
    void still_renewedEvery16Seconds_isMarkedOnlyUntilThatIsKnownOrWhenItStops() {
        play(18, at -> at / 400 * 20);

        assertThat(play(94, at -> at / 400 * 20)).isFalse();
        assertThat(play(20, at -> 120)).isTrue();
    }

    @Test
    void loop_thatComesBackFromAnOutageAtTheSameKeyFrame_isNeverMarked() {
        play(7, at -> at % 250);
        frame = 400;
        assertThat(play(30, at -> at % 250)).isFalse();
    }

    @Test
    void loop_ofOneGop_isNeverMarked() {
        assertThat(play(60, at -> 100 + at % 50)).isFalse();
    }
}
