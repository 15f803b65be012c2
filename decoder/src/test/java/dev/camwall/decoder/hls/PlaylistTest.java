package dev.camwall.decoder.hls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlaylistTest {
    private static Playlist of(String lines) {
        return new Playlist("http://relay.test/", "#EXTM3U\n" + lines.replace('|', '\n'), 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2030-01-01T00:00:00.500Z", "2030-01-01T02:00:00.5+0200", "2029-12-31T19:00:00.500-05:00"})
    void date_inAnyZone_carriesOnToTheNextDiscontinuity(String date) {
        Playlist playlist = of(
                "#EXT-X-PROGRAM-DATE-TIME:" + date + "|#EXTINF:2,|a|#EXTINF:1.5,|b|#EXT-X-DISCONTINUITY|#EXTINF:2,|c");
        assertThat(playlist.segments())
                .extracting(Segment::end)
                .containsExactly(Instant.parse("2030-01-01T00:00:02.5Z"), Instant.parse("2030-01-01T00:00:04Z"), null);
    }

    @Test
    void byteRange_withNoOffset_followsTheOneBefore() {
        assertThat(of("#EXTINF:1,|#EXT-X-BYTERANGE:10@5|a|#EXTINF:1,|#EXT-X-BYTERANGE:7|a")
                        .segments())
                .extracting(
                        each -> each.media().firstByte(), each -> each.media().endByte())
                .containsExactly(tuple(5L, 15L), tuple(15L, 22L));
    }

    @Test
    void key_withNoVector_takesTheSequenceNumberUntilItIsSwitchedOff() {
        Playlist playlist = of("#EXT-X-MEDIA-SEQUENCE:26|#EXT-X-KEY:METHOD=AES-128,URI=\"k?a,IV=0x1\"|#EXTINF:1,|a"
                + "|#EXT-X-KEY:METHOD=NONE|#EXTINF:1,|b");
        assertThat(playlist.segments())
                .extracting(each -> each.media().key())
                .containsExactly(new Segment.Key("k?a,IV=0x1", "0".repeat(30) + "1a"), null);
    }

    @ParameterizedTest
    @CsvSource({"#EXT-X-ENDLIST, true", "#EXT-X-PLAYLIST-TYPE:VOD, true", "#EXT-X-PLAYLIST-TYPE:EVENT, false"})
    void isFinished_byItsTags(String tag, boolean finished) {
        assertThat(of("#EXTINF:1,|a|" + tag).isFinished()).isEqualTo(finished);
    }

    @ParameterizedTest
    @CsvSource({"#EXT-X-TARGETDURATION:0, 500", "#EXT-X-TARGETDURATION:999999, 60000", "#EXT-X-VERSION:3, 3000"})
    void target_thatIsAbsurdOrMissing_isBounded(String tag, long millis) {
        assertThat(of(tag + "|#EXTINF:3,|a").targetNanos()).isEqualTo(millis * 1_000_000);
    }

    @ParameterizedTest
    @CsvSource({"8, 0", "8, 8", "20, 20"})
    void segments_ofUnevenLengthsWithinASteadyTarget_spanNoStall(int longest, long earlierSeconds) {
        String text = "#EXTM3U|#EXT-X-TARGETDURATION:%d|#EXTINF:2,|a|#EXTINF:2,|b|#EXTINF:2,|c|#EXTINF:%d,|d"
                .formatted(longest, longest);
        Playlist playlist = new Playlist("http://relay.test/", text.replace('|', '\n'), earlierSeconds * 1_000_000_000);
        assertThat(playlist.segments()).noneMatch(playlist::spansStall);
        assertThat(playlist.targetNanos()).isEqualTo(longest * 1_000_000_000L);
    }

    @ParameterizedTest
    @CsvSource({"31, 0, 1", "1, 1, 1", "1, 0, 31", "1, 31, 31"})
    void target_raisedByAStall_isDisregarded(int lastSeconds, long earlierSeconds, long seconds) {
        String text = "#EXTM3U|#EXT-X-TARGETDURATION:31|#EXTINF:1,|a|#EXTINF:1,|b|#EXTINF:" + lastSeconds + ",|c";
        Playlist playlist = new Playlist("http://relay.test/", text.replace('|', '\n'), earlierSeconds * 1_000_000_000);
        assertThat(playlist.targetNanos()).isEqualTo(seconds * 1_000_000_000);
        assertThat(playlist.longestNanos()).isEqualTo(1_000_000_000);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"#EXT-X-KEY:METHOD=SAMPLE-AES,URI=\"secret\"", "#EXT-X-BYTERANGE:secret", "#EXT-X-MAP:A=secret"})
    void tag_thatCannotBeUsed_isAFaultThatQuotesNothing(String tag) {
        assertThatThrownBy(() -> of(tag + "|#EXTINF:1,|a"))
                .hasMessageContaining("playlist")
                .hasMessageNotContaining("secret");
    }
}
