package dev.camwall.protocol.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.Random;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Small pictures from the JDK's encoders, as text with one char for each byte. */
public final class Images {
    private Images() {}

    public static String jpeg(int seed) {
        return encode("jpeg", seed, false);
    }

    public static String progressiveJpeg(int seed) {
        return encode("jpeg", seed, true);
    }

    public static String png(int seed) {
        return encode("png", seed, false);
    }

    /** With a whole JPEG inside an EXIF segment. */
    public static String jpegWithThumbnail(int seed) {
        String exif = "Exif\0\0" + jpeg(seed + 1000);
        int length = exif.length() + 2;
        return "\377\330\377\341" + (char) (length >> 8) + (char) (length & 0xFF) + exif
                + jpeg(seed).substring(2);
    }

    public static String part(String picture) {
        return "--frame\r\nContent-Type: image/jpeg\r\nContent-Length: " + picture.length() + "\r\n\r\n" + picture
                + "\r\n";
    }

    /** As a {@link RecordingListener} keeps it. */
    public static String hex(String picture) {
        return HexFormat.of().formatHex(picture.getBytes(ISO_8859_1));
    }

    private static String encode(String format, int seed, boolean progressive) {
        BufferedImage image = new BufferedImage(32, 24, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 32, 24, new Random(seed).ints(32 * 24).toArray(), 0, 32);
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setProgressiveMode(progressive ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (var output = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(output);
            writer.write(null, new IIOImage(image, null, null), settings);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } finally {
            writer.dispose();
        }
        return bytes.toString(ISO_8859_1);
    }
}
