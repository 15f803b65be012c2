package dev.camwall.decoder.still;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.picture.Still;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PngEncoderTest {
    @Test
    void encode_oddWidth_readsBackPixelForPixel() throws IOException {
        byte[] rgb = HexFormat.of().parseHex("ff000000ff000000ff" + "102030405060708090");
        byte[] file =
                PngEncoder.encode(new Still(3, 2, ByteBuffer.allocateDirect(18).put(0, rgb), () -> {}));
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(file));
        assertThat(image.getRGB(0, 0, 3, 2, null, 0, 3))
                .containsExactly(0xffff0000, 0xff00ff00, 0xff0000ff, 0xff102030, 0xff405060, 0xff708090);
    }
}
