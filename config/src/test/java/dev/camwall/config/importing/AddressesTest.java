package dev.camwall.config.importing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A URL and a password mean in the wall what they meant to their product. */
class AddressesTest extends Lists {
    @BeforeEach
    void setVariables() {
        environment.put("FRIGATE_PW", "p@%41/");
        environment.put("FRIGATE_HOST", "cam.example");
        environment.put("PW", "p@ss");
        environment.put("LOGIN", "u:pw");
        environment.put("URL", "rtsp://u:pw@cam.example/live");
        environment.put("cam_key", "k");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rtsp://admin:p%40s@s/#?@cam.example/a               | rtsp://cam.example/a admin p%40s@s/#?
            rtsp://j.doe:p%40ss@cam.example/a                   | rtsp://cam.example/a j.doe p@ss
            rtsp://admin:{FRIGATE_PW}@{FRIGATE_HOST}:554/a      | rtsp://cam.example:554/a admin p@%41/
            rtsp://admin:${{FRIGATE_PW}}@cam.example/{{n}}      | rtsp://cam.example/{n} admin ${FRIGATE_PW}
            rtsp://admin:${FRIGATE_PW}@cam.example/a            | rtsp://cam.example/a admin $p@%41/
            http://192.0.2.1/flv?user=u&password={FRIGATE_PW}   | http://192.0.2.1/flv?user=u&password=p@%41/
            """)
    void frigateInput_password_isRawAfterAPlainUsername(String path, String expected) throws Exception {
        assertThat(cameras("cameras:\n  c:\n    ffmpeg:\n      inputs:\n        - path: " + path))
                .containsExactly("c " + expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rtsp://u%2E:a%2540+b%c3%a9%@cam.example/%41 | rtsp://cam.example/%41 u. a%40+bé%
            RTSP://u:p@ss@cam.example                   | rtsp://cam.example u p@ss
            rtsp://cam.example:554/a@b.example/c        | rtsp://cam.example:554/a@b.example/c
            rtsp://u:${PW}@cam.example/a?k=${cam-key}   | rtsp://cam.example/a?k=k u p@ss
            rtsp://u:${UNSET:-x}@cam.example:${P:88}/a  | rtsp://cam.example:88/a u -x
            rtsp://${LOGIN}@cam.example/a               | rtsp://cam.example/a u pw
            ${URL}#backchannel=0                        | rtsp://cam.example/live u pw
            rtsp://u:a${b@cam.example/a                 | rtsp://cam.example/a u a${b
            """)
    void go2rtcSource_login_isDecodedOnce(String source, String expected) throws Exception {
        assertThat(cameras("streams:\n  c: " + source)).containsExactly("c " + expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rtsp://admin:12#hush@cam.example/a    | that is written %23
            rtsp://admin:hush/x@cam.example/a     | must be percent-encoded
            rtsp://admin:hush%ff@cam.example/a    | does not spell UTF-8
            rtsp://admin:hush%0a@cam.example/a    | control character
            rtsp://admin:hush@cam.example:99999/a | a port from 1 to 65535
            rtsp://cam.example/a#transport=ws://x | WebSocket
            rtsp://cam.example/a#media=audio      | only sound
            ffmpeg:c#video=h264                   | lead only to other streams
            rtsp://127.0.0.1:8554/gone            | a stream that the file does not have
            echo:cat hush                         | a command
            """)
    void go2rtcSource_unusable_isLeftOutWithNoSecret(String source, String reason) {
        assertThat(refusal("streams:\n  c: " + source))
                .startsWith("list:2: left out 'c': ")
                .contains(reason)
                .doesNotContain("hush")
                .endsWith("read as go2rtc, it has no camera to import");
    }

    @Test
    void variables_withNoFallback_areListed() throws Exception {
        wall("env: {USER: guard}\nstreams:\n  c: rtsp://${USER}:${PW}@cam.example/${cam-key}");

        assertThat(notes).contains("The wall needs PW, cam_key in its environment");
    }

    @Test
    void subStream_onAnotherHostWithNoLogin_doesNotGetTheMainStreams() throws Exception {
        assertThat(cameras("""
                streams:
                  a: rtsp://u:p@a.example/1
                  a_sub: rtsp://other.example/2
                  b: http://b.example/flv
                  b_sub: rtsp://u:p@b.example/2
                  c: onvif://u:p@c.example?subtype=0
                  c_sub: onvif://u:p@c.example?subtype=1
                """))
                .containsExactly(
                        "a rtsp://a.example/1 u p",
                        "b http://b.example/flv rtsp://b.example/2 u p",
                        "c onvif://c.example?profile=index:0 onvif://c.example?profile=index:1 u p");
        assertThat(notes).contains("left out the sub stream of 'a'");
    }

    @Test
    void playlist_relativePath_startsAtItsFolder() throws Exception {
        assertThat(cameras("#EXTM3U\nold clip.mp4\n"))
                .containsExactly("old clip.mp4 " + folder.resolve("old clip.mp4"));
    }
}
