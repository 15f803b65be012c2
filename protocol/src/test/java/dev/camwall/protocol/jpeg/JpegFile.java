package dev.camwall.protocol.jpeg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.protocol.testing.Bytes;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A JPEG file in hexadecimal, taken apart as a sender would. Its segments are whole, by marker. */
record JpegFile(String file, Map<String, String> segments, String scan) {
    /** The JDK's encoder uses the standard's tables, and scales them as RFC 2435 does. */
    static JpegFile encode(int width, int height, int quality, int imageType) throws IOException {
        BufferedImage image = new BufferedImage(width, height, imageType);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                image.setRGB(x, y, x * 0x050301 + y * 0x010407);
            }
        }
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        settings.setCompressionQuality(quality / 100f);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), settings);
        }
        return of(HexFormat.of().formatHex(bytes.toByteArray()));
    }

    static JpegFile of(String file) {
        Map<String, String> segments = new HashMap<>();
        int at = 4;
        while (!segments.containsKey("da")) {
            int end = at + 4 + 2 * Integer.parseInt(file, at + 4, at + 8, 16);
            segments.merge(file.substring(at + 2, at + 4), file.substring(at, end), String::concat);
            at = end;
        }
        return new JpegFile(file, segments, file.substring(at, file.length() - 4));
    }

    /** The values of the quantization tables, if each has a segment of its own. */
    String quantizers() {
        return segments.get("db").replaceAll("ffdb0043..(.{128})", "$1");
    }

    String size() {
        String frame = segments.get("c0");
        return Integer.parseInt(frame, 14, 18, 16) + "x" + Integer.parseInt(frame, 10, 14, 16);
    }

    /** The header runs from the type on, with any restart header. The tables go in the first payload only. */
    List<String> payloads(String header, String tables, int bytesEach, boolean withEnd) {
        String data = withEnd ? scan + "ffd9" : scan;
        List<String> payloads = new ArrayList<>();
        for (int at = 0; at < data.length(); at += 2 * bytesEach) {
            payloads.add("%08x".formatted(at / 2)
                    + header
                    + (at == 0 ? tables : "")
                    + data.substring(at, Math.min(data.length(), at + 2 * bytesEach)));
        }
        return payloads;
    }

    /** The width, and then the colours. */
    static List<Integer> pixels(String file) {
        try {
            BufferedImage image =
                    ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(Bytes.hex(file))));
            int[] colours = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
            return IntStream.concat(IntStream.of(image.getWidth()), Arrays.stream(colours))
                    .boxed()
                    .toList();
        } catch (IOException undecodable) {
            throw new UncheckedIOException(undecodable);
        }
    }

    void assertShownBy(List<String> files, int count) {
        List<Integer> expected = pixels(file);
        assertThat(files).hasSize(count).allMatch(heard -> pixels(heard).equals(expected), "has the same pixels");
    }
}
