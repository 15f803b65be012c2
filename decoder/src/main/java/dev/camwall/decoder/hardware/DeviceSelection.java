package dev.camwall.decoder.hardware;

import dev.camwall.decoder.codec.Backend;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.codec.HardwareDevice;
import dev.camwall.media.picture.Gpu;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the hardware decoder. The GPU that draws the screen comes first: it is awake, and its frames are near. */
public final class DeviceSelection {
    private DeviceSelection() {}

    /**
     * Empty if the backend that was asked for does not answer.
     *
     * @param wanted null for any hardware, or else the CPU
     */
    public static Optional<Decoders> open(@Nullable Backend wanted, Gpu screen) {
        Optional<Decoders> hardware = inOrder(wanted, System.getProperty("os.name"), screen).stream()
                .map(Decoders::on)
                .flatMap(Optional::stream)
                .findFirst();
        return wanted == null || wanted == Backend.SOFTWARE
                ? hardware.or(() -> Optional.of(Decoders.software()))
                : hardware;
    }

    /** The CPU, and the decoders that this system might have. */
    public static List<Backend> possible() {
        Stream<Backend> hardware =
                inOrder(null, System.getProperty("os.name"), new Gpu(0, OptionalInt.empty())).stream()
                        .map(HardwareDevice::backend);
        return Stream.concat(Stream.of(Backend.SOFTWARE), hardware).distinct().toList();
    }

    static List<HardwareDevice> inOrder(@Nullable Backend wanted, String system, Gpu screen) {
        if (system.startsWith("Mac")) {
            return only(wanted, Stream.of(HardwareDevice.any(Backend.VIDEOTOOLBOX)));
        }
        Backend common = system.startsWith("Windows") ? Backend.D3D11VA : Backend.VAAPI;
        HardwareDevice cuda = HardwareDevice.cuda(screen.cudaOrdinal().orElse(0));
        HardwareDevice screens = screen.pciVendor() == 0 ? cuda : HardwareDevice.ofVendor(common, screen.pciVendor());
        Stream<HardwareDevice> gpus =
                Stream.of(screen.pciVendor() == Gpu.NVIDIA ? cuda : screens, screens, cuda, HardwareDevice.any(common));
        return only(
                wanted,
                common == Backend.VAAPI ? Stream.concat(gpus, Stream.of(HardwareDevice.any(Backend.V4L2M2M))) : gpus);
    }

    private static List<HardwareDevice> only(@Nullable Backend wanted, Stream<HardwareDevice> devices) {
        return devices.distinct()
                .filter(device -> wanted == null || device.backend() == wanted)
                .toList();
    }
}
