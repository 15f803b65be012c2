package dev.camwall.client.camera;

import static dev.camwall.client.Units.MILLI;
import static dev.camwall.client.Units.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.decode.DecodeStatus;
import dev.camwall.client.feed.LinkStatus;
import dev.camwall.client.feed.LinkStatus.Video;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class LivenessJudgeTest {
    private static final long NOW = 100 * SECOND;
    private static final DecodeStatus WELL = new DecodeStatus(null, false, false, false, false, false);
    private static final DecodeStatus AWAITING_KEY = new DecodeStatus(null, true, false, false, false, false);
    private static final DecodeStatus SHEDDING = new DecodeStatus(null, false, false, false, true, false);
    private static final LinkStatus FLOWING = link(0, 0, 1000, 3000);

    private final LivenessJudge judge = new LivenessJudge(Duration.ofSeconds(2), Duration.ZERO, 0);

    private static long ago(long millis) {
        return NOW - millis * MILLI;
    }

    private static Stamp picture(long arrivedAgo, long delay) {
        return new Stamp(1, ago(arrivedAgo), delay * MILLI);
    }

    private static LinkStatus link(long arrivedAgo, long delay, long keyAgo, long previousKeyAgo) {
        return new LinkStatus(
                null, true, new Video(ago(arrivedAgo), delay * MILLI, ago(keyAgo), ago(previousKeyAgo)), 40 * MILLI);
    }

    private static LinkStatus failed(Cause cause) {
        return new LinkStatus(new StreamFault(cause, "detail"), true, null, 0);
    }

    private String verdict(Stamp picture, LinkStatus link, DecodeStatus decode) {
        Verdict verdict = judge.ofShown(picture, link, decode, NOW);
        assertThat(verdict.error() != null).isEqualTo(verdict.state().isDown());
        return (verdict.state().id() + " " + verdict.cause()).strip();
    }

    @Test
    void picture_upToTheLimit_isLiveWhateverTheConnectionDoes() {
        assertThat(verdict(picture(2000, 0), failed(Cause.DISCONNECTED), WELL)).isEqualTo("live");
        assertThat(verdict(picture(2001, 0), failed(Cause.DISCONNECTED), WELL)).isEqualTo("offline connection lost");
    }

    @Test
    void oldPicture_ofEachCause_isExplainedInPlainWords() {
        Stamp old = picture(2500, 0);
        assertThat(verdict(old, link(2500, 0, 3000, 5000), WELL)).isEqualTo("stale no answer");
        assertThat(verdict(old, failed(Cause.WRONG_PASSWORD), WELL)).isEqualTo("unauthorized wrong password");
        assertThat(verdict(old, FLOWING, AWAITING_KEY)).isEqualTo("stale waiting for a key frame");
        assertThat(verdict(old, FLOWING, new DecodeStatus(null, true, true, false, false, false)))
                .isEqualTo("stale damaged video");
        assertThat(verdict(old, FLOWING, new DecodeStatus(null, false, false, true, true, false)))
                .isEqualTo("stale decoder stuck");
    }

    @Test
    void picture_justArrivedButLongOnItsWay_isStale() {
        assertThat(verdict(picture(10, 2100), link(10, 2100, 500, 3500), WELL)).isEqualTo("stale running late");
        assertThat(verdict(picture(10, 2100), link(10, 2100, 500, 3500), SHEDDING))
                .isEqualTo("stale running late");
    }

    @Test
    void bufferedCamera_isLiveForItsBufferLongerAndNotCalledLateForIt() {
        LivenessJudge buffered = new LivenessJudge(Duration.ofSeconds(2), Duration.ofSeconds(3), 0);
        assertThat(buffered.ofShown(picture(2000, 3000), FLOWING, WELL, NOW).state())
                .isEqualTo(State.LIVE);
        assertThat(buffered.ofShown(picture(2001, 3000), FLOWING, WELL, NOW).cause())
                .isEqualTo("no new picture");
    }

    @Test
    void slowCamera_withinTwoOfItsGaps_isLive() {
        LinkStatus slow = new LinkStatus(null, true, new Video(ago(5900), 0, ago(5900), ago(8900)), 3 * SECOND);
        assertThat(verdict(picture(5900, 0), slow, WELL)).isEqualTo("live");
        assertThat(judge.ofShown(picture(5900, 0), slow, WELL, NOW + SECOND).state())
                .isEqualTo(State.STALE);
    }

    @Test
    void reducedTile_isLiveOnlyWhileVideoArrivesAndEachGopIsShown() {
        assertThat(verdict(picture(9000, 0), link(0, 0, 9000, 19_000), SHEDDING))
                .isEqualTo("live");
        assertThat(verdict(picture(10_500, 0), link(0, 0, 500, 10_500), SHEDDING))
                .isEqualTo("live");
        assertThat(verdict(picture(12_500, 0), link(0, 0, 2500, 12_500), SHEDDING))
                .isEqualTo("stale overloaded");
        assertThat(verdict(picture(9000, 0), link(2100, 0, 9000, 19_000), SHEDDING))
                .isEqualTo("stale no answer");
    }

    @Test
    void reducedTile_withAnEndlessGop_isNotLiveForEver() {
        assertThat(verdict(picture(31_000, 0), link(0, 0, 31_000, 31_000), SHEDDING))
                .isEqualTo("stale overloaded");
    }

    @Test
    void staleCamera_thatIsHidden_staysDownUntilAKeyFrameComes() {
        verdict(picture(2500, 0), FLOWING, AWAITING_KEY);
        assertThat(judge.ofHidden(FLOWING, WELL, NOW + SECOND).state()).isEqualTo(State.STALE);
        assertThat(judge.ofHidden(link(-2000, 0, -2000, 1000), WELL, NOW + 2 * SECOND)
                        .state())
                .isEqualTo(State.IDLE);
    }

    @Test
    void camera_thatNeverGivesAKeyFrame_isConnectingAndThenDown() {
        judge.ofHidden(FLOWING, WELL, NOW - SECOND);
        assertThat(verdict(null, FLOWING, AWAITING_KEY)).isEqualTo("connecting waiting for a key frame");
        assertThat(judge.ofShown(null, FLOWING, AWAITING_KEY, NOW + LivenessJudge.CONNECTING_NANOS)
                        .state())
                .isEqualTo(State.STALE);
    }

    @Test
    void camera_backOnScreenWithAnOldPicture_isNeitherLiveNorDown() {
        assertThat(judge.ofHidden(FLOWING, WELL, NOW).state()).isEqualTo(State.IDLE);
        assertThat(verdict(picture(60_000, 0), FLOWING, WELL)).isEqualTo("connecting");
    }
}
