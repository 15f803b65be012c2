package dev.camwall.decoder.frame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.camwall.decoder.Footage;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.codec.VideoDecoder;
import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.FrameTarget;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Pixels;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.Codec;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeliveryTest {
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
        public boolean takesCudaFrames() {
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
                Delivery delivery = new Delivery(target)) {
            decoder.decode(footage.unit(0), new Stamp(0, 0, 0), frame -> {
                try (frame) {
                    assertThat(delivery.deliver(frame)).isFalse();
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
