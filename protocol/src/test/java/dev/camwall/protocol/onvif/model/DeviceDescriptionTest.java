package dev.camwall.protocol.onvif.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.protocol.soap.Xml;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeviceDescriptionTest {
    private static Profile profile(String token, String source, int width, boolean jpeg) {
        return new Profile(
                token,
                "",
                source,
                "c" + source,
                "000",
                width,
                width * 9 / 16,
                jpeg,
                "",
                new SourceView("", "", ""),
                false);
    }

    /** A width of 0 is a profile without an encoder, and a j marks JPEG. */
    @ParameterizedTest
    @CsvSource({
        "1920 640, 1920, 640",
        "352 3840 1920, 3840, 352",
        "2560 1280 640 320, 2560, 640",
        "0 704, 0, 704",
        "1920 0, 1920, 0",
        "1920j 1920 640j 1280, 1920, 1280",
        "1920 1920j, 1920, ''"
    })
    void channel_withTheseProfiles_choosesMainAndSub(String widths, String main, String sub) {
        VideoChannel channel = new VideoChannel(
                1,
                Stream.of(widths.split(" "))
                        .map(each -> profile(each, "s", Integer.parseInt(each.replace("j", "")), each.endsWith("j")))
                        .toList());

        assertThat(channel.mains().get(0).token()).isEqualTo(main);
        assertThat(channel.subs(channel.mains().get(0)).stream()
                        .findFirst()
                        .map(Profile::token)
                        .orElse(""))
                .isEqualTo(sub);
    }

    @Test
    void group_ofARecorderWithAnEmptyChannel_keepsTheOthersNumbers() {
        List<Profile> profiles =
                List.of(profile("c", "s3", 0, false), profile("sound", "", 0, false), profile("a", "s1", 0, false));

        assertThat(VideoChannel.group(List.of("s1", "s2", "s3"), profiles, new Numbering()))
                .extracting(channel -> channel.number() + channel.mains().get(0).token())
                .containsExactly("1a", "3c");
        assertThat(VideoChannel.group(List.of("spelt otherwise"), profiles, new Numbering()))
                .extracting(channel -> channel.number() + channel.mains().get(0).token())
                .containsExactly("1a", "2c");
    }

    @Test
    void channelNamed_whereAllShareAnAnalyticsToken_goesByTheSourceAlone() {
        List<Profile> profiles = List.of(profile("a", "000", 0, false), profile("b", "001", 0, false));
        DeviceDescription recorder = new DeviceDescription(
                null, null, Map.of(), VideoChannel.group(List.of(), profiles, new Numbering()), true);

        assertThat(recorder.channelNamed(List.of("c001"), List.of("000")).map(VideoChannel::number))
                .contains(2);
        assertThat(recorder.channelNamed(List.of(), List.of("000"))).isEmpty();
    }

    /** The device believes that its device service is on port 80, which is forwarded from 8081. */
    @ParameterizedTest
    @CsvSource({
        "false, http://0.0.0.0/onvif/media, http://cam.example:8081/onvif/media",
        "false, http://other.example:8106:8106/sub?id=1, http://cam.example:8106/sub?id=1",
        "false, http://u:p@[fe80::1]:80, http://cam.example:8081/",
        "false, http://a/@other.example/x, http://cam.example:8081/@other.example/x",
        "false, https://other.example/x, http://cam.example:8081/x",
        "true, http://other.example:8000/x, https://cam.example:8081/x"
    })
    void reach_ofAReportedAddress_staysOnTheConfiguredHostAndScheme(boolean secure, String reported, String dialled) {
        Xml reply = Xml.parse(ByteBuffer.wrap(
                        "<r><Capabilities><Device><XAddr>http://192.0.2.1/onvif</XAddr></Device></Capabilities></r>"
                                .getBytes(UTF_8)))
                .orElseThrow();
        Services services = Services.read(new Endpoint(secure, "cam.example", 8081, "/"), reply);

        assertThat(services.reach(ReportedAddress.parse(reported).orElseThrow()))
                .isEqualTo(dialled);
    }

    @ParameterizedTest
    @CsvSource({
        "2024-03-01T00:61:16Z, 2024-03-01T01:01:16Z",
        "2024-3-1T2:3:4, 2024-03-01T02:03:04Z",
        "2024-12-31T24:00:00.123456789012Z, 2025-01-01T00:00:00Z",
        "2024-03-01T02:00:00+0130, 2024-03-01T00:30:00Z",
        "2024-03-01T02:00:00-05:00, 2024-03-01T07:00:00Z"
    })
    void parse_ofATimeAsDevicesWriteIt_isItsInstant(String text, Instant time) {
        assertThat(XsdTime.parse(text)).contains(time);
    }
}
