package dev.camwall.protocol.mjpeg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.Track;
import dev.camwall.media.stream.Transit;
import dev.camwall.protocol.testing.Images;
import dev.camwall.protocol.testing.RecordingListener;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MjpegParserTest {
    private static final String FIRST = Images.jpeg(1);
    private static final String SECOND = Images.jpegWithThumbnail(2);
    private static final String THIRD = Images.progressiveJpeg(3);

    @Property(tries = 200, seed = "1")
    void feed_anySplit_givesTheSamePictures(@ForAll long seed, @ForAll boolean multipart) {
        Random random = new Random(seed);
        int largest = 1 << random.nextInt(13);
        String cut = FIRST.substring(0, FIRST.length() - 1 - random.nextInt(200));
        String body = Stream.of(FIRST, cut, SECOND, THIRD)
                .map(each -> multipart ? Images.part(each) : each)
                .collect(Collectors.joining());
        try (Reading reading = new Reading()) {
            reading.feedInPieces(body, () -> 1 + random.nextInt(largest));
            reading.assertPictures(FIRST, SECOND, THIRD);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--myboundary\r\nContent-Type: image/jpeg\r\n\r\n@\r\n--myboundary\r\nContent-Type: image/jpeg\r\n\r\n@",
                "\r\n--b\r\n--b\r\n\r\n@\r\n\r\n--b\r\n--b\r\n\r\n@",
                "Content-Type: image/jpeg\r\n\r\n@\r\n--b\r\nContent-Type: image/jpeg\r\n\r\n@",
                "--b\nContent-Length: 7\n\n@--b\nContent-Length: 99999999999\n\n@",
                "plain\r\n\r\n@\0\0\0\r\nplain\r\n\r\n@",
                "--b\r\n\r\n@\r\n--b\r\nContent-Type: audio/basic\r\n\r\n\377\330\1\377\377\r\n--b\r\n\r\n@"
            })
    void feed_oddBoundariesAndLengths_givesEachPictureAtItsLastByte(String layout) {
        try (Reading reading = new Reading()) {
            reading.feed(layout.replace("@", SECOND));
            reading.assertPictures(SECOND, SECOND);
            assertThat(reading.heard.lost).hasValue(0);
            assertThat(reading.heard.tracks).containsExactly(new Track(Codec.MJPEG, 90_000));
        }
    }

    @Test
    void feed_partCutAtAnyByte_dropsItAndKeepsTheNext() {
        for (int length = 4; length < SECOND.length(); length++) {
            try (Reading reading = new Reading()) {
                reading.feed(Images.part(SECOND.substring(0, length)) + Images.part(FIRST));
                reading.assertPictures(FIRST);
                assertThat(reading.heard.units.get(0).afterLoss()).isTrue();
            }
        }
    }

    @Test
    void feed_damageBeforeTheThumbnail_doesNotShowTheThumbnail() {
        try (Reading reading = new Reading()) {
            reading.feed(Images.part("\377\330junk" + SECOND.substring(2)) + Images.part(FIRST));
            reading.assertPictures(FIRST);
        }
    }

    @Test
    void feed_noHuffmanTablesAndRestartMarkers_passesUnchanged() {
        int scan = FIRST.indexOf("\377\332");
        String picture = FIRST.substring(0, FIRST.indexOf("\377\304")) + FIRST.substring(scan, scan + 14)
                + "a\377\0\377\320b\377\377\331";
        try (Reading reading = new Reading()) {
            reading.feed(picture);
            reading.assertPictures(picture);
        }
    }

    @Test
    void feed_firstOnly_passesOverThePreviewsThatFollow() {
        try (Reading reading = new Reading(pictures -> new MjpegParser(pictures, true))) {
            reading.feed(FIRST + THIRD);
            reading.assertPictures(FIRST);
        }
    }

    @Test
    void feed_pictureInPieces_arrivesWithItsFirstByte() {
        try (Reading reading = new Reading()) {
            for (String piece : List.of("--b\r\n\r\n", FIRST.substring(0, 1), FIRST.substring(1))) {
                reading.nanos += 10;
                reading.feed(piece);
            }
            assertThat(reading.heard.units)
                    .extracting(RecordingListener.Unit::arrivalNanos)
                    .containsExactly(20L);
        }
    }

    @Test
    void feed_stampedPicturesOnTwoConnections_areTimedOnOneClock() {
        List<Long> ticks = new ArrayList<>();
        for (String stamp : List.of("1700000000.5", "1700000012.0")) {
            try (Reading reading = new Reading()) {
                reading.feed("--b\r\nX-Timestamp: " + stamp + "\r\n\r\n" + FIRST + "\r\n");
                ticks.add(reading.heard.units.get(0).timestamp());
            }
        }
        assertThat((int) (ticks.get(1) - ticks.get(0))).isEqualTo(11_500 * 90);
    }

    /** Each of ten pictures is read in the same pieces: the pause before each in milliseconds, and its per cent. */
    @ParameterizedTest
    @CsvSource({
        "a fast link, 40:100, 0",
        "a link that is nine tenths full, 2:20 1:5 1:5 1:5 1:5 1:5 1:5 1:5 1:5 1:5 1:5 1:5 1:5 1:5 1:5 1:5 1:5, 0",
        "a sender that holds back each picture's end, 0:90 40:10, 0",
        "a full link, 0:10 20:30 20:30 20:30, 9",
        "a full link whose packets end with the picture, 12:20 12:20 12:20 12:20 12:20, 9"
    })
    void feed_overThisLink_tellsWhichPicturesWereQueued(String link, String pieces, int queued) {
        String part = "--b\r\n\r\n" + FIRST;
        try (Reading reading = new Reading()) {
            for (int picture = 0; picture < 10; picture++) {
                int percent = 0;
                for (String piece : List.of(pieces.split(" "))) {
                    int from = part.length() * percent / 100;
                    percent += Integer.parseInt(piece.substring(piece.indexOf(':') + 1));
                    reading.nanos += 1_000_000L * Integer.parseInt(piece.substring(0, piece.indexOf(':')));
                    reading.feed(part.substring(from, part.length() * percent / 100));
                }
                reading.feed("\r\n");
            }
            assertThat(reading.heard.transits)
                    .hasSize(10)
                    .noneMatch(Transit::stamped)
                    .filteredOn(Transit::queued)
                    .as(link)
                    .hasSize(queued);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "none none none, 0 100 200",
        "1700000000.990000 1700000001.03 1700000001.070000000, 0 40 80",
        "0.000000 0.000000 0.000000, 0 100 200",
        "500.0 20.0 20.04, 0 100 140",
        "5.0 905.0 905.04, 0 100 140",
        "5.0 none 5.08, 0 100 200"
    })
    void feed_picturesEvery100Millis_areTimedBySoundStampsElseByArrival(String stamps, String millis) {
        try (Reading reading = new Reading()) {
            for (String stamp : List.of(stamps.split(" "))) {
                reading.feed("--b\r\nX-Timestamp: " + stamp + "\r\n\r\n" + FIRST + "\r\n");
                reading.nanos += 100_000_000;
            }
            long first = reading.heard.units.get(0).timestamp();
            assertThat(reading.heard.units)
                    .extracting(unit -> Long.toString((unit.timestamp() - first) / 90))
                    .containsExactly(millis.split(" "));
        }
    }

    @Test
    void feed_forDays_neverWrapsItsTime() {
        try (Reading reading = new Reading()) {
            for (int hour = 0; hour <= 48; hour++) {
                reading.nanos = TimeUnit.HOURS.toNanos(hour);
                reading.feed(FIRST);
            }
            assertThat(reading.heard.units.get(48).timestamp()).isEqualTo(48L * 3600 * 90_000);
        }
    }

    @Test
    void feed_hugeDimensions_isRefusedBeforeTheScan() {
        int frame = FIRST.indexOf("\377\300");
        String head = FIRST.substring(0, frame + 5) + "\60\0\50\0"
                + FIRST.substring(frame + 9, FIRST.indexOf("\377\332") + 14);
        assertRefused(head, "a picture of 10240x12288");
    }

    @Test
    void feed_endlessScan_isRefusedAt16MiB() {
        assertRefused(FIRST.substring(0, FIRST.length() - 2) + "x".repeat(16 << 20), "larger than 16 MiB");
    }

    @Test
    void feed_everyPictureCutShort_givesUp() {
        assertRefused(Images.part(FIRST.substring(0, 700)).repeat(31), "30 pictures in a row");
    }

    private static void assertRefused(String body, String words) {
        try (Reading reading = new Reading()) {
            assertThatThrownBy(() -> reading.feed(body))
                    .isInstanceOf(FaultException.class)
                    .hasMessageContaining(words);
            reading.assertPictures();
        }
    }
}
