package dev.camwall.decoder.hardware;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.decoder.codec.Backend;
import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.media.picture.Gpu;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.bytedeco.ffmpeg.global.avutil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DeviceSelectionTest {
    private static List<String> order(Backend wanted, String system, Gpu screen) {
        return DeviceSelection.inOrder(wanted, system, screen).stream()
                .map(device -> device.backend().id() + ":"
                        + Objects.requireNonNullElse(
                                device.name(), device.options().getOrDefault("vendor_id", "any")))
                .toList();
    }

    @Test
    void inOrder_screenOnTheSecondNvidiaCard_startsWithThatCard() {
        assertThat(order(null, "Linux", new Gpu(Gpu.NVIDIA, OptionalInt.of(1))))
                .containsExactly("cuda:1", "vaapi:0x10de", "vaapi:any", "v4l2m2m:any");
    }

    @Test
    void inOrder_screenOnAnotherVendorsGpu_putsItBeforeNvidia() {
        assertThat(order(null, "Linux", new Gpu(Gpu.INTEL, OptionalInt.empty())))
                .containsExactly("vaapi:0x8086", "cuda:0", "vaapi:any", "v4l2m2m:any");
        assertThat(order(null, "Windows 11", new Gpu(Gpu.AMD, OptionalInt.empty())))
                .containsExactly("d3d11va:0x1002", "cuda:0", "d3d11va:any");
    }

    @Test
    void inOrder_screenOnNoKnownGpu_triesWhatTheSystemCanHave() {
        Gpu none = new Gpu(0, OptionalInt.empty());
        assertThat(order(null, "Linux", none)).containsExactly("cuda:0", "vaapi:any", "v4l2m2m:any");
        assertThat(order(null, "Mac OS X", none)).containsExactly("videotoolbox:any");
    }

    @Test
    void inOrder_oneWanted_triesNoOther() {
        Gpu intel = new Gpu(Gpu.INTEL, OptionalInt.empty());
        assertThat(order(Backend.CUDA, "Linux", intel)).containsExactly("cuda:0");
        assertThat(order(Backend.SOFTWARE, "Linux", intel)).isEmpty();
        assertThat(order(Backend.D3D11VA, "Linux", intel)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"SOFTWARE", "V4L2M2M"})
    void id_ofHardware_isFfmpegsNameForIt(Backend backend) {
        Ffmpeg.load();
        assertThat(avutil.av_hwdevice_find_type_by_name(backend.id())).isNotEqualTo(avutil.AV_HWDEVICE_TYPE_NONE);
    }
}
