package dev.camwall.config.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.StreamUrl;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UrlsTest {
    private static CameraConfig camera(String url) throws ConfigException {
        return new ConfigLoader(Map.of()).fromUrls(List.of(url)).cameras().get(0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "p@ss|p@ss",
                "p@ss/word|p@ss/word",
                "12/ab|12/ab",
                "a#b?c:d e^!|a#b?c:d e^!",
                "a%40b|a@b",
                "a%2540|a%40",
                "100%|100%",
                "%zz%4|%zz%4",
                "100%ab|100%ab",
                "5%0a|5%0a",
                "%C3%A4+|ä+",
                "''|''",
                "${X}|${X}"
            })
    void fromUrls_pastedPassword_isSplitAndDecodedOnce(String pasted, String expected) throws Exception {
        for (String host : List.of("cam", "cam.example:8554", "192.0.2.1", "[::1]:554")) {
            CameraConfig camera = camera("rtsp://admin:" + pasted + "@" + host + "/live?a=1");
            assertThat(camera.login()).isEqualTo(WallFiles.login("admin", expected));
            assertThat(camera.url().reveal()).isEqualTo("rtsp://" + host + "/live?a=1");
        }
    }

    @Property(seed = "1", tries = 1000)
    void fromUrls_anyRawPassword_survives(
            @ForAll @StringLength(max = 12) @Chars({'x', '1', '@', '#', '!', '^', '/', '?', ':', ' ', '=', '&'})
                    String password)
            throws Exception {
        CameraConfig camera = camera("rtsp://admin:" + password + "@192.0.2.1/live");
        assertThat(camera.login()).isEqualTo(WallFiles.login("admin", password));
        assertThat(camera.url()).hasToString("rtsp://192.0.2.1/live");
    }

    @Property(seed = "2", tries = 300)
    void fromUrls_anyEscapedPassword_survives(
            @ForAll @StringLength(max = 20) @CharRange(from = ' ', to = '~') String password) throws Exception {
        String escaped = URLEncoder.encode(password, UTF_8).replace("+", "%20");
        assertThat(camera("rtsp://admin:" + escaped + "@cam/live").login())
                .isEqualTo(WallFiles.login("admin", password));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cam.example",
                "my_cam//h264/../a%2fb%zz#c",
                "cam?x=[1]|^",
                "192.0.2.1:554/live@2",
                "cam.example:554/live@main",
                "cam:554/live?user=me@mail.example",
                "cam:554/user=a&password=b@c&channel=1&stream=0.sdp"
            })
    void fromUrls_oddPath_isKeptByteForByte(String rest) throws Exception {
        assertThat(camera("RTSP://" + rest).url().reveal()).isEqualTo("rtsp://" + rest);
        assertThat(camera("RTSP://" + rest).login()).isNull();
        assertThat(camera("rtsp://u:p@" + rest).url().reveal()).isEqualTo("rtsp://" + rest);
        assertThat(camera("rtsp://u:p@" + rest).login()).isEqualTo(WallFiles.login("u", "p"));
    }

    @Test
    void fromUrls_ipv6_givesTheHostWithoutBrackets() throws Exception {
        StreamUrl url = camera("Rtsp://[::1]:8554/a").url();
        assertThat(List.of(url.scheme().id(), url.host(), String.valueOf(url.port())))
                .containsExactly("rtsp", "::1", "8554");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "/user=a&password=b!&channel=1&stream=0.sdp|/user=a&password=***&channel=1&stream=0.sdp",
                "/user=a_password=x_y_channel=1_stream=0.sdp|/user=a_password=***_channel=1_stream=0.sdp",
                "/v?PWD=a&b/c&x=1|/v?PWD=***&x=***",
                "/videostream.cgi?loginuse=admin&loginpas=x|/videostream.cgi?loginuse=***&loginpas=***",
                "/v?u=admin&p=x&Channel=2|/v?u=***&p=***&Channel=2",
                "/v?YWRtaW46eA|/v?***",
                "/v?channel=1;p=x&subtype=0&bare|/v?channel=***&subtype=***",
                "/v?src=rtsp%3A%2F%2Fu%3Ax%40cam|/v?src=***",
                "/v?transportmode=unicast&profile=Profile_1|/v?transportmode=unicast&profile=Profile_1",
                "/v?enableSrtp|/v?enableSrtp",
                "/v?access_token=ab_cd==&loginpass=x|/v?access_token=***&loginpass=***",
                "/v?channel=1&subtype=0|/v?channel=1&subtype=0"
            })
    void toString_secretInThePath_isMasked(String path, String printed) throws Exception {
        assertThat(camera("rtsp://u:p@cam" + path).url()).hasToString("rtsp://cam" + printed);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "u:zqx@cam/live",
                "ftp://u:zqx@cam/",
                "rtsp://u:zqx",
                "rtsp://u:zqx@",
                "rtsp://u:zqx@cam:0/",
                "rtsp://u:1/zqx@cam:65536/",
                "rtsp://u:zqx@cam/a b",
                "rtsp://u:zqx@cam/a\r\nb",
                "rtsp://u:zqx@[1:2]/",
                ""
            })
    void fromUrls_badUrl_isNumberedAndNotEchoed(String url) {
        assertThatThrownBy(() -> new ConfigLoader(Map.of()).fromUrls(List.of("rtsp://cam/", url)))
                .isInstanceOf(ConfigException.class)
                .hasMessageStartingWith("URL 2: ")
                .hasMessageNotContaining("zqx");
    }

    @Test
    void fromUrls_sameHostTwice_givesUniqueNames() throws Exception {
        assertThat(new ConfigLoader(Map.of())
                        .fromUrls(List.of("rtsp://cam/1", "rtsp://cam/2"))
                        .cameras())
                .map(CameraConfig::name)
                .containsExactly("cam", "cam (2)");
    }

    @Test
    void maskIn_aReplyThatRepeatsTheQuery_hidesItsValuesButNotEveryDigit() throws Exception {
        StreamUrl url = camera("rtsp://cam/v?x=1&p=hunter2&pwd=ab").url();

        assertThat(url.maskIn("RTSP/1.0 401 hunter2 ab")).isEqualTo("RTSP/1.0 401 *** ***");
        assertThat(url.reveal()).isEqualTo("rtsp://cam/v?x=1&p=hunter2&pwd=ab");
    }
}
