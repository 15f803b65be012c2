package dev.camwall.protocol.net;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TranscriptTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Authorization: Basic dTpodW50ZXIy | Authorization: Basic ***
            authorization: hunter2 | authorization: ***
            Authorization: Digest username="a\\"b", realm="r", uri="/?pwd=x", response="ab", qop=auth, cnonce=cd \
                | Authorization: Digest username="***", realm="r", uri="/?pwd=***", response="***", qop=auth, cnonce=***
            Cookie: id=hunter2; b=x=y; bare | Cookie: id=***; b=***;***
            Set-Cookie: id=hunter2; Path=/ | Set-Cookie: id=***; Path=/
            Location: http://admin:p@ss@camera/a@b | Location: http://***@camera/a@b
            GET /cgi?user=a&password=b&!c&channel=1 HTTP/1.1 | GET /cgi?user=***&password=***&channel=1 HTTP/1.1
            GET /cgi?u=admin&p=hunter2&subtype=1 HTTP/1.1 | GET /cgi?u=***&p=***&subtype=1 HTTP/1.1
            SETUP rtsp://h/cam?p=a;b/trackID=0 RTSP/1.0 | SETUP rtsp://h/cam?p=*** RTSP/1.0
            RTP-Info: url=rtsp://h/?p=x;seq=1,url=rtsp://h/?p=y;seq=2 | RTP-Info: url=rtsp://h/?p=***;seq=1,url=rtsp://h/?p=***;seq=2
            GET /live.m3u8?access_token=abc HTTP/1.1 | GET /live.m3u8?access_token=*** HTTP/1.1
            PLAY rtsp://h/user=a_password=b_c_channel=1 RTSP/1.0 | PLAY rtsp://h/user=a_password=***_channel=1 RTSP/1.0
            a=control:rtsp://h/x?pwd=a b | a=control:rtsp://h/x?pwd=***
            a=crypto:1 AES_CM_128_HMAC_SHA1_80 inline:c2VjcmV0 | a=crypto:1 AES_CM_128_HMAC_SHA1_80 ***
            a=key-mgmt:mikey c2VjcmV0 | a=key-mgmt:mikey ***
            k=clear:hunter2 | k=***
            """)
    void mask_lineWithASecret_hidesItAndKeepsTheRest(String line, String masked) {
        assertThat(Transcript.mask(line)).isEqualTo(masked);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "WWW-Authenticate: Digest realm=\"cam\", nonce=\"abc\", qop=\"auth\", stale=FALSE",
                "SETUP rtsp://h/cam/realmonitor?channel=1&subtype=1/trackID=0 RTSP/1.0",
                "a=control:streamid=0",
                "Session: 12345;timeout=60",
                "a=fmtp:96 packetization-mode=1;sprop-parameter-sets=Z0IAHpWo,aM48gA==",
                "DESCRIBE rtsp://[::1]:554/cam?channel=1&subtype=0 RTSP/1.0"
            })
    void mask_lineWithNoSecret_isUnchanged(String line) {
        assertThat(Transcript.mask(line)).isEqualTo(line);
    }

    @Test
    void mask_terminalEscape_becomesABlank() {
        assertThat(Transcript.mask("Server: a\u001b[2Jb")).isEqualTo("Server: a [2Jb");
    }
}
