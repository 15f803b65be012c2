package dev.camwall.decoder.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder_by_name;

import dev.camwall.decoder.Footage;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.ffmpeg.avutil.AVBufferRef;
import org.bytedeco.ffmpeg.global.avutil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What can be shown of the backends without their hardware. */
class DecodersTest {
    private static final String MOVING = "testsrc2=size=320x180";

    private final Decoders software = Decoders.software();
    private final List<Long> serials = new ArrayList<>();

    @TempDir
    Path folder;

    private void decode(VideoDecoder decoder, AccessUnit unit, int serial) {
        decoder.decode(unit, new Stamp(serial, 0, 0), frame -> {
            try (frame) {
                serials.add(frame.stamp().serial());
            }
        });
    }

    @ParameterizedTest
    @CsvSource({"H264, yuv420p, 1935360", "H264, yuv420p10le, 3870720", "H265, yuv420p, 3096576"})
    void header_ofAKeyFrame_givesTheSizeOfItsD3d11Pool(Codec codec, String pixels, long bytes) throws Exception {
        Footage footage = Footage.encode(folder, codec, MOVING, "-bf 0 -pix_fmt " + pixels);
        assertThat(StreamHeader.of(footage.unit(0)).d3d11PoolBytes()).isEqualTo(bytes);
    }

    @Test
    void shares_ofStreams_goToTheEmptiestDeviceWithinTheBudget() {
        DeviceShares shares = new DeviceShares(2, 100);
        DeviceShares.Share large = shares.take(60).orElseThrow();

        assertThat(List.of(shares.take(10).orElseThrow(), shares.take(10).orElseThrow()))
                .noneMatch(share -> share.device() == large.device());
        assertThat(shares.take(30)).isEmpty();
        shares.giveBack(large);
        assertThat(shares.take(80)).contains(new DeviceShares.Share(large.device(), 80));
    }

    /** A decoder that is given a device holds a reference to it, even if it has no use for one of that kind. */
    @Test
    void d3d11_pastItsBudget_usesTheCpuUntilAPoolIsFreed() throws Exception {
        Footage footage = Footage.encode(folder, Codec.H264, MOVING, "-bf 0");
        AVBufferRef device = avutil.av_hwdevice_ctx_alloc(avutil.AV_HWDEVICE_TYPE_DRM);
        try (Decoders decoders = new Decoders(Backend.D3D11VA, List.of(device), 3_000_000);
                VideoDecoder second = decoders.open(Codec.H264);
                VideoDecoder third = decoders.open(Codec.H264)) {
            try (VideoDecoder first = decoders.open(Codec.H264)) {
                decode(first, footage.unit(0), 0);
                decode(second, footage.unit(0), 1);
                assertThat(avutil.av_buffer_get_ref_count(device)).isEqualTo(2);
            }
            decode(third, footage.unit(0), 2);
            assertThat(avutil.av_buffer_get_ref_count(device)).isEqualTo(2);
        }
        assertThat(serials).containsExactly(0L, 1L, 2L);
    }

    /** No device takes 4:4:4, so this holds on a machine that has one too. */
    @Test
    void v4l2_streamThatItCannotTake_playsOnTheCpuAndSaysSo() throws Exception {
        Footage footage = Footage.encode(folder, Codec.H264, MOVING, "-bf 0 -pix_fmt yuv444p");
        List<Boolean> byHardware = new ArrayList<>();
        try (VideoDecoder decoder = new Decoders(Backend.V4L2M2M, null).open(Codec.H264)) {
            decoder.decode(footage.unit(0), new Stamp(0, 0, 0), frame -> {
                byHardware.add(decoder.usedHardwareFor(frame));
                frame.close();
            });
        }
        assertThat(byHardware).containsExactly(false);
    }

    @Test
    void v4l2_overFfmpegsOwnDecoder_givesCopiesWithTheirStamps() throws Exception {
        Footage footage = Footage.encode(folder, Codec.H264, MOVING, "-bf 0");
        try (VideoDecoder decoder = new V4l2Decoder(avcodec_find_decoder_by_name("h264"), 320, 192)) {
            for (int i = 0; i < 3; i++) {
                decode(decoder, footage.unit(i), i);
            }
        }
        assertThat(serials).containsExactly(0L, 1L, 2L);
    }

    @ParameterizedTest
    @CsvSource({"H264", "H265"})
    void frameThreads_three_delayByTheDepthThatTheyState(Codec codec) throws Exception {
        Footage footage = Footage.encode(folder, codec, MOVING, "-bf 0");
        try (VideoDecoder decoder = software.openOnCpu(codec, 3, true)) {
            for (int i = 0; i < 5; i++) {
                decode(decoder, footage.unit(i), i);
            }
            assertThat(decoder.reorderDepth()).isEqualTo(2);
        }
        assertThat(serials).containsExactly(0L, 1L, 2L);
    }
}
