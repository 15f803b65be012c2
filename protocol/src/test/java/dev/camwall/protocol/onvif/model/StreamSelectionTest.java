package dev.camwall.protocol.onvif.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.protocol.soap.Xml;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which profile an entry shows and steers. */
class StreamSelectionTest {
    private static final Endpoint DEVICE = new Endpoint(false, "cam.example", 80, "/");
    private static final String WHOLE = "0/0/1920/1080";

    private Numbering channelNumbers = new Numbering();
    private Numbering profileNumbers = new Numbering();

    private static Xml xml(String text) {
        return Xml.parse(ByteBuffer.wrap(text.getBytes(UTF_8))).orElseThrow();
    }

    /** Of Media2, from its token, source, configuration, bounds, view mode, width and PTZ node; a dash is none. */
    private static Profile profile(String words) {
        String[] parts = Stream.of(words.strip().split(" +"))
                .map(each -> each.equals("-") ? "" : each)
                .toArray(String[]::new);
        String encoder = parts[5].isEmpty()
                ? ""
                : "<VideoEncoder><Resolution><Width>%s</Width><Height>%d</Height></Resolution></VideoEncoder>"
                        .formatted(parts[5], Integer.parseInt(parts[5]) * 9 / 16);
        return Profile.read(xml("""
                <Profiles token='%s'><Name>stream</Name><Configurations>
                  <VideoSource token='%s' ViewMode='%s'><SourceToken>%s</SourceToken>%s</VideoSource>%s%s
                </Configurations></Profiles>""".formatted(
                        parts[0],
                        parts[2],
                        parts[4],
                        parts[1],
                        "<Bounds x='%s' y='%s' width='%s' height='%s'/>".formatted((Object[]) parts[3].split("/")),
                        encoder,
                        parts[6].isEmpty() ? "" : "<PTZ token='ptz'><NodeToken>" + parts[6] + "</NodeToken></PTZ>")));
    }

    private DeviceDescription describe(List<String> sources, List<Profile> profiles) {
        List<VideoChannel> channels = VideoChannel.group(sources, profiles, channelNumbers);
        Services services = Services.read(
                DEVICE, xml("<r><Capabilities><PTZ><XAddr>http://h/ptz</XAddr></PTZ></Capabilities></r>"));
        return new DeviceDescription(
                DEVICE, services, DeviceDescription.placesOf(profiles, channels, profileNumbers), channels, true);
    }

    private DeviceDescription recorder(List<String> sources) {
        return describe(
                sources,
                sources.stream()
                        .map(each -> profile(String.join(" ", each, each, each, WHOLE, "- 1920 -")))
                        .toList());
    }

    private DeviceDescription camera(String profiles) {
        return describe(
                List.of(),
                Stream.of(profiles.split(";")).map(StreamSelectionTest::profile).toList());
    }

    private static String shown(DeviceDescription device, int channel, String profile, boolean sub) {
        return device.profilesOf(new StreamSelector(channel, null, profile, sub))
                .get(0)
                .token();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dock Gate lobby",
                "src_1 src_2 src_9 src_10 src_11",
                "008 009 00A 00B 010",
                "0 1 2 10",
                "A a",
                "VideoSource_9 VideoSource_10",
                "000 001 010",
                "00000 00100 01000",
                "v_9_1 v_10_1"
            })
    void names_inAnyOrderOfTheReply_meanTheSameSources(String inOrder) {
        List<String> tokens = List.of(inOrder.split(" "));
        List<String> listed = new ArrayList<>(tokens);
        Random random = new Random(1);
        for (int start = 0; start < 20; start++) {
            channelNumbers = new Numbering();
            profileNumbers = new Numbering();
            DeviceDescription device = recorder(listed);
            for (int i = 0; i < tokens.size(); i++) {
                assertThat(shown(device, i + 1, null, false)).isEqualTo(tokens.get(i));
                assertThat(shown(device, 0, "index:" + i, false)).isEqualTo(tokens.get(i));
            }
            assertThat(shown(device, 0, "stream", false)).isEqualTo(tokens.get(0));
            Collections.shuffle(listed, random);
        }
    }

    @Test
    void numbers_whenSourcesComeAndGo_stayWithTheirCameras() {
        recorder(List.of("dock", "gate"));

        DeviceDescription later = recorder(List.of("attic", "gate"));

        assertThat(List.of(shown(later, 2, null, false), shown(later, 0, "index:1", false)))
                .containsOnly("gate");
        assertThat(shown(later, 3, null, false)).isEqualTo("attic");
        assertThatThrownBy(() -> shown(later, 1, null, false)).hasMessageContaining("no channel 1");
        assertThat(shown(recorder(List.of("replacement")), 1, null, false)).isEqualTo("replacement");
    }

    @Test
    void profile_besideAChannel_isSoughtOnThatChannelAlone() {
        DeviceDescription device = recorder(List.of("dock", "gate"));

        assertThat(shown(device, 2, "stream", false)).isEqualTo("gate");
        assertThatThrownBy(() -> shown(device, 2, "dock", false)).hasMessageContaining("on that channel");
        assertThatThrownBy(() -> device.profilesOf(new StreamSelector(0, "gate", "index:0", false)))
                .hasMessageContaining("on that channel");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a s c1 0/0/99/99 - 1920 -; crop s c2 9/9/50/50 - 640 -; b s c3 0/0/99/99 - 1280 -   | a | b
            a s c1 0/0/1920/1080 - 1920 -; corner s c2 0/0/640/360 - 640 -                      | a | a
            a s c1 0/0/1920/1080 - 1920 -; b s c1 0/0/640/360 - 640 -                           | a | b
            a s c1 0/0/9/9 tt:Fisheye 1920 -; flat s c2 0/0/9/9 tt:360Panorama 640 -            | a | a
            a s c1 0/0/9/9 tt:Original 1920 -; b s c2 0/0/9/9 - 640 -                           | a | b
            a s c1 0/0/9/9 Dewarp 1920 -; x s c2 0/0/9/9 Dewarp 640 -; b s c1 0/0/9/9 Dewarp 320 - | a | b
            a s c1 0/0/9/9 - 1920 n1; other s c2 0/0/9/9 - 640 n2                               | a | a
            v2 s c2 5/0/5/5 - 1920 -; v1 s c1 0/0/5/5 - 1920 -; v2s s c2 5/0/5/5 - 640 -        | v1 | v1
            bare s c1 0/0/9/9 - - -; a s c1 0/0/9/9 - 1920 -; b s c1 0/0/9/9 - 640 -            | a | b
            a s c1 0/0/9/9 - 1920 -; bare s c1 0/0/9/9 - - -                                    | a | a
            """)
    void mainAndSub_ofOneSource_showOneView(String profiles, String main, String sub) {
        DeviceDescription device = camera(profiles);

        assertThat(List.of(shown(device, 1, null, false), shown(device, 1, null, true)))
                .containsExactly(main, sub);
    }

    @ParameterizedTest
    @CsvSource({"view1, view1", "view3, view3", "view3sub, view3", "overview, ''", ", ''"})
    void steering_ofAView_movesThatViewOrNone(String named, String steered) {
        DeviceDescription device = camera("view1 s c1 0/0/5/5 - 1280 n1; view3 s c3 5/5/5/5 - 1280 n3;"
                + "view3sub s c3 5/5/5/5 - 640 -; overview s c0 0/0/10/10 - 1920 -");

        assertThat(device.steeringOf(new StreamSelector(1, null, named, false))
                        .map(Profile::token)
                        .orElse(""))
                .isEqualTo(steered);
    }
}
