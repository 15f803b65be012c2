package dev.camwall.config.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Link;
import dev.camwall.config.model.Scheme;
import dev.camwall.media.stream.TransportMode;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinksTest extends WallFiles {
    private CameraConfig camera(String keys) throws Exception {
        return first("cameras: [{" + keys + "}]");
    }

    @ParameterizedTest
    @CsvSource({
        "RTSPS://h/a, RTSPS, 322",
        "rtspx://h:7441/a, RTSPX, 7441",
        "Http://h/a.jpg, HTTP, 80",
        "https://h/a.m3u8, HTTPS, 443",
        "rtmp://h/live/a, RTMP, 1935",
        "srt://h:8890, SRT, 8890",
        "udp://@127.0.0.1:5000, UDP, 5000"
    })
    void url_ofEachScheme_hasItsPort(String url, Scheme scheme, int port) throws Exception {
        CameraConfig camera = camera("url: '" + url + "'");
        assertThat(camera.url().scheme()).isEqualTo(scheme);
        assertThat(camera.url().port()).isEqualTo(port);
        assertThat(camera.login()).isNull();
    }

    @Test
    void url_ofSrt_printsNeitherItsPassphraseNorTheLoginInItsStreamId() throws Exception {
        assertThat(camera("url: 'srt://h:1?streamid=read:a:u:zqx&passphrase=zqx'")
                        .url()
                        .toString())
                .doesNotContain("zqx");
    }

    @Test
    void url_ofAFile_startsAtTheFolderOrIsDecodedAsABrowserCopiesIt() throws Exception {
        CameraConfig relative = camera("url: 'file:clips/front door 100%.mp4'");
        assertThat(relative.url().reveal())
                .isEqualTo(folder.resolve("clips/front door 100%.mp4").toString());
        assertThat(relative.name()).isEqualTo("front door 100%.mp4");
        assertThat(camera("url: 'FILE:///clips/front%20door.mp4'").url().reveal())
                .isEqualTo("/clips/front door.mp4");
    }

    @ParameterizedTest
    @CsvSource({"'', ''", "'', ':'", "'', ' '", "sha256 Fingerprint=, ':'"})
    void fingerprint_asToolsShowIt_isTheSame(String label, String separator) throws Exception {
        String typed = label + ("ab" + separator).repeat(31) + "0f";
        assertThat(camera("url: 'rtsps://h/', fingerprint: '" + typed + "'")
                        .link()
                        .fingerprint())
                .isEqualTo("AB:".repeat(31) + "0F");
    }

    @Test
    void defaults_thatSuitOnlySomeCameras_areNoMistakeAndYieldToACamerasOwn() throws Exception {
        List<CameraConfig> cameras = load("""
                defaults: {transport: UDP, buffer: 200ms, interval: 5s}
                cameras: [{url: 'rtsp://a/', buffer: 0ms}, {url: 'http://b/'}]
                """).cameras();

        assertThat(cameras.get(0).link())
                .isEqualTo(new Link(TransportMode.UDP, null, false, Duration.ZERO, Duration.ofSeconds(5), null));
        assertThat(cameras.get(1).link().buffer()).isEqualTo(Duration.ofMillis(200));
        assertThat(cameras)
                .map(CameraConfig::staleAfter)
                .containsExactly(Duration.ofSeconds(2), Duration.ofSeconds(10));
    }

    @Test
    void maskIn_aReplyThatRepeatsAVariableOfThePath_hidesIt() throws Exception {
        environment.put("DOOR_KEY", "zqx9");

        assertThat(camera("url: 'rtsp://h/${DOOR_KEY}/live'").url().maskIn("a=control:/zqx9/track1"))
                .isEqualTo("a=control:/***/track1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "url: 'ftp://h/'|ftp:// is not supported",
                "url: 'srt://h'|needs a port",
                "url: 'file:'|needs a file's name",
                "url: 'rtsp://h/', transport: quic|expected one of tcp, udp, multicast, http",
                "url: 'rtsps://h/', transport: udp|out of its TLS",
                "url: 'http://h/', transport: tcp|needs an RTSP URL",
                "url: 'rtsps://h/', legacy_tls: perhaps|expected true or false",
                "url: 'rtsp://h/', interval: 1s|'interval' needs",
                "url: 'rtsps://h/', fingerprint: 'AB:CD'|32 pairs of hex digits",
                "url: 'rtsp://h/', buffer: 1m|from 0ms to 5s"
            })
    void camera_withAKeyThatCannotWork_isRefusedWithTheCause(String keys, String cause) {
        assertThatThrownBy(() -> camera(keys))
                .isInstanceOf(ConfigException.class)
                .hasMessageContaining(cause);
    }
}
