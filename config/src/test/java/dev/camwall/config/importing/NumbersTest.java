package dev.camwall.config.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.config.model.HostPort;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest extends Lists {
    private static final String OPENSURV = """
            essentials:
              screens:
                - &screen
                  duration: %s
                  nr_of_columns: %1$s
                  streams:
                    - url: rtsp://a.example/1
                      network_caching_ms: %1$s
                - *screen
            """;

    private static final String CAMPLAYER = """
            [DEVICE1]
            channel1_url = rtsp://a.example/1
            [SCREEN1]
            window1 = device1,channel1
            [SCREEN99999999999]
            window1 = device1,channel1
            [ADVANCED]
            showtime = %s
            buffertime = %1$s
            """;

    @ParameterizedTest
    @CsvSource({
        "99999999999999999999999,P365D",
        "1e400,P365D",
        ".inf,P365D",
        "86_400,P1D",
        "2.5,PT2.5S",
        "'2,5',PT2.5S",
        ".01,PT1S"
    })
    void read_anyDuration_isTheNearestThatATourTakes(String written, Duration every) throws Exception {
        assertThat(wall(OPENSURV.formatted(written)).screens().get(0).tour().every())
                .isEqualTo(every);
        assertThat(wall(CAMPLAYER.formatted(written)).screens().get(0).tour().every())
                .isEqualTo(every);
        assertThat(notes.contains("capped at a year")).isEqualTo(every.toDays() == 365);
    }

    @Test
    void read_negativeDuration_isNoRacingTour() throws Exception {
        assertThat(wall(OPENSURV.formatted("-5")).screens().get(0).tour().every())
                .hasSeconds(30);
        assertThat(notes).contains("a duration of 0 or less");
        assertThat(wall(CAMPLAYER.formatted("-5")).screens().get(0).tour()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"40000000000,5000", "-300,0", "250.4,250", "1e3,1000"})
    void read_anyBuffer_isTheNearestThatACameraTakes(String written, int millis) throws Exception {
        for (String format :
                new String[] {OPENSURV, CAMPLAYER, "#EXTM3U\n#EXTVLCOPT:network-caching=%s\nrtsp://a.example/1\n"}) {
            assertThat(wall(format.formatted(written)).cameras().get(0).link().buffer())
                    .as(format)
                    .hasMillis(millis);
        }
    }

    @Test
    void read_impossiblePortOrChannel_costsOnlyWhatNeedsIt() throws Exception {
        assertThat(cameras("name,url,channel\nA,rtsp://a.example/{n},7.0\nB,rtsp://a.example/{n},-1\n"))
                .containsExactly("A rtsp://a.example/7");
        assertThat(notes).contains("'B': its channel is not a whole number");
        assertThat(cameras(
                        "cameras: {a: {ffmpeg: {input: 'rtsp://a.example/1'}, onvif: {host: a.example, port: 8e10}}}"))
                .hasSize(1);
        assertThat(notes).contains("left out the ONVIF of 'a'");
        restream = HostPort.parse("nvr.example").orElseThrow();
        assertThat(refusal("rtspAddress: :7654321\npaths:\n  a:\n")).contains("port of the file's RTSP server");
    }
}
