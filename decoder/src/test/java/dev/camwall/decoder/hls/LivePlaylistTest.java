package dev.camwall.decoder.hls;

import static dev.camwall.decoder.hls.ModelEncoder.EPOCH;
import static dev.camwall.decoder.hls.ModelEncoder.SECOND;
import static dev.camwall.decoder.hls.ModelEncoder.SEGMENT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.decoder.fetch.DownloadBody;
import dev.camwall.media.stream.WebClient;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Connections to a model encoder, in which the true time of every segment is known. */
class LivePlaylistTest {
    private static final String URL = "http://relay.test/live.m3u8";

    private record Fetched(long trueStartNanos, long fetchedNanos, SegmentTimes times) {
        long overstatedNanos() {
            return trueStartNanos - times.takenNanos();
        }
    }

    private final ModelEncoder encoder = new ModelEncoder();
    private final PlaylistHistory history = new PlaylistHistory();

    /** One connection, which lasts that long. */
    private List<Fetched> connect(long seconds) {
        long end = encoder.nanos + seconds * SECOND;
        LivePlaylist.Clocks clocks =
                new LivePlaylist.Clocks(() -> encoder.nanos, () -> EPOCH.plusNanos(encoder.nanos), until -> {
                    encoder.nanos = Math.min(end, Math.max(encoder.nanos, until));
                    if (encoder.nanos == end) {
                        throw new CancellationException();
                    }
                });
        DownloadBody first = new DownloadBody(encoder.get(URL, 0, WebClient.TO_THE_END));
        LivePlaylist playlist = new LivePlaylist(encoder, URL, first, encoder.nanos, history, clocks);
        List<Fetched> fetched = new ArrayList<>();
        try {
            while (true) {
                readToBreak(playlist, fetched);
            }
        } catch (CancellationException over) {
            return fetched;
        }
    }

    private void readToBreak(LivePlaylist playlist, List<Fetched> fetched) {
        try (SegmentStream stream = playlist.open()) {
            ByteBuffer start = ByteBuffer.allocate(Long.BYTES);
            for (long position = 0; stream.read(start) >= 0; position++) {
                if (!start.hasRemaining()) {
                    fetched.add(new Fetched(start.clear().getLong(0), encoder.nanos, stream.timesAt(position)));
                }
            }
        }
    }

    private static void assertEvenAndInTime(List<Fetched> fetched) {
        assertThat(fetched).hasSizeGreaterThan(2).allSatisfy(each -> {
            assertThat(each.fetchedNanos).isLessThanOrEqualTo(each.times.dueNanos());
            assertThat(each.overstatedNanos()).isBetween(0L, SEGMENT);
            assertThat(each.times.senderDelayNanos()).isZero();
        });
        for (int i = 1; i < fetched.size(); i++) {
            assertThat(fetched.get(i).trueStartNanos - fetched.get(i - 1).trueStartNanos)
                    .isEqualTo(SEGMENT);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 700, 1999})
    void runningEncoder_inAnyPhase_isPlayedEvenlyAndNeverThoughtYounger(int phaseMillis) {
        encoder.nanos = 100 * SECOND + phaseMillis * 1_000_000L;
        long connected = encoder.nanos;
        List<Fetched> fetched = connect(60);
        assertEvenAndInTime(fetched);
        assertThat(fetched.get(0).times.dueNanos() - connected).isLessThan(3 * SECOND);
        assertThat(fetched.stream().map(each -> each.times.dueNanos() - each.trueStartNanos))
                .containsOnly(fetched.get(0).times.dueNanos() - fetched.get(0).trueStartNanos);
    }

    @Test
    void target_longerThanAllThatIsListed_losesNoSegment() {
        encoder.targetSeconds = 15;
        assertThat(connect(60))
                .extracting(each -> each.trueStartNanos / SEGMENT)
                .containsSequence(LongStream.range(50, 75).boxed().toList());
    }

    @Test
    void reload_waitsATargetDurationAfterAChangeAndHalfOfOneOtherwise() {
        encoder.stopNanos = 104 * SECOND;
        connect(9);
        List<Long> loads = encoder.loadsNanos;
        assertThat(IntStream.range(1, loads.size()).mapToObj(i -> loads.get(i) - loads.get(i - 1)))
                .containsExactly(2 * SECOND, 2 * SECOND, 2 * SECOND, SECOND, SECOND);
    }

    @ParameterizedTest
    @CsvSource({"false, 0", "true, 0", "true, -3600", "true, 3600"})
    void deadEncoder_atFirstSight_givesNothing(boolean dated, long senderClockErrorSeconds) {
        encoder.stopNanos = 90 * SECOND;
        encoder.serverClockErrorNanos = senderClockErrorSeconds * SECOND;
        encoder.dateOf = start -> dated ? start + encoder.serverClockErrorNanos : null;
        assertThat(connect(20)).isEmpty();
        assertThat(connect(20)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2, 6, 30})
    void killedEncoder_alsoBehindACache_isNotReplayedByLaterConnections(int cacheSeconds) {
        encoder.stopNanos = 110 * SECOND;
        assertThat(connect(16)).last().extracting(Fetched::trueStartNanos).isEqualTo(108 * SECOND);
        encoder.cacheNanos = cacheSeconds * SECOND;
        for (int again = 0; again < 5; again++) {
            assertThat(connect(6)).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {116, 140})
    void encoder_thatRanOnAndDiedBetweenTwoConnections_givesNothing(int diedSeconds) {
        connect(10);
        encoder.stopNanos = diedSeconds * SECOND;
        encoder.nanos = 160 * SECOND;
        assertThat(connect(20)).isEmpty();
    }

    @Test
    void deadEncoder_thatGoesOnLater_isPlayedFromItsNewSegmentsOnly() {
        encoder.stopNanos = 90 * SECOND;
        connect(30);
        encoder.startNanos = 40 * SECOND;
        encoder.stopNanos = Long.MAX_VALUE;
        assertThat(connect(10)).first().extracting(Fetched::trueStartNanos).isEqualTo(130 * SECOND);
    }

    /** The sequence falls far, falls a little, or comes back to the same numbers with new content. */
    @ParameterizedTest
    @CsvSource({"100, 3", "6, 3", "6, 17"})
    void restartedEncoder_isPlayedAgain(int ranSeconds, int restartedSecondsAgo) {
        encoder.startNanos = (100 - ranSeconds) * SECOND;
        encoder.stopNanos = 110 * SECOND;
        connect(40);
        encoder.startNanos = encoder.nanos - restartedSecondsAgo * SECOND;
        encoder.stopNanos = Long.MAX_VALUE;
        assertEvenAndInTime(connect(12));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3600})
    void freshDate_byTheServersClock_isPlayedWithNoWaitForAReload(long senderClockErrorSeconds) {
        encoder.serverClockErrorNanos = senderClockErrorSeconds * SECOND;
        encoder.dateOf = start -> start + encoder.serverClockErrorNanos;
        assertThat(connect(1))
                .isNotEmpty()
                .allSatisfy(each -> assertThat(each.overstatedNanos()).isBetween(-SECOND, SECOND));
    }

    @Test
    void oldDate_fromAServerWhoseClockIsRight_isThePicturesAge() {
        encoder.dateOf = start -> start - 30 * SECOND;
        assertThat(connect(600)).isNotEmpty().allSatisfy(each -> {
            assertThat(each.overstatedNanos()).isEqualTo(30 * SECOND);
            assertThat(each.times.senderDelayNanos()).isBetween(26 * SECOND, 28 * SECOND);
        });
    }

    @ParameterizedTest
    @CsvSource({"-3600, 0", "60, 0", "0, 45"})
    void date_thatIsNotCredible_isIgnored(long dateErrorSeconds, long serverErrorSeconds) {
        encoder.serverClockErrorNanos = serverErrorSeconds * SECOND;
        encoder.dateOf = start -> start + dateErrorSeconds * SECOND;
        assertEvenAndInTime(connect(20));
    }

    @ParameterizedTest
    @CsvSource({"1000, false", "10, true"})
    void dates_thatFallBehind_areLateUnlessAClocksDriftExplainsIt(long onePartIn, boolean late) {
        encoder.dateOf = start -> start - (start - 100 * SECOND) / onePartIn;
        List<Fetched> fetched = connect(20 * onePartIn);
        assertThat(fetched.get(fetched.size() - 1).times.senderDelayNanos() > 0).isEqualTo(late);
    }

    @Test
    void download_thatBreaksOff_goesOnOnceFromTheSameByte() {
        encoder.dateOf = start -> start;
        encoder.breaks = 1;
        assertEvenAndInTime(connect(10));
        encoder.breaks = 2;
        assertThatThrownBy(() -> connect(10)).hasMessageContaining("cut off");
    }
}
