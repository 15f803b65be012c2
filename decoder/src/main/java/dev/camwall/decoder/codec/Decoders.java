package dev.camwall.decoder.codec;

import static org.bytedeco.ffmpeg.global.avcodec.AV_HWACCEL_FLAG_ALLOW_PROFILE_MISMATCH;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avutil.av_buffer_ref;
import static org.bytedeco.ffmpeg.global.avutil.av_hwdevice_ctx_create;
import static org.bytedeco.ffmpeg.global.avutil.av_hwdevice_find_type_by_name;

import com.sun.management.OperatingSystemMXBean;
import dev.camwall.decoder.ffmpeg.AvOptions;
import dev.camwall.decoder.ffmpeg.CodecIds;
import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.decoder.frame.VaapiTransfers;
import dev.camwall.media.picture.Frame;
import dev.camwall.media.stream.Codec;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.stream.Stream;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avutil.AVBufferRef;
import org.bytedeco.ffmpeg.global.avutil;
import org.jspecify.annotations.Nullable;

/** Opens decoders, all on one piece of hardware or on none. Any thread. */
public final class Decoders implements AutoCloseable {
    private static final VideoDecoder RAW = (unit, stamp, pictures) -> pictures.accept(new DecodedFrame(unit, stamp));

    /** A feed keeps its last picture while the next comes. Some devices lend them from a pool that cannot grow. */
    private static final int KEPT_FRAMES = 2;

    /** FFmpeg holds a D3D11 device's lock while it waits for a picture and copies it, so its streams take turns. */
    private static final int D3D11_DEVICES = 4;

    /** Windows lets a GPU use up to half of the machine's memory. */
    private static final double D3D11_SHARE_OF_MEMORY = 0.25;

    private final Backend backend;
    private final VaapiTransfers transfers = new VaapiTransfers();
    private final List<AVBufferRef> devices;
    private final DeviceShares shares;
    private final Lock closing = new ReentrantLock();

    /** Takes ownership of the device. */
    public Decoders(Backend backend, @Nullable AVBufferRef device) {
        this(backend, device == null ? List.of() : List.of(device), Long.MAX_VALUE);
    }

    Decoders(Backend backend, List<AVBufferRef> devices, long poolBudgetBytes) {
        this.backend = backend;
        this.devices = devices;
        shares = new DeviceShares(devices.size(), poolBudgetBytes);
    }

    public static Decoders software() {
        Ffmpeg.load();
        return new Decoders(Backend.SOFTWARE, null);
    }

    /** Empty where the machine has no such device with a working driver. */
    public static Optional<Decoders> on(HardwareDevice wanted) {
        Ffmpeg.load();
        if (wanted.backend() == Backend.V4L2M2M) {
            Optional<VideoDecoder> probe = V4l2Decoder.open(640, 368);
            probe.ifPresent(VideoDecoder::close);
            return probe.map(unused -> new Decoders(Backend.V4L2M2M, null));
        }
        if (wanted.backend() != Backend.D3D11VA) {
            return create(wanted).map(device -> new Decoders(wanted.backend(), device));
        }
        List<AVBufferRef> devices = Stream.generate(() -> create(wanted))
                .limit(D3D11_DEVICES)
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .toList();
        long memory =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
        return devices.isEmpty()
                ? Optional.empty()
                : Optional.of(new Decoders(Backend.D3D11VA, devices, (long) (D3D11_SHARE_OF_MEMORY * (double) memory)));
    }

    private static Optional<AVBufferRef> create(HardwareDevice wanted) {
        AVBufferRef device = new AVBufferRef(null);
        int type = av_hwdevice_find_type_by_name(wanted.backend().id());
        int result = AvOptions.with(
                wanted.options(), options -> av_hwdevice_ctx_create(device, type, wanted.name(), options, 0));
        return result < 0 ? Optional.empty() : Optional.of(device);
    }

    /**
     * Finds which cheap ways to a screen work for VAAPI's frames. With any other backend it does nothing.
     *
     * @see VaapiTransfers#prove
     */
    public void proveTransfers(Function<Frame, Optional<String>> importer) {
        if (backend == Backend.VAAPI && !devices.isEmpty()) {
            transfers.prove(devices.get(0), importer);
        }
    }

    public VaapiTransfers transfers() {
        return transfers;
    }

    public Backend backend() {
        return backend;
    }

    /** The other codecs are rare or light, and always go to the CPU. */
    public boolean hasHardwareFor(Codec codec) {
        return backend == Backend.V4L2M2M
                ? codec == Codec.H264
                : !devices.isEmpty() && (codec == Codec.H264 || codec == Codec.H265);
    }

    /** A V4L2 device takes only so many units at once, and FFmpeg may wait for ever for it to drain. */
    public boolean suitsSeeking() {
        return backend != Backend.V4L2M2M;
    }

    /** A hardware decoder turns to the CPU by itself for a stream that it refuses, and says so of each frame. */
    public VideoDecoder open(Codec codec) {
        if (!hasHardwareFor(codec)) {
            return openOnCpu(codec);
        }
        return switch (backend) {
            // NVDEC does not ask for the profile. Its pictures are copies, and each further surface would cost memory.
            case CUDA -> openOn(devices.get(0), codec, 0, false, () -> {});
            case V4L2M2M -> new HeaderBoundDecoder(this::openV4l2);
            case D3D11VA -> new HeaderBoundDecoder(this::openD3d11);
            default ->
                new HeaderBoundDecoder(
                        header -> openOn(devices.get(0), codec, KEPT_FRAMES, header.isPlainBaseline(), () -> {}));
        };
    }

    /** FFmpeg asks the device nothing about the format, and one that cannot decode it only stays silent. */
    private VideoDecoder openV4l2(StreamHeader header) {
        return (header.is8Bit420() ? V4l2Decoder.open(header.width(), header.height()) : Optional.<VideoDecoder>empty())
                .orElseGet(() -> openOnCpu(header.codec()));
    }

    /** FFmpeg's pool has three surfaces to spare beyond 16 references, which covers the kept frames. */
    private VideoDecoder openD3d11(StreamHeader header) {
        return shares.take(header.d3d11PoolBytes())
                .map(share -> openOn(
                        devices.get(share.device()),
                        header.codec(),
                        0,
                        header.isPlainBaseline(),
                        () -> shares.giveBack(share)))
                .orElseGet(() -> openOnCpu(header.codec()));
    }

    /** @param anyProfile for any stream but Baseline, it would have a driver decode what it cannot, such as High 10 */
    private VideoDecoder openOn(
            AVBufferRef device, Codec codec, int extraFrames, boolean anyProfile, Runnable onFreed) {
        return new FfmpegDecoder(
                codec,
                implementationOf(codec),
                true,
                context -> context.hw_device_ctx(av_buffer_ref(device))
                        .extra_hw_frames(extraFrames)
                        .hwaccel_flags(
                                context.hwaccel_flags() | (anyProfile ? AV_HWACCEL_FLAG_ALLOW_PROFILE_MISMATCH : 0)),
                free -> {
                    freeInTurn(free);
                    onFreed.run();
                });
    }

    /**
     * NVDEC frees decoders one at a time, and a full wall's would take seconds. They queue here and not in the
     * driver, so that at exit an interrupt can leave the rest to the operating system.
     */
    private void freeInTurn(Runnable free) {
        try {
            closing.lockInterruptibly();
            try {
                free.run();
            } finally {
                closing.unlock();
            }
        } catch (InterruptedException exiting) {
            Thread.currentThread().interrupt();
        }
    }

    public VideoDecoder openOnCpu(Codec codec) {
        return openOnCpu(codec, 1, true);
    }

    /** For a stream that fails every time: on the CPU, and passing over what is malformed if it can. */
    public VideoDecoder openLenient(Codec codec) {
        return openOnCpu(codec, 1, false);
    }

    /** Each thread beyond the first adds a frame of delay. */
    public VideoDecoder openOnCpu(Codec codec, int threads, boolean strict) {
        return codec == Codec.RAW
                ? RAW
                : new FfmpegDecoder(
                        codec,
                        implementationOf(codec),
                        strict,
                        context -> context.thread_count(threads),
                        Runnable::run);
    }

    private static AVCodec implementationOf(Codec codec) {
        return Ffmpeg.check(avcodec_find_decoder(CodecIds.of(codec)), "finding the decoder");
    }

    /** Open decoders and their frames keep their device until they close. */
    @Override
    public void close() {
        devices.forEach(avutil::av_buffer_unref);
    }
}
