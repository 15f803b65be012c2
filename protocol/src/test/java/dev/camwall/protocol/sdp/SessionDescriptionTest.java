package dev.camwall.protocol.sdp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SessionDescriptionTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "m=video 0 RTP/AVP 35|a=control:v|s=again|a=rtpmap:35 H264/90000",
                "o=- 0x1 -2.5 x y z|c=IN|t=now-|u=http:///|junk|m=video 0 RTP/AVP 35|a=rtpmap:35 H264/90000|a=control:v",
                "m=video 0 RTP/AVP 35|a=rtpmap:35 H264/90000|a=control:v|m=application/X 0 RTP/AVP smart/1/9|a=control:x|m=meta",
                "m=video 0 RTP/AVP 35\t|a=RtpMap:35 h264/90000 |a=fmtp:35|a=framerate:0S|a=control: v ",
                "m=audio 0 RTP/AVP 35|a=rtpmap:35 opus/48000|m=audio 0 RTP/AVP 0|m=video 0 RTP/AVP 35|a=rtpmap:35 H264|a=control:v",
                "m=video 0 RTP/AVP 35|a=sendonly|a=rtpmap:35 H264/0|a=control:v"
            })
    void parse_sloppyDescription_findsTheSameVideo(String lines) {
        for (String lineEnd : List.of("\n", "\r\n")) {
            assertThat(new SessionDescription(lines.replace("|", lineEnd)).videoFormats())
                    .singleElement()
                    .extracting(
                            TrackFormat::encoding,
                            TrackFormat::payloadType,
                            TrackFormat::clockRate,
                            TrackFormat::control)
                    .containsExactly("H264", 35, 90_000, "v");
        }
    }

    @Test
    void hints_fmtpUnderTheAudioWithQuotesAndGarbage_areFound() {
        assertThat(hints("m=audio 0 RTP/AVP 8\na=fmtp:96 profile-level-id=TeAo; Sprop-Parameter-Sets=\"Z0I=\",x,,aM4;"))
                .containsExactly("6742", "68ce");
    }

    @Test
    void hints_fmtpOfAnAudioTrackWithTheSameType_isNotBorrowed() {
        assertThat(hints("m=audio 0 RTP/AVP 96\na=rtpmap:96 L16/8000\na=fmtp:96 sprop-sps=QgE="))
                .isEmpty();
    }

    @Test
    void hints_h265KeysInAnyOrder_areReadByKey() {
        assertThat(hints("a=fmtp:96 sprop-pps=RAE=;packetization-mode=0;sprop-sps=QgE=;sprop-vps=QAE="))
                .containsExactly("4001", "4201", "4401");
    }

    @Test
    void parse_noTracksOrTooMany_isRefused() {
        assertThatThrownBy(() -> new SessionDescription("<html>")).hasMessageContaining("lists no track");
        assertThatThrownBy(() -> new SessionDescription("m=x\n".repeat(65)))
                .hasMessageContaining("more than 64 tracks");
    }

    @Test
    void formats_hugeFmtpBorrowedByEveryTrack_keepFewItems() {
        StringBuilder sdp = new StringBuilder("m=video 0 RTP/AVP 96\n".repeat(63) + "m=x\na=fmtp:96 ");
        for (int item = 0; item < 30_000; item++) {
            sdp.append(item).append("=1;");
        }
        assertThat(new SessionDescription(sdp.toString()).videoFormats())
                .hasSize(63)
                .allMatch(format -> format.parameters().size() == 64);
    }

    private static List<String> hints(String rest) {
        var description = new SessionDescription("m=video 0 RTP/AVP 96\na=rtpmap:96 H264/90000\n" + rest);
        return description.videoFormats().get(0).parameterSetHints().stream()
                .map(HexFormat.of()::formatHex)
                .toList();
    }
}
