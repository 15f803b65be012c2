package dev.camwall.client.camera.feed;

import static dev.camwall.client.Units.MILLI;
import static dev.camwall.client.Units.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.Units;
import dev.camwall.client.camera.feed.Lateness.Advice;
import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.media.stream.Transit;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A model of a 25 fps camera and its link, in which the true delay of every picture is known. */
class LatenessTest {
    private static final long FRAME = 40 * MILLI;
    private static final int KEY_BYTES = 100_000;
    private static final int OTHER_BYTES = 10_000;
    private static final double MEAN_BYTES = (KEY_BYTES + 49.0 * OTHER_BYTES) / 50;

    /** What reaches the meter of a picture's way over the link. */
    enum Route {
        RTP,
        /** A demuxer holds it for a while, and tells when its bytes came. */
        CONTAINER,
        /** The same, on a link that shows no speed, and only that it has no pause. */
        BURSTS,
        /** A relay beyond the link passes it on whole. */
        RELAY,
        /** Its timestamp is only its arrival. */
        UNSTAMPED
    }

    private final Lateness lateness = new Lateness(2 * SECOND);
    private final Random random = new Random(3);

    /** The camera's clock, the link's speed and the sender's pace, each over what the stream needs. */
    private double clockRate = 1;

    private double linkRate = 100;
    private double senderRate = 100;
    private boolean randomOrigin;

    private Route route = Route.RTP;
    /** The queue is before a relay or in the network, so a new connection does not empty it. */
    private boolean lastingQueue;

    private long frame;
    private double cameraTicks = 0xFFF00000L;
    private long origin;
    private long linkFreeAt;
    private long lastSentAt;
    private int reconnects;
    private long worstTrueDelay;
    private long worstTrueDelayIfLive;
    private long lastLiveAt;
    private long worstUnderstatement;

    private void play(long seconds) {
        long end = linkFreeAt + seconds * SECOND;
        while (linkFreeAt < end) {
            boolean evenSizes = route == Route.UNSTAMPED || route == Route.BURSTS;
            boolean key = evenSizes || frame % 50 == 0;
            int size = evenSizes ? (int) MEAN_BYTES : key ? KEY_BYTES : OTHER_BYTES;
            long taken = frame * FRAME;
            lastSentAt = Math.max(taken, lastSentAt + (long) (FRAME / senderRate));
            long arrival = Math.max(lastSentAt + random.nextLong(5 * MILLI), linkFreeAt);
            boolean queued = arrival == linkFreeAt;
            linkFreeAt = arrival + (long) (size / MEAN_BYTES * FRAME / linkRate);
            long ticks = route == Route.UNSTAMPED ? arrival / MILLI * 90 : (long) cameraTicks + origin;
            long handedOn = switch (route) {
                case RTP, UNSTAMPED -> arrival;
                case CONTAINER, BURSTS -> linkFreeAt + 100 * MILLI;
                case RELAY -> linkFreeAt;
            };
            Transit transit = switch (route) {
                case RTP, RELAY -> null;
                case CONTAINER -> Transit.ofContainer(arrival, linkFreeAt - arrival, 0, 0, false);
                case BURSTS -> Transit.ofContainer(linkFreeAt, 0, 0, 0, queued);
                case UNSTAMPED -> Transit.ofImage(arrival, linkFreeAt, false, queued);
            };
            Advice advice = lateness.onPicture(
                    Units.of(key ? Role.KEY : Role.REFERENCE, ticks, handedOn, size, false, () -> {})
                            .with(transit),
                    Math.max(handedOn, linkFreeAt));
            worstTrueDelay = Math.max(worstTrueDelay, handedOn - taken);
            worstUnderstatement = Math.max(worstUnderstatement, handedOn - taken - lateness.delayNanos());
            if (lateness.delayNanos() <= 2 * SECOND) {
                worstTrueDelayIfLive = Math.max(worstTrueDelayIfLive, handedOn - taken);
                lastLiveAt = handedOn;
            }
            skipTo(frame + 1);
            if (advice == Advice.RECONNECT) {
                reconnects++;
                lateness.onNewConnection();
                skipTo(lastingQueue ? frame : (linkFreeAt + 300 * MILLI) / FRAME);
                origin = randomOrigin ? random.nextLong(1L << 32) : -((long) cameraTicks & ~0xFFFFFFFFL);
            }
        }
    }

    private void skipTo(long next) {
        cameraTicks += (double) (next - frame) * 3600 * clockRate;
        frame = next;
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 0.9999, 0.995, 1.5})
    void clock_trueOrALittleOffOrFast_givesNoDelayInAnHour(double rate) {
        clockRate = rate;
        play(3600);
        assertThat(reconnects).isZero();
        assertThat(lateness.delayNanos()).isLessThan(20 * MILLI);
    }

    @ParameterizedTest
    @CsvSource({"0.67, false", "0.67, true", "0.2, true", "0.95, true", "0.998, true"})
    void link_slowerThanTheStream_isNeverFarBehindNorThoughtFresher(double rate, boolean randomOrigins) {
        linkRate = rate;
        randomOrigin = randomOrigins;
        play(3600);
        assertThat(reconnects).isGreaterThan(1);
        // A new connection may have to carry a whole GOP before its first key frame.
        assertThat(worstTrueDelay).isLessThan(3 * SECOND + (long) (2 * SECOND / rate));
        assertThat(worstUnderstatement).isLessThan(500 * MILLI);
    }

    @ParameterizedTest
    @CsvSource({
        "CONTAINER, false, false", "CONTAINER, false, true", "CONTAINER, true, false", "CONTAINER, true, true",
        "RTP, true, false", "RTP, true, true", "RELAY, true, false", "RELAY, true, true",
        "BURSTS, false, true", "UNSTAMPED, false, false", "UNSTAMPED, true, false"
    })
    void link_thatCarriesTwoThirds_isNeverLiveFourSecondsBehindAndIsLiveOnceMended(
            Route way, boolean queueLasts, boolean randomOrigins) {
        route = way;
        lastingQueue = queueLasts;
        randomOrigin = randomOrigins;
        play(10);
        linkRate = 0.67;
        play(600);
        linkRate = 100;
        play(15);
        assertThat(worstTrueDelayIfLive).isLessThan(4 * SECOND);
        assertThat(lateness.delayNanos()).isLessThan(200 * MILLI);
    }

    @ParameterizedTest
    @EnumSource(names = {"RTP", "CONTAINER", "UNSTAMPED"})
    void link_stillFullAfterAReconnectWhoseClockTellsNothing_staysLate(Route way) {
        route = way;
        randomOrigin = true;
        linkRate = 0.67;
        play(120);
        assertThat(reconnects).isGreaterThan(5);
        assertThat(lastLiveAt).isLessThan(10 * SECOND);
    }

    @Test
    void clock_aLittleSlowOnALinkWithLittleRoom_isLiveAgainAfterEachReconnect() {
        clockRate = 0.999;
        linkRate = 1.3;
        play(3600);
        assertThat(reconnects).isBetween(1, 2);
        assertThat(linkFreeAt - lastLiveAt).isLessThan(SECOND);
    }

    @Test
    void queue_thatOutlastsReconnects_isMeasuredInFull() {
        lastingQueue = true;
        linkRate = 0.67;
        play(120);
        assertThat(lateness.delayNanos()).isGreaterThan(35 * SECOND);
        assertThat(worstUnderstatement).isLessThan(500 * MILLI);
    }

    @ParameterizedTest
    @CsvSource({"CONTAINER, 100", "RELAY, 100", "UNSTAMPED, 100", "CONTAINER, 1.2", "UNSTAMPED, 1.1"})
    void link_withRoom_isNeverLate(Route way, double rate) {
        route = way;
        linkRate = rate;
        play(600);
        assertThat(reconnects).isZero();
        assertThat(linkFreeAt - lastLiveAt).isLessThan(SECOND);
    }

    @ParameterizedTest
    @EnumSource(names = {"CONTAINER", "RELAY"})
    void clock_thatRunsSlowOnAFastLink_isTrustedOnEveryRoute(Route way) {
        route = way;
        clockRate = 0.67;
        randomOrigin = true;
        play(600);
        assertThat(reconnects).isEqualTo(2);
        assertThat(lateness.delayNanos()).isLessThan(200 * MILLI);
    }

    @ParameterizedTest
    @CsvSource({"5, 0, NONE", "35, 30, NONE", "8, 0, RECONNECT"})
    void segment_ofKnownAge_countsAllOfItAndReconnectsOnlyIfThatCanHelp(long age, long atSender, Advice expected) {
        Advice last = Advice.NONE;
        for (long at = 0; at < 3 * SECOND && last == Advice.NONE; at += FRAME) {
            Transit transit = Transit.ofSegment(at - SECOND, (age - 1) * SECOND, 5 * SECOND, atSender * SECOND);
            last = lateness.onPicture(
                    Units.of(Role.KEY, at / MILLI * 90, at, 1, false, () -> {}).with(transit), at);
            assertThat(lateness.delayNanos()).isEqualTo(age * SECOND);
        }
        assertThat(last).isEqualTo(expected);
    }

    @Test
    void sender_thatFallsBehindItsOwnClock_isReconnectedForAsLongAsThatHelps() {
        senderRate = 0.67;
        play(600);
        assertThat(reconnects).isGreaterThan(50);
        assertThat(worstTrueDelay).isLessThan(3 * SECOND);
        assertThat(worstUnderstatement).isLessThan(200 * MILLI);
    }

    @ParameterizedTest
    @CsvSource({"0.67, false, 1", "0.67, true, 2", "0.96, true, 2", "0.96, false, 1", "0.1, true, 2", "0, false, 1"})
    void clock_thatRunsSlow_isReconnectedAtMostTwiceAndThenTrusted(double rate, boolean randomOrigins, int expected) {
        clockRate = rate;
        randomOrigin = randomOrigins;
        play(3600);
        assertThat(reconnects).isEqualTo(expected);
        assertThat(lateness.delayNanos()).isLessThan(100 * MILLI);
    }

    @Test
    void link_thatSlowsAfterAWrongClockWasMended_isNoticedAgain() {
        clockRate = 0.5;
        play(60);
        clockRate = 1;
        play(180);
        linkRate = 0.8;
        play(120);
        assertThat(worstTrueDelay).isLessThan(4 * SECOND);
    }

    @Test
    void stall_thenABurst_isLateAndThenLiveWithNoReconnect() {
        play(10);
        linkRate = 4;
        linkFreeAt += 4 * SECOND;
        lateness.onPicture(Units.of(Role.REFERENCE, (long) cameraTicks, linkFreeAt, 1, false, () -> {}), linkFreeAt);
        assertThat(lateness.delayNanos()).isBetween(3800 * MILLI, 4100 * MILLI);
        play(3);
        assertThat(lateness.delayNanos()).isLessThan(200 * MILLI);
        assertThat(reconnects).isZero();
    }

    @Test
    void camera_whoseClockPausesAgainAndAgain_neverEarnsAnAllowance() {
        randomOrigin = true;
        for (int pause = 1; pause <= 5; pause++) {
            play(10);
            frame += 75;
            play(10);
            assertThat(reconnects).isEqualTo(pause);
        }
    }

    @ParameterizedTest
    @CsvSource({"1.5, 0.67, 100", "3, 0.67, 100", "11.25, 0.8, 100", "3, 100, 0.67"})
    void clock_thatRunsFast_hidesNoBacklog(double rate, double link, double sender) {
        clockRate = rate;
        play(10);
        linkRate = link;
        senderRate = sender;

        play(300);

        assertThat(reconnects).isGreaterThan(5);
        assertThat(worstTrueDelayIfLive).isLessThan(4 * SECOND);
    }

    @Test
    void clock_thatRanFastAndIsMended_causesNoReconnect() {
        clockRate = 1.5;
        play(20);
        assertThat(lateness.isClockWrong()).isTrue();
        clockRate = 1;

        play(20);

        assertThat(lateness.isClockWrong()).isFalse();
        assertThat(reconnects).isZero();
        assertThat(lateness.delayNanos()).isLessThan(20 * MILLI);
    }
}
