package dev.camwall.protocol.rtsp;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ControlUrlsTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            Content-Base: rtsp://h.test/a?c=1&s=1/,   trackID=0,               rtsp://h.test/a?c=1&s=1/trackID=0
            Content-Base: rtsp://h.test/tcp/av0,      track0,                  rtsp://h.test/tcp/av0/track0
            Content-Location: rtsp://h.test/b,        t,                       rtsp://h.test/b/t
            Server: none,                             t,                       rtsp://camera.test/live/t
            Content-Base: rtsp://h.test/a/,           rtsp://o.test/x?y=1,     rtsp://o.test/x?y=1
            Content-Base: 192.0.2.1:554/s0/,          t,                       rtsp://192.0.2.1:554/s0/t
            Content-Base: /path,                      t,                       rtsp://camera.test/path/t
            Content-Base: rtsp://rtsp://h.test/a/,    t,                       rtsp://h.test/a/t
            Content-Base: rtsp://u:p@h.test/a/,       t,                       rtsp://h.test/a/t
            Content-Base: rtsp://[::1]:554/a/,        t,                       rtsp://[::1]:554/a/t
            Content-Base: rtsp://::ffff:192.0.2.1/a/, t,                       rtsp://camera.test/live/t
            Content-Base: live.sdp/,                  t,                       rtsp://camera.test/live/t
            Content-Base: rtsp://h.test/a/,           '',                      rtsp://h.test/a/
            Content-Base: rtsp://h.test/a/,           *,                       rtsp://h.test/a/
            Content-Base: rtsp://h.test/a,            ?ctype=video,            rtsp://h.test/a?ctype=video
            Content-Base: rtsp://h.test/a/,           /t,                      rtsp://h.test/a/t
            """)
    void setup_anyBaseAndControl_namesTheTrackAsCamerasExpect(String header, String control, String url) {
        try (Conversation camera = new Conversation()) {
            camera.describe(Conversation.SDP.replace("track1", control), header);
            assertThat(camera.last()).startsWith("SETUP " + url + " RTSP/1.0");
        }
    }
}
