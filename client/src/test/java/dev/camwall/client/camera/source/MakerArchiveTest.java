package dev.camwall.client.camera.source;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.StreamFault.Cause;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MakerArchiveTest extends OnvifSite {
    private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");
    private static final Instant NOON = Instant.parse("2025-07-01T12:00:00Z");

    /** Berlin's clocks go from 03:00 back to 02:00. */
    private static final Instant AUTUMN = Instant.parse("2025-10-26T01:00:00Z");

    private static final String RIGHT_CLOCK = ", offset: 0s";

    private MakerMock mock;

    @BeforeEach
    void startMock() throws IOException {
        mock = new MakerMock();
        mock.zone = BERLIN;
    }

    @AfterEach
    void closeMock() throws IOException {
        mock.close();
    }

    private Archive archive(String kind, String keys) throws Exception {
        String path = kind.equals("dahua") ? "/cam/realmonitor?channel=2&subtype=1" : "/Streaming/Channels/202";
        String zone = kind.equals("dahua") || mock.localAsUtc ? ", time_zone: Europe/Berlin" : "";
        return sources.archive(camera(
                        "url: '" + mock.rtspUrl() + path + "', username: admin, password: secret, archive: {kind: "
                                + kind + ", url: '" + mock.webUrl() + "'" + zone + keys + "}"))
                .orElseThrow();
    }

    private static Span span(Instant origin, long fromSeconds, long toSeconds) {
        return new Span(origin.plusSeconds(fromSeconds), origin.plusSeconds(toSeconds));
    }

    private static Instant trueTimeOf(WholeRead.Picture picture) {
        return Instant.ofEpochMilli(
                Long.parseLong(picture.bytes().substring(picture.bytes().length() - 13)));
    }

    private static void assertShows(WholeRead read, Span... spans) {
        List<Instant> expected = Stream.of(spans)
                .flatMap(span ->
                        Stream.iterate(span.start(), span::contains, time -> time.plusMillis(MakerMock.FRAME_MILLIS)))
                .toList();
        assertThat(read.fault()).isNull();
        assertThat(read.pictures()).extracting(MakerArchiveTest::trueTimeOf).isEqualTo(expected);
        assertThat(read.pictures()).extracting(WholeRead.Picture::taken).isEqualTo(expected);
        assertThat(read.takes()).isEqualTo(Stream.of(spans).map(Span::start).toList());
    }

    @ParameterizedTest
    @CsvSource({"hikvision, false", "hikvision, true", "dahua, false"})
    void spans_overSeveralPages_areAllFound(String kind, boolean localAsUtc) throws Exception {
        mock.localAsUtc = localAsUtc;
        mock.wantsBraces = localAsUtc;
        IntStream.range(0, 130).forEach(minute -> mock.files.add(span(NOON, 60L * minute, 60L * minute + 20)));
        Archive archive = archive(kind, RIGHT_CLOCK);

        assertThat(archive.spans(span(NOON, -60, 9000)).get()).isEqualTo(mock.files);
        assertThat(archive.spans(span(NOON, -600, -60)).get()).isEmpty();
        assertThat(WholeRead.of(archive, NOON.minusSeconds(600), NOON.minusSeconds(60)))
                .isEqualTo(new WholeRead(List.of(), null));
        assertThat(mock.openFinders).hasValue(0);
    }

    @ParameterizedTest
    @CsvSource({"hikvision, false", "hikvision, true", "dahua, false"})
    void read_overAGapAndAHangUp_givesEachPictureOnceWithItsTime(String kind, boolean localAsUtc) throws Exception {
        mock.localAsUtc = localAsUtc;
        mock.files.addAll(List.of(span(NOON, 0, 10), span(NOON, 10, 20), span(NOON, 7200, 7300)));
        mock.hangUpAfter = 27;

        WholeRead read = WholeRead.of(archive(kind, RIGHT_CLOCK), NOON.plusMillis(3500), NOON.plusSeconds(7205));

        assertShows(read, span(NOON, 2, 20), span(NOON, 7200, 7205));
    }

    @ParameterizedTest
    @ValueSource(strings = {"hikvision", "dahua"})
    void read_inAProgramStream_givesEachPictureWithItsTime(String kind) throws Exception {
        mock.programStream = true;
        mock.files.addAll(List.of(span(NOON, 0, 10), span(NOON, 7200, 7220)));

        WholeRead read = WholeRead.of(archive(kind, RIGHT_CLOCK), NOON.plusMillis(3500), NOON.plusSeconds(7205));

        assertThat(read.fault()).isNull();
        assertThat(read.takes()).containsExactly(NOON.plusSeconds(2), NOON.plusSeconds(7200));
        assertThat(read.pictures())
                .hasSize(39 + 25)
                .allSatisfy(picture -> assertThat(picture.taken()).isEqualTo(trueTimeOf(picture)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"hikvision", "dahua"})
    void read_onAWrongClock_isByThisComputersTime(String kind) throws Exception {
        mock.clockOffset = Duration.ofSeconds(-397);
        mock.files.add(span(NOON, -1000, 1000));
        Archive archive = archive(kind, "");

        WholeRead read = WholeRead.of(archive, NOON, NOON.plusSeconds(4));

        // The measurement is as good as the round trip, which a loaded machine makes long.
        Duration tolerance = Duration.ofSeconds(5);
        assertThat(archive.clockOffset().orElseThrow()).isCloseTo(mock.clockOffset, tolerance);
        assertThat(read.pictures())
                .isNotEmpty()
                .allSatisfy(picture -> assertThat(picture.taken()).isCloseTo(trueTimeOf(picture), within(tolerance)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-05:00", "-04:00"})
    void hikvision_thatLeavesSummerTimeOutOfItsOffset_hasARightClock(String offset) throws Exception {
        mock.zone = ZoneOffset.ofHours(-4);
        mock.afterLocalTime =
                offset + "</localTime><timeZone>CST+5:00:00DST01:00:00,M3.2.0/02:00:00,M11.1.0/02:00:00</timeZone>";
        Archive archive = archive("hikvision", "");

        archive.spans(span(NOON, 0, 10)).get();

        assertThat(archive.clockOffset()).contains(Duration.ZERO);
    }

    @Test
    void read_whereTheRecorderStartsAtAnotherTime_showsNothing() throws Exception {
        mock.files.add(span(NOON, 0, 1000));
        mock.missesBy = Duration.ofSeconds(400);

        WholeRead read = WholeRead.of(archive("hikvision", RIGHT_CLOCK), NOON, NOON.plusSeconds(4));

        assertThat(read.pictures()).isEmpty();
        assertThat(read.fault().detail()).contains("another time");
    }

    @Test
    void dahua_inTheRepeatedHour_tellsThePassesApartOrSaysThatItCannot() throws Exception {
        mock.files.addAll(List.of(span(AUTUMN, -3000, -2400), span(AUTUMN, -600, -300), span(AUTUMN, 600, 1200)));
        Archive archive = archive("dahua", RIGHT_CLOCK);

        assertThat(archive.spans(span(AUTUMN, -7200, 7200)).get()).isEqualTo(mock.files);
        assertThat(archive.spans(span(AUTUMN, 0, 900)).get()).containsExactly(span(AUTUMN, 600, 900));
        assertShows(
                WholeRead.of(archive, AUTUMN.minusSeconds(2900), AUTUMN.minusSeconds(2896)),
                span(AUTUMN, -2900, -2896));
        assertShows(WholeRead.of(archive, AUTUMN.plusSeconds(700), AUTUMN.plusSeconds(704)), span(AUTUMN, 700, 704));

        mock.ignoresRange = true;
        WholeRead doubtful = WholeRead.of(archive, AUTUMN.plusSeconds(700), AUTUMN.plusSeconds(704));
        assertThat(doubtful.pictures()).isEmpty();
        assertThat(doubtful.fault().detail()).contains("the clocks went back");
    }

    @ParameterizedTest
    @CsvSource({"hikvision, 453", "dahua, 503"})
    void read_withNoSessionFree_saysSoAfterOneTry(String kind, int status) throws Exception {
        mock.files.add(span(NOON, 0, 10));
        mock.describeStatus = status;

        WholeRead read = WholeRead.of(archive(kind, RIGHT_CLOCK), NOON, NOON.plusSeconds(5));

        assertThat(read.fault().cause()).isEqualTo(Cause.DEVICE_FULL);
        assertThat(mock.requests)
                .filteredOn(request -> request.startsWith("DESCRIBE"))
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hikvision", "dahua"})
    void read_withAWrongPassword_risksTwoLoginsInAll(String kind) throws Exception {
        Archive archive = archive(kind, ", username: admin, password: wrong");

        for (int seek = 0; seek < 6; seek++) {
            assertThat(WholeRead.of(archive, NOON, NOON.plusSeconds(5)).fault().cause())
                    .isEqualTo(Cause.WRONG_PASSWORD);
        }

        assertThat(mock.refusedLogins).hasValueBetween(1, 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hikvision", "dahua"})
    void read_forACameraElsewhere_playsOnThePortThatTheRecorderTells(String kind) throws Exception {
        mock.zone = ZoneOffset.UTC;
        mock.files.add(span(NOON, 0, 10));
        String keys =
                "kind: " + kind + ", url: '" + mock.webUrl() + "', username: admin, password: secret, time_zone: UTC";
        Archive archive = sources.archive(
                        camera("url: 'pattern:bars', archive: {" + keys + ", channel: 2" + RIGHT_CLOCK + "}"))
                .orElseThrow();

        assertShows(WholeRead.of(archive, NOON, NOON.plusSeconds(4)), span(NOON, 0, 4));
        assertThatThrownBy(() -> camera("url: 'rtsp://camera.example/Streaming/Channels/101', archive: {" + keys + "}"))
                .hasMessageContaining("needs a 'channel'");
    }

    @ParameterizedTest
    @CsvSource({"hikvision, ContentMgmt/search", "dahua, findNextFile"})
    void spans_cancelledOnTheFirstPage_askForNoMoreAndFreeTheirTurn(String kind, String page) throws Exception {
        IntStream.range(0, 130).forEach(minute -> mock.files.add(span(NOON, 60L * minute, 60L * minute + 20)));
        Archive archive = archive(kind, RIGHT_CLOCK + ", sessions: 1");
        CompletableFuture<Future<?>> search = new CompletableFuture<>();
        CompletableFuture<Boolean> cancelled = new CompletableFuture<>();
        mock.beforeReply = request -> {
            if (request.contains(page)) {
                cancelled.complete(search.join().cancel(false));
            }
        };
        search.complete(archive.spans(span(NOON, 0, 9000)));
        assertThat(cancelled.get()).isTrue();

        assertThat(archive.spans(span(NOON, -600, -60)).get()).isEmpty();

        eventually(() -> assertThat(mock.openFinders).hasValue(0));
        // Hikvision's second search is a page too.
        assertThat(mock.requests).filteredOn(request -> request.contains(page)).hasSize(kind.equals("dahua") ? 1 : 2);
    }

    @Test
    void spans_onARecorderThatRepeatsItsFirstPage_fail() throws Exception {
        IntStream.range(0, 50).forEach(minute -> mock.files.add(span(NOON, 60L * minute, 60L * minute + 20)));
        mock.ignoresPosition = true;

        assertThatThrownBy(archive("hikvision", RIGHT_CLOCK).spans(span(NOON, 0, 9000))::get)
                .hasMessageContaining("does not list them");
    }
}
