package dev.camwall.decoder.frame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.camwall.decoder.Footage;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.codec.VideoDecoder;
import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.FrameTarget;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Pixels;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.bytedeco.javacpp.BytePointer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameConverterTest {
    private static final int STRIDE = 2560;
    private static final int CHROMA_START = STRIDE * 360;

    @TempDir
    Path folder;

    private static final class Target implements FrameTarget {
        final ByteBuffer memory =
                ByteBuffer.allocateDirect(2 * CHROMA_START + 64).alignedSlice(64);
        final Pixels pixels;
        int commits;
        int releases;

        Target(PixelFormat format, int width, int height) {
            long address = new BytePointer(memory).address();
            List<Pixels.Plane> planes =
                    List.of(new Pixels.Plane(address, STRIDE), new Pixels.Plane(address + CHROMA_START, STRIDE));
            pixels = new Pixels(Pixels.Memory.HOST, format, width, height, planes.subList(0, format.planeCount()));
        }

        @Override
        public boolean takesAsItIs(Picture picture, Pixels.Memory memory) {
            return true;
        }

        @Override
        public Frame acquire(Picture picture, Stamp stamp) {
            return new Frame(picture, stamp, pixels, () -> releases++);
        }

        @Override
        public void commit(Frame frame) {
            commits++;
            frame.close();
        }

        int at(int offset) {
            return memory.get(offset) & 255;
        }
    }

    /** A flat picture of Y 100, U 90, V 170, whatever its tags say that they mean. */
    private void deliverFlat(String format, String tags, Target target) throws Exception {
        int scale = format.contains("10") ? 4 : 1;
        String source = "color=size=320x180,format=" + format + ",geq=lum=" + 100 * scale + ":cb=" + 90 * scale + ":cr="
                + 170 * scale;
        Footage footage = Footage.encode(folder, Codec.H264, source, "-bf 0 -qp 1 " + tags);
        try (VideoDecoder decoder = Decoders.software().open(Codec.H264);
                FrameConverter delivery = new FrameConverter(target)) {
            decoder.decode(footage.unit(0), new Stamp(0, 0, 0), frame -> {
                try (frame) {
                    delivery.deliver(frame);
                }
            });
        }
        assertThat(target.commits).isOne();
        assertThat(target.releases).isOne();
    }

    @ParameterizedTest
    @CsvSource({
        "yuv420p, tv, 320, 180",
        "yuv420p, pc, 320, 180",
        "yuv420p, pc, 78, 44",
        "yuv422p, tv, 320, 180",
        "yuv420p10le, tv, 320, 180"
    })
    void deliver_asNv12_keepsTheValuesToTheLastPixel(String format, String range, int width, int height)
            throws Exception {
        Target target = new Target(PixelFormat.NV12, width, height);
        deliverFlat(format, "-color_range " + range, target);
        int lastChroma = CHROMA_START + (height / 2 - 1) * STRIDE + width - 2;
        assertThat(target.at((height - 1) * STRIDE + width - 1)).isCloseTo(100, within(1));
        assertThat(target.at(lastChroma)).isCloseTo(90, within(1));
        assertThat(target.at(lastChroma + 1)).isCloseTo(170, within(1));
    }

    /** Each header is a marker and a length, up to the start of the scan. */
    private static byte[] withoutHuffmanTables(byte[] jpeg) {
        ByteArrayOutputStream kept = new ByteArrayOutputStream();
        kept.write(jpeg, 0, 2);
        int at = 2;
        while (jpeg[at + 1] != (byte) 0xda) {
            int length = 2 + ByteBuffer.wrap(jpeg).getChar(at + 2);
            kept.write(jpeg, at, jpeg[at + 1] == (byte) 0xc4 ? 0 : length);
            at += length;
        }
        kept.write(jpeg, at, jpeg.length - at);
        assertThat(kept.size()).isLessThan(jpeg.length);
        return kept.toByteArray();
    }

    /** The pictures are as wide as high definition, where video without tags would be BT.709. */
    @ParameterizedTest
    @CsvSource({
        "MJPEG, c86428, format=yuvj420p, -huffman 0",
        "MJPEG, c86428, format=yuvj422p, -huffman 0",
        "MJPEG, c86428, format=yuvj444p, -huffman 1",
        "PNG, c86428, format=rgb24, -pred 0",
        "PNG, c86428, format=rgba, -pred 0",
        "PNG, c86428, format=rgb48be, -pred 0",
        "PNG, c86428, split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1, -pred 0",
        "PNG, dcdcdc, format=gray, -pred 0",
        "H264, c86428, format=yuv422p10le, -bf 0 -qp 1 -colorspace smpte170m",
        "H265, c86428, format=yuv420p10le, -crf 1 -preset ultrafast -colorspace smpte170m",
        "AV1, c86428, format=yuv420p, -crf 1 -colorspace smpte170m"
    })
    void deliver_anyKindOfPicture_keepsItsColour(Codec codec, String rgb, String filter, String options)
            throws Exception {
        Footage footage =
                Footage.encode(folder, codec, "color=0x" + rgb + ":size=1280x64,format=rgb24," + filter, options);
        byte[] picture = footage.pictures().get(0);
        assertColour(
                footage.unit(0, options.equals("-huffman 0") ? withoutHuffmanTables(picture) : picture),
                Integer.parseInt(rgb, 16));
    }

    @Test
    void deliver_greyJpeg_keepsItsLevel() throws Exception {
        BufferedImage grey = new BufferedImage(64, 64, BufferedImage.TYPE_BYTE_GRAY);
        Arrays.fill(((DataBufferByte) grey.getRaster().getDataBuffer()).getData(), (byte) 0xdc);
        ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
        ImageIO.write(grey, "jpeg", jpeg);
        assertColour(new Footage(Codec.MJPEG, List.of(jpeg.toByteArray())).unit(0), 0xdcdcdc);
    }

    private static void assertColour(AccessUnit unit, int rgb) {
        int red = rgb >> 16;
        int green = rgb >> 8 & 255;
        int blue = rgb & 255;
        Target rgb32 = new Target(PixelFormat.RGB32, 640, 32);
        Target nv12 = new Target(PixelFormat.NV12, 1280, 64);
        List<DecodedFrame> frames = new ArrayList<>();
        try (VideoDecoder decoder = Decoders.software().open(unit.track().codec())) {
            decoder.decode(unit, new Stamp(0, 0, 0), frames::add);
        }
        try (DecodedFrame frame = frames.get(0);
                FrameConverter toRgb = new FrameConverter(rgb32);
                FrameConverter toNv12 = new FrameConverter(nv12);
                Thumbnails thumbnails = new Thumbnails()) {
            toRgb.deliver(frame);
            assertThat(rgb32.at(0)).isCloseTo(blue, within(4));
            assertThat(rgb32.at(1)).isCloseTo(green, within(4));
            assertThat(rgb32.at(2)).isCloseTo(red, within(4));
            ColorSpace color = frame.picture().color();
            ColorSpace.Matrix matrix = color.matrix();
            double luma = matrix.red() * red + (1 - matrix.red() - matrix.blue()) * green + matrix.blue() * blue;
            if (color.isRgb()) {
                // No tile asks for it as NV12, and a thumbnail is only compared with the next.
                assertThat(thumbnails.of(frame)[0] & 255).isCloseTo((int) luma, within(20));
                return;
            }
            toNv12.deliver(frame);
            int y = (int) (color.fullRange() ? luma : 16 + luma * 219 / 255);
            int v = (int) (128 + (red - luma) / (2 - 2 * matrix.red()) * (color.fullRange() ? 1 : 224.0 / 255));
            assertThat(nv12.at(0)).isCloseTo(y, within(2));
            assertThat(nv12.at(CHROMA_START + 1)).isCloseTo(v, within(2));
            assertThat(thumbnails.of(frame)[0] & 255).isCloseTo(y, within(2));
        }
    }

    /** The colours are worked out from the recommendations' formulas. */
    @ParameterizedTest
    @CsvSource({
        "smpte170m, tv, 320, 180, 165, 79, 21",
        "smpte170m, pc, 238, 134, 159, 83, 33",
        "bt709, tv, 638, 358, 173, 84, 18",
        "bt709, pc, 320, 180, 166, 87, 29"
    })
    void deliver_asRgb_followsTheStreamsMatrixAndRange(
            String matrix, String range, int width, int height, int red, int green, int blue) throws Exception {
        Target target = new Target(PixelFormat.RGB32, width, height);
        deliverFlat("yuv420p", "-colorspace " + matrix + " -color_range " + range, target);
        int last = (height - 1) * STRIDE + (width - 1) * 4;
        assertThat(target.at(last)).isCloseTo(blue, within(3));
        assertThat(target.at(last + 1)).isCloseTo(green, within(3));
        assertThat(target.at(last + 2)).isCloseTo(red, within(3));
        assertThat(target.at(last + 3)).isEqualTo(255);
    }
}
