package dev.camwall.client.camera;

import static dev.camwall.client.Units.MILLI;
import static dev.camwall.client.Units.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.camera.decode.DecodeStatus;
import dev.camwall.client.camera.decode.DecodeStatus.Motion;
import dev.camwall.client.camera.decode.KeyFrames;
import dev.camwall.client.camera.feed.LinkStatus;
import dev.camwall.client.camera.feed.LinkStatus.Video;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LivenessJudgeTest {
    private static final long NOW = 100 * SECOND;
    private static final DecodeStatus WELL = decode(false, false, false, false);
    private static final DecodeStatus AWAITING_KEY = decode(true, false, false, false);
    private static final DecodeStatus SHEDDING = decode(false, false, false, true);
    private static final LinkStatus FLOWING = link(0, 0, 1000, 3000);

    private final LivenessJudge judge = new LivenessJudge(0);
    private Freshness freshness = new Freshness(2 * SECOND, 0);
    private boolean wallLags;

    private static DecodeStatus decode(boolean awaitingKey, boolean failing, boolean stuck, boolean shedding) {
        return new DecodeStatus(null, null, awaitingKey, failing, stuck, shedding, false, Motion.UNKNOWN);
    }

    private static DecodeStatus keyedAt(int second) {
        return new DecodeStatus(
                null, new KeyFrames(at(second), 1, 1, 0), false, false, false, false, false, Motion.UNKNOWN);
    }

    private static long at(int second) {
        return NOW + second * SECOND;
    }

    private static LinkStatus flowingAt(int second) {
        return link(-1000L * second, 0, 0, 0);
    }

    private Verdict shown(Stamp picture, LinkStatus link, DecodeStatus decode, int second) {
        return judge.ofShown(new LivenessJudge.Facts(picture, link, decode, freshness, wallLags, at(second)));
    }

    private Verdict hidden(Stamp decoded, LinkStatus link, DecodeStatus decode, int second) {
        return judge.ofHidden(new LivenessJudge.Facts(decoded, link, decode, freshness, wallLags, at(second)));
    }

    private static long ago(long millis) {
        return NOW - millis * MILLI;
    }

    private static Stamp picture(long arrivedAgo, long delay) {
        return new Stamp(1, ago(arrivedAgo), delay * MILLI);
    }

    private static LinkStatus link(long arrivedAgo, long delay, long keyAgo, long previousKeyAgo) {
        return new LinkStatus(
                null,
                true,
                null,
                new Video(ago(arrivedAgo), delay * MILLI, ago(keyAgo), ago(previousKeyAgo)),
                40 * MILLI,
                0);
    }

    private static LinkStatus failed(Cause cause) {
        return new LinkStatus(new StreamFault(cause, "detail"), true, null, null, 0, 0);
    }

    private String verdict(Stamp picture, LinkStatus link, DecodeStatus decode) {
        Verdict verdict = shown(picture, link, decode, 0);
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
        assertThat(verdict(old, FLOWING, decode(true, true, false, false))).isEqualTo("stale damaged video");
        assertThat(verdict(old, FLOWING, decode(false, false, true, true))).isEqualTo("stale decoder stuck");
    }

    @Test
    void picture_justArrivedButLongOnItsWay_isStale() {
        assertThat(verdict(picture(10, 2100), link(10, 2100, 500, 3500), WELL)).isEqualTo("stale running late");
        assertThat(verdict(picture(10, 2100), link(10, 2100, 500, 3500), SHEDDING))
                .isEqualTo("stale running late");
    }

    @Test
    void bufferedCamera_isLiveForItsBufferLongerAndNotCalledLateForIt() {
        freshness = new Freshness(2 * SECOND, 3 * SECOND);

        assertThat(verdict(picture(2000, 3000), FLOWING, WELL)).isEqualTo("live");
        assertThat(verdict(picture(2001, 3000), FLOWING, WELL)).isEqualTo("stale no new picture");
    }

    private static LinkStatus segmented(long arrivedAgo, long delay) {
        return new LinkStatus(null, true, null, link(arrivedAgo, delay, 0, 0).video(), 40 * MILLI, 6 * SECOND);
    }

    @Test
    void segmentedStream_isLiveForItsInherentDelayLongerAndNotCalledLateForIt() {
        assertThat(verdict(picture(2000, 6000), segmented(0, 6000), WELL)).isEqualTo("live");
        assertThat(verdict(picture(2001, 6000), segmented(0, 6000), WELL)).isEqualTo("stale no new picture");
        assertThat(verdict(picture(2001, 6000), segmented(2001, 6000), WELL)).isEqualTo("stale no answer");
        assertThat(verdict(picture(10, 8000), segmented(10, 8000), WELL)).isEqualTo("stale running late");
    }

    @Test
    void picture_overFourSecondsBehind_isLateHoweverPatientTheWallIs() {
        freshness = new Freshness(60 * SECOND, 0);

        assertThat(verdict(picture(30_000, 4000), link(10, 4000, 0, 0), WELL)).isEqualTo("live");
        assertThat(verdict(picture(10, 4001), link(10, 4001, 0, 0), WELL)).isEqualTo("stale running late");
        assertThat(verdict(picture(10, 10_000), segmented(10, 10_000), WELL)).isEqualTo("live");
        assertThat(verdict(picture(10, 10_001), segmented(10, 10_001), WELL)).isEqualTo("stale running late");
    }

    @Test
    void demuxedStream_thatStops_isSaidToGiveNoAnswerFromTheStart() {
        assertThat(verdict(picture(1700, 400), link(1700, 400, 2000, 3000), WELL))
                .isEqualTo("stale no answer");
    }

    @Test
    void heldBack_isTheWholeDelayOnlyWhereTheProtocolCausesOne() {
        assertThat(Freshness.heldBack(picture(10, 6500), segmented(10, 6500))).hasMillis(6500);
        assertThat(Freshness.heldBack(picture(10, 1900), FLOWING)).isZero();
    }

    @Test
    void slowCamera_withinTwoOfItsGaps_isLive() {
        LinkStatus slow =
                new LinkStatus(null, true, null, new Video(ago(5900), 0, ago(5900), ago(8900)), 3 * SECOND, 0);
        assertThat(verdict(picture(5900, 0), slow, WELL)).isEqualTo("live");
        assertThat(shown(picture(5900, 0), slow, WELL, 1).state()).isEqualTo(State.STALE);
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
    void staleCamera_thatIsHidden_staysDownUntilAPictureIsDecoded() {
        verdict(picture(2500, 0), FLOWING, decode(true, true, false, false));

        assertThat(hidden(null, FLOWING, keyedAt(0), 40).cause()).isEqualTo("damaged video");
        assertThat(judge.needsPicture()).isTrue();
        assertThat(hidden(picture(-41_000, 0), flowingAt(41), keyedAt(41), 41).state())
                .isEqualTo(State.IDLE);
        assertThat(judge.needsPicture()).isFalse();
    }

    @Test
    void camera_thatNeverGivesAKeyFrame_isDownAfterTheSameWaitOnATour() {
        hidden(null, FLOWING, AWAITING_KEY, 0);

        List<State> states = IntStream.range(0, 64)
                .mapToObj(second -> second / 8 % 2 == 0
                        ? shown(null, flowingAt(second), AWAITING_KEY, second)
                        : hidden(null, flowingAt(second), AWAITING_KEY, second))
                .map(Verdict::state)
                .toList();

        assertThat(states.subList(0, 15)).containsOnly(State.CONNECTING);
        assertThat(states.subList(15, 64)).containsOnly(State.STALE);
    }

    @Test
    void camera_neverShownAndWithNoKeyFrame_isDownAfterAMinute() {
        hidden(null, FLOWING, keyedAt(0), 0);

        assertThat(IntStream.range(1, 60)
                        .mapToObj(second -> hidden(null, flowingAt(second), AWAITING_KEY, second)
                                .state()))
                .containsOnly(State.IDLE);
        assertThat(hidden(null, flowingAt(60), AWAITING_KEY, 60).cause()).isEqualTo("waiting for a key frame");
    }

    @Test
    void hiddenCamera_afterAFault_isDownUntilANewKeyFrame() {
        assertThat(hidden(null, failed(Cause.REFUSED), keyedAt(0), 1).state()).isEqualTo(State.OFFLINE);
        assertThat(hidden(null, flowingAt(2), keyedAt(0), 2).state().isDown()).isTrue();
        assertThat(hidden(null, flowingAt(3), keyedAt(3), 3).state()).isEqualTo(State.IDLE);
    }

    @Test
    void wakingCamera_beforeAndAfterItsTimeToConnect_saysWhatItWaitsFor() {
        LinkStatus waking = new LinkStatus(null, false, Step.DESCRIBE, null, 0, 0);
        assertThat(shown(null, waking, AWAITING_KEY, -98))
                .isEqualTo(new Verdict(State.CONNECTING, "waiting for a reply", null));
        assertThat(shown(null, waking, AWAITING_KEY, -80))
                .extracting(Verdict::state, Verdict::cause)
                .containsExactly(State.STALE, "waiting for a reply");
    }

    @Test
    void downCamera_openedAnewByAReload_keepsItsCauseUntilItAnswers() {
        verdict(null, failed(Cause.WRONG_PASSWORD), WELL);

        judge.restart(NOW);

        assertThat(verdict(null, new LinkStatus(null, false, null, null, 0, 0), AWAITING_KEY))
                .isEqualTo("unauthorized wrong password");
        assertThat(verdict(picture(0, 0), FLOWING, WELL)).isEqualTo("live");
    }

    @Test
    void camera_whileTheWallLagsAndJustAfter_isNotBlamed() {
        verdict(picture(0, 0), FLOWING, WELL);
        wallLags = true;
        assertThat(shown(picture(0, 0), failed(Cause.NO_ANSWER), WELL, 25).state())
                .isEqualTo(State.CONNECTING);

        wallLags = false;
        judge.excuse(at(25));
        judge.excuse(at(35));

        assertThat(shown(picture(0, 0), failed(Cause.NO_ANSWER), WELL, 39).state())
                .isEqualTo(State.CONNECTING);
        assertThat(shown(picture(0, 0), failed(Cause.NO_ANSWER), WELL, 40).state())
                .isEqualTo(State.OFFLINE);
        wallLags = true;
        assertThat(shown(picture(0, 0), failed(Cause.NO_ANSWER), WELL, 41).state())
                .isEqualTo(State.OFFLINE);
    }

    @Test
    void camera_foundStaleJustBeforeTheWallsOwnStopIsNoticed_isCleared() {
        verdict(picture(1500, 0), FLOWING, WELL);
        assertThat(shown(picture(1500, 0), FLOWING, WELL, 1).state()).isEqualTo(State.STALE);

        wallLags = true;

        assertThat(shown(picture(1500, 0), FLOWING, WELL, 1).state()).isEqualTo(State.CONNECTING);
    }

    @Test
    void camera_backOnScreenWithAnOldPicture_isNeitherLiveNorDown() {
        assertThat(hidden(null, FLOWING, WELL, 0).state()).isEqualTo(State.IDLE);
        assertThat(verdict(picture(60_000, 0), FLOWING, WELL)).isEqualTo("connecting");
    }
}
