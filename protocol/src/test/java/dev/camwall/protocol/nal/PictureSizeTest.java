package dev.camwall.protocol.nal;

import static dev.camwall.protocol.nal.Encoded.nal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.media.stream.Codec;
import dev.camwall.protocol.testing.Bytes;
import dev.camwall.protocol.testing.Receiving;
import dev.camwall.protocol.unit.PictureSize;
import io.netty.buffer.Unpooled;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PictureSizeTest {
    /** High profile, with a whole 4x4 list, one that ends early, a whole 8x8 list, and order type 1. */
    private static String h264(long width, long height) {
        String lists = "1 " + "e1 ".repeat(16) + "1 e2 e14 0 0 0 0 1 " + "e0 ".repeat(64) + "0";
        return nal(
                "67640028",
                "e0 e1 e0 e0 0 1 " + lists + " e0 e1 0 e1 e2 e2 e5 e6 e1 0 e" + (width / 16 - 1) + " e"
                        + (height / 16 - 1) + " 1");
    }

    /** Three layers, of which one lower has its own profile and the other its own level. */
    private static String h265(long width, long height) {
        return nal("420105" + "11".repeat(12) + "9000" + "22".repeat(12), "e0 e3 0 e" + width + " e" + height);
    }

    @ParameterizedTest
    @CsvSource({
        "16400, 16, 16384 pixels on a side",
        "16, 16400, 16384 pixels on a side",
        "8192, 8208, 8192x8192 in area",
        "4294967280, 4294967280, 16384 pixels on a side"
    })
    void receive_pastALimit_namesSizeAndLimit(long width, long height, String limit) {
        String words = "over a limit: a picture of " + width + "x" + height + " is past the limit of " + limit;
        try (Receiving avc = new Receiving(Codec.H264);
                Receiving hevc = new Receiving(Codec.H265);
                Receiving hinted = new Receiving(Codec.H264, h264(width, height), Bytes.PPS)) {
            assertThatThrownBy(() -> avc.marked(0, h264(width, height))).hasMessage(words);
            assertThatThrownBy(() -> hevc.marked(0, h265(width, height))).hasMessage(words);
            assertThatThrownBy(() -> hinted.marked(0, Bytes.IDR)).hasMessage(words);
        }
    }

    @Test
    void receive_atTheLimitsOrUnreadableOrOverAStaleHint_isFed() {
        try (Receiving in = new Receiving(Codec.H264, h264(32_000, 16), Bytes.PPS)) {
            in.marked(0, h264(8192, 8192), Bytes.IDR);
            in.marked(1, h264(16_384, 4096), Bytes.IDR);
            in.marked(2, h264(32_000, 16).substring(0, 24), Bytes.IDR);
            assertThat(in.heard.units).hasSize(3);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "67, -c:v libx264 -profile:v baseline -f h264",
        "67, -c:v libx264 -pix_fmt yuv444p -x264-params cqm=jvt:interlaced=1 -f h264",
        "42, -c:v libx265 -x265-params temporal-layers=1:pools=none -f hevc"
    })
    void size_ofARealEncoder_isRead(String header, String options) throws Exception {
        byte[] sps = Bytes.hex(Encoded.byFfmpeg("320x192", 1, options).stream()
                .filter(nal -> nal.startsWith(header))
                .findFirst()
                .orElseThrow());
        NalSyntax syntax = header.equals("67") ? new H264Syntax() : new H265Syntax();
        assertThat(syntax.size(Unpooled.wrappedBuffer(sps), 0, sps.length)).isEqualTo(new PictureSize(320, 192));
    }
}
