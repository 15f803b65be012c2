package dev.camwall.decoder.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.decoder.Footage;
import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.decoder.frame.Thumbnails;
import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.ColorSpace.Matrix;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class VideoDecoderTest {
    private static final String MOVING = "testsrc2=size=320x180";

    private final Decoders decoders = Decoders.software();
    private final List<Long> serials = new ArrayList<>();
    private final List<Picture> pictures = new ArrayList<>();

    @TempDir
    Path folder;

    private void decode(VideoDecoder decoder, AccessUnit unit, long serial) {
        decoder.decode(unit, new Stamp(serial, 0, 0), this::keep);
    }

    private void keep(DecodedFrame frame) {
        try (frame) {
            serials.add(frame.stamp().serial());
            pictures.add(frame.picture());
        }
    }

    @ParameterizedTest
    @MethodSource("compressedVideo")
    void decode_withoutBFrames_givesEachPictureWithItsOwnUnit(Codec codec) throws Exception {
        Footage footage = Footage.encode(folder, codec, MOVING, "-bf 0");
        try (VideoDecoder decoder = decoders.open(codec)) {
            for (int i = 0; i < footage.pictures().size(); i++) {
                decode(decoder, footage.unit(i), i);
                assertThat(serials).hasSize(i + 1).endsWith((long) i);
            }
            assertThat(decoder.reorderDepth()).isZero();
        }
    }

    @Test
    void restartAt_withPicturesHeldForReordering_neverGivesThem() throws Exception {
        Footage footage = Footage.encode(folder, Codec.H264, MOVING, "-bf 2");
        try (VideoDecoder decoder = decoders.open(Codec.H264)) {
            for (int i = 0; i < 4; i++) {
                decode(decoder, footage.unit(i), i);
            }
            assertThat(decoder.reorderDepth()).isPositive();
            serials.clear();
            decoder.restartAt(footage.unit(Footage.GOP));
            for (int i = 0; i <= decoder.reorderDepth(); i++) {
                decode(decoder, footage.unit(Footage.GOP + i), Footage.GOP + i);
            }
            assertThat(serials).containsExactly((long) Footage.GOP);
        }
    }

    @Test
    void decode_h265WithoutItsReference_failsAndRecoversAtTheNextKeyFrame() throws Exception {
        Footage footage = Footage.encode(folder, Codec.H265, MOVING, "-bf 0");
        try (VideoDecoder decoder = decoders.open(Codec.H265)) {
            decode(decoder, footage.unit(0), 0);
            assertThatThrownBy(() -> decode(decoder, footage.unit(2), 1)).isInstanceOf(FfmpegException.class);
            decoder.restartAt(footage.unit(Footage.GOP));
            decode(decoder, footage.unit(Footage.GOP), 2);
            assertThat(serials).containsExactly(0L, 2L);
        }
    }

    @Test
    void decode_halfAPicture_failsAndRecoversAtTheNextKeyFrame() throws Exception {
        Footage footage = Footage.encode(folder, Codec.H264, MOVING, "-bf 0");
        byte[] whole = footage.pictures().get(1);
        try (VideoDecoder decoder = decoders.open(Codec.H264)) {
            decode(decoder, footage.unit(0), 0);
            assertThatThrownBy(() -> decode(decoder, footage.unit(1, Arrays.copyOf(whole, whole.length / 2)), 1))
                    .isInstanceOf(FfmpegException.class);
            decoder.restartAt(footage.unit(Footage.GOP));
            decode(decoder, footage.unit(Footage.GOP), 2);
            assertThat(serials).containsExactly(0L, 2L);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "320x180, -bf 0, BT601, false",
        "1280x720, -bf 0, BT709, false",
        "320x180, -bf 0 -colorspace bt709, BT709, false",
        "1280x720, -bf 0 -colorspace smpte170m -color_range pc, BT601, true"
    })
    void picture_taggedOrNot_hasTheStreamsColours(String size, String options, Matrix matrix, boolean fullRange)
            throws Exception {
        Footage footage = Footage.encode(folder, Codec.H264, "color=size=" + size, options);
        try (VideoDecoder decoder = decoders.open(Codec.H264)) {
            decode(decoder, footage.unit(0), 0);
        }
        assertThat(pictures.get(0).color()).isEqualTo(new ColorSpace(matrix, fullRange));
    }

    @Test
    void picture_withWidePixels_hasTheShapeThatTheCameraSaw() throws Exception {
        Footage footage = Footage.encode(folder, Codec.H264, "color=size=160x180,setsar=2", "-bf 0");
        try (VideoDecoder decoder = decoders.open(Codec.H264)) {
            decode(decoder, footage.unit(0), 0);
        }
        assertThat(pictures.get(0).aspect()).isEqualTo(16.0 / 9);
    }

    @ParameterizedTest
    @MethodSource("compressedVideo")
    void decode_keyFrameAfterOtherPictures_givesWhatAFreshDecoderGives(Codec codec) throws Exception {
        Footage footage = Footage.encode(folder, codec, MOVING, "-bf 0");
        assertThat(thumbnailOfSecondKey(footage, 0)).isEqualTo(thumbnailOfSecondKey(footage, Footage.GOP));
    }

    private byte[] thumbnailOfSecondKey(Footage footage, int from) {
        List<byte[]> seen = new ArrayList<>();
        try (VideoDecoder decoder = decoders.open(footage.codec());
                Thumbnails thumbnails = new Thumbnails()) {
            for (int i = from; i <= Footage.GOP; i++) {
                decoder.decode(footage.unit(i), new Stamp(i, 0, 0), frame -> {
                    try (frame) {
                        seen.add(thumbnails.of(frame));
                    }
                });
            }
        }
        return seen.get(Footage.GOP - from);
    }

    @ParameterizedTest
    @CsvSource({"H264", "H265"})
    void decode_unfiltered_differsUntilTheNextKeyFrameAndIsExactFromThere(Codec codec) throws Exception {
        Footage footage = Footage.encode(folder, codec, MOVING, "-bf 0");
        List<byte[]> exact = thumbnails(footage, index -> false);
        List<byte[]> mixed = thumbnails(footage, index -> index > 0 && index < Footage.GOP);

        for (int i = 0; i < exact.size(); i++) {
            assertThat(Arrays.equals(exact.get(i), mixed.get(i)))
                    .as("picture " + i)
                    .isEqualTo(i == 0 || i >= Footage.GOP);
        }
    }

    private List<byte[]> thumbnails(Footage footage, IntPredicate unfiltered) {
        List<byte[]> seen = new ArrayList<>();
        try (VideoDecoder decoder = decoders.open(footage.codec());
                Thumbnails thumbnails = new Thumbnails()) {
            for (int i = 0; i < footage.pictures().size(); i++) {
                decoder.decode(footage.unit(i), new Stamp(i, 0, 0, unfiltered.test(i)), frame -> {
                    try (frame) {
                        seen.add(thumbnails.of(frame));
                    }
                });
            }
        }
        return seen;
    }

    @ParameterizedTest
    @CsvSource({
        "H264, -bf 0, 1, true",
        "H265, -bf 0, 1, true",
        "H264, -bf 2, 1, false",
        "H264, -bf 0, 2, false",
        "MJPEG, -bf 0, 1, false"
    })
    void canSkipLoopFilter_onlyWhereNoPictureIsHeldBack(Codec codec, String options, int threads, boolean can)
            throws Exception {
        try (VideoDecoder decoder = decoders.openOnCpu(codec, threads, true)) {
            decode(decoder, Footage.encode(folder, codec, MOVING, options).unit(0), 0);
            assertThat(decoder.canSkipLoopFilter()).isEqualTo(can);
        }
    }

    static Stream<Codec> compressedVideo() {
        return Stream.of(Codec.values())
                .filter(codec -> !codec.isSound() && !codec.isContainer() && codec != Codec.RAW);
    }
}
