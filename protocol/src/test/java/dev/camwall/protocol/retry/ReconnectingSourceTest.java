package dev.camwall.protocol.retry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.testing.RecordingListener;
import io.netty.channel.embedded.EmbeddedChannel;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReconnectingSourceTest {
    private static final Track TRACK = new Track(Codec.H264, 90_000);

    /** Its loop is a timer that moves only when told to. */
    private final EmbeddedChannel timer = new EmbeddedChannel();

    private final RecordingListener heard = new RecordingListener();
    private final List<StreamListener> opened = new ArrayList<>();
    private final CompletableFuture<Void> innerClosed = new CompletableFuture<>();
    private final StreamSource inner = listener -> {
        opened.add(listener);
        return () -> innerClosed;
    };

    private long nanos;

    @BeforeEach
    void stopTime() {
        timer.freezeTime();
    }

    @Test
    void fault_againAndAgain_backsOffWithJitterUpToThreeSeconds() {
        open(inner);
        List<Long> waits =
                Stream.generate(() -> millisToRetry(Cause.REFUSED)).limit(80).toList();
        assertThat(waits.get(0)).isBetween(200L, 300L);
        assertThat(waits.subList(0, 4)).isSorted();
        assertThat(waits.subList(4, 80)).allMatch(wait -> wait >= 1850 && wait <= 3000);
        assertThat(waits.subList(4, 80).stream().distinct()).hasSizeGreaterThan(3);
        assertThat(heard.faults).hasSize(80);
    }

    @ParameterizedTest
    @EnumSource(names = {"WRONG_PASSWORD", "OVER_LIMIT", "DEVICE_FULL", "NO_SUCH_STREAM", "UNSUPPORTED_CODEC"})
    void fault_thatWillNotMendSoon_waitsLonger(Cause cause) {
        open(inner);
        assertThat(millisToRetry(cause)).isBetween(1400L, 2000L);
        assertThat(millisToRetry(cause)).isBetween(2800L, 4000L);
        assertThat(millisToRetry(cause)).isBetween(2800L, 4000L);
        assertThat(millisToRetry(cause)).isBetween(2800L, 4000L);
    }

    @ParameterizedTest
    @EnumSource(names = "NOT_LIVE", mode = EnumSource.Mode.EXCLUDE)
    void fault_afterAnAttemptThatTimedOut_onlyPausesWithJitter(Cause cause) {
        open(inner);
        List<Long> waits = Stream.generate(() -> {
                    nanos += TimeUnit.SECONDS.toNanos(5);
                    return millisToRetry(cause);
                })
                .limit(20)
                .toList();
        assertThat(waits).allMatch(wait -> wait >= 120 && wait <= 300);
        assertThat(waits.stream().distinct()).hasSizeGreaterThan(5);
    }

    @Test
    void recording_thatIsNotLive_isAskedForOnlyEveryFewSeconds() {
        open(inner);
        assertThat(millisToRetry(Cause.NOT_LIVE)).isBetween(2500L, 4000L);
        assertThat(millisToRetry(Cause.NOT_LIVE)).isBetween(5300L, 8000L);
        assertThat(millisToRetry(Cause.NOT_LIVE)).isBetween(6700L, 10_000L);
    }

    @Test
    void backoff_afterPictures_resetsOnlyIfTheyLasted() {
        open(inner);
        for (int i = 0; i < 5; i++) {
            millisToRetry(Cause.REFUSED);
        }
        deliverFor(2);
        assertThat(millisToRetry(Cause.DISCONNECTED)).isGreaterThan(2000);
        deliverFor(10);
        assertThat(millisToRetry(Cause.DISCONNECTED)).isLessThanOrEqualTo(300);
        assertThat(heard.tracks).hasSize(2);
        assertThat(heard.units).hasSize(4);
        assertThat(heard.bytes).hasValue(14);
        assertThat(heard.lost).hasValue(6);
    }

    @Test
    void promptCamera_fallsSilent_getsFiveShortTriesAndThenTheTimeToWake() {
        open(inner);
        deliverFor(10);
        millisToRetry(Cause.NO_ANSWER);
        passSeconds(28);
        assertThat(opened).hasSize(7);
        assertThat(heard.faults).hasSize(6).last().hasFieldOrPropertyWithValue("detail", "no video within 5 s");
        passSeconds(60);
        assertThat(opened).hasSize(7);

        deliverFor(10);
        millisToRetry(Cause.NO_ANSWER);
        passSeconds(60);
        assertThat(opened).as("once it has been slow to wake").hasSize(8);
    }

    @Test
    void promptCamera_hangsUp_getsTheTimeToWake() {
        open(inner);
        deliverFor(10);
        millisToRetry(Cause.DISCONNECTED);
        passSeconds(60);
        assertThat(opened).hasSize(2);
    }

    @Test
    void shortTry_thatBringsVideo_playsOn() {
        open(inner);
        deliverFor(10);
        millisToRetry(Cause.NO_ANSWER);
        deliverFor(10);
        passSeconds(60);
        assertThat(heard.faults).hasSize(1);
    }

    private void passSeconds(int seconds) {
        for (int step = 0; step < 10 * seconds; step++) {
            nanos += TimeUnit.MILLISECONDS.toNanos(100);
            timer.advanceTimeBy(100, TimeUnit.MILLISECONDS);
            timer.runPendingTasks();
        }
    }

    @Test
    void close_whileWaiting_triesNoMore() {
        StreamSource.Connection connection = open(inner);
        opened.get(0).onFault(new StreamFault(Cause.REFUSED, ""));
        CompletableFuture<Void> closed = connection.close();
        timer.advanceTimeBy(1, TimeUnit.HOURS);
        timer.runPendingTasks();
        assertThat(opened).hasSize(1);
        assertThat(closed).isNotDone();
        innerClosed.complete(null);
        assertThat(closed).isCompleted();
    }

    @Test
    void open_sourceFaultsBeforeItReturns_stillRetries() {
        open(listener -> {
            listener.onFault(new StreamFault(Cause.REFUSED, ""));
            return inner.open(listener);
        });
        timer.advanceTimeBy(300, TimeUnit.MILLISECONDS);
        timer.runPendingTasks();
        assertThat(opened).hasSize(2);
    }

    private StreamSource.Connection open(StreamSource source) {
        return new ReconnectingSource(source, timer.eventLoop(), new Random(1), () -> nanos).open(heard);
    }

    private void deliverFor(int seconds) {
        StreamListener latest = opened.get(opened.size() - 1);
        latest.onPlaying(TRACK);
        latest.onBytes(7);
        latest.onPacketsLost(3);
        for (long nanos : new long[] {0, TimeUnit.SECONDS.toNanos(seconds)}) {
            latest.onAccessUnit(new AccessUnit(
                    TRACK, AccessUnit.Role.KEY, 0, nanos, false, ByteBuffer.allocateDirect(1), () -> {}));
        }
    }

    private long millisToRetry(Cause cause) {
        int before = opened.size();
        opened.get(before - 1).onFault(new StreamFault(cause, ""));
        long millis = 0;
        int step = 10;
        while (opened.size() == before && millis < TimeUnit.HOURS.toMillis(1)) {
            millis += step;
            timer.advanceTimeBy(step, TimeUnit.MILLISECONDS);
            timer.runPendingTasks();
        }
        return millis;
    }
}
