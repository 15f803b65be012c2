package dev.camwall.client.camera.feed;

import static dev.camwall.client.Units.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PaceTest {
    private final Pace pace = new Pace();

    @ParameterizedTest
    @CsvSource({
        "a slow camera, 0 3000 6000 9000, 3000",
        "one stall, 0 40 80 120 4000, 40",
        "bursts, 0 1 2 3000 3001 3002 6000, 1",
        "a slow camera that opens with a burst, 0 1 2 3 5003 10003 15003, 5000"
    })
    void usualGap_ofTheseArrivals_isTheCamerasOwn(String what, String arrivals, long gap) {
        for (String arrival : arrivals.split(" ")) {
            pace.onPicture(Long.parseLong(arrival), 0);
        }
        assertThat(pace.usualGapNanos()).as(what).isEqualTo(gap);
    }

    @ParameterizedTest
    @CsvSource({"1500, 1500, 1500", "3500, 3500, 2000", "60000, 3500, 58500"})
    void usualGap_ofStills_countsNoMoreThanTwoSecondsOfEachDownload(long gapMillis, long downloadMillis, long usual) {
        for (int still = 0; still < 4; still++) {
            pace.onPicture(still * gapMillis * MILLI, downloadMillis * MILLI);
        }
        assertThat(pace.usualGapNanos()).isEqualTo(usual * MILLI);
    }

    @Test
    void usualGap_withOnePictureOnEachConnection_staysUnknown() {
        for (long arrival = 0; arrival < 50_000; arrival += 5000) {
            pace.onNewConnection();
            pace.onPicture(arrival, 0);
        }
        assertThat(pace.usualGapNanos()).isZero();
    }
}
