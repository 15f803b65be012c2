package dev.camwall.protocol.jpeg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.camwall.media.stream.Codec;
import dev.camwall.protocol.testing.Bytes;
import dev.camwall.protocol.testing.MediaTools;
import dev.camwall.protocol.testing.Receiving;
import dev.camwall.protocol.testing.RecordingListener.Unit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RealSendersTest {
    private static final String DATA = "CAMWALL_TEST_DATA";

    private static List<String> receive(List<byte[]> packets) {
        try (Receiving in = new Receiving(Codec.MJPEG)) {
            in.captured(packets);
            assertThat(in.heard.units).noneMatch(Unit::afterLoss);
            return in.heard.pictures();
        }
    }

    private static JpegFile parse(byte[] file) {
        return JpegFile.of(HexFormat.of().formatHex(file));
    }

    @Test
    void receive_recordedCameraFrame_decodesToItsReference() throws IOException {
        Path folder = Path.of(
                System.getProperty(DATA, System.getenv().getOrDefault(DATA, "../../shared")), "footage", "rtp-jpeg");
        assumeTrue(Files.isDirectory(folder), "set " + DATA + " to the folder that holds footage/rtp-jpeg");
        List<byte[]> packets = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            packets.add(Files.readAllBytes(folder.resolve("jpeg_" + i + ".rtp")));
        }

        parse(Files.readAllBytes(folder.resolve("img_jpg_0.jpg"))).assertShownBy(receive(packets), 1);
    }

    @Test
    void receive_fromFfmpeg_givesTheSamePictures() throws Exception {
        byte[] sent = MediaTools.encode("160x120", 5, "-huffman default -pix_fmt yuvj420p -f mjpeg");

        List<String> heard = receive(MediaTools.payloadedByFfmpeg(sent, "mjpeg"));

        assertThat(MediaTools.decode(Bytes.hex(String.join("", heard)), "mjpeg"))
                .hasSize(5)
                .isEqualTo(MediaTools.decode(sent, "mjpeg"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"I420", "Y42B"})
    void receive_fromGStreamer_givesTheSamePicture(String format) throws Exception {
        byte[] raw = MediaTools.encode(
                "320x240", 1, "-pix_fmt " + (format.equals("I420") ? "yuv420p" : "yuv422p") + " -f rawvideo");
        String encode = "rawvideoparse width=320 height=240 format=" + format.toLowerCase(Locale.ROOT) + " ! jpegenc";
        byte[] sent = MediaTools.byGStreamer(raw, encode);

        parse(sent).assertShownBy(receive(MediaTools.payloadedByGStreamer(raw, encode + " ! rtpjpegpay mtu=600")), 1);
    }
}
