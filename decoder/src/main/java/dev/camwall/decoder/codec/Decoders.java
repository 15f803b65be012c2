package dev.camwall.decoder.codec;

import static org.bytedeco.ffmpeg.global.avutil.av_buffer_unref;
import static org.bytedeco.ffmpeg.global.avutil.av_hwdevice_ctx_create;
import static org.bytedeco.ffmpeg.global.avutil.av_hwdevice_find_type_by_name;

import dev.camwall.decoder.ffmpeg.AvOptions;
import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.decoder.frame.VaapiTransfers;
import dev.camwall.media.picture.Frame;
import dev.camwall.media.stream.Codec;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.bytedeco.ffmpeg.avutil.AVBufferRef;
import org.jspecify.annotations.Nullable;

/** Opens decoders, all on one hardware device or on none. Any thread. */
public final class Decoders implements AutoCloseable {
    private static final VideoDecoder RAW = (unit, stamp, pictures) -> pictures.accept(new DecodedFrame(unit, stamp));

    private final Backend backend;
    private final VaapiTransfers transfers = new VaapiTransfers();
    private final @Nullable AVBufferRef device;
    private final Lock closing = new ReentrantLock();

    /** Takes ownership of the device. */
    public Decoders(Backend backend, @Nullable AVBufferRef device) {
        this.backend = backend;
        this.device = device;
    }

    public static Decoders software() {
        Ffmpeg.load();
        return new Decoders(Backend.SOFTWARE, null);
    }

    /** Empty where the machine has no such device with a working driver. */
    public static Optional<Decoders> on(HardwareDevice wanted) {
        Ffmpeg.load();
        AVBufferRef device = new AVBufferRef(null);
        int type = av_hwdevice_find_type_by_name(wanted.backend().id());
        int result = AvOptions.with(
                wanted.options(), options -> av_hwdevice_ctx_create(device, type, wanted.name(), options, 0));
        return result < 0 ? Optional.empty() : Optional.of(new Decoders(wanted.backend(), device));
    }

    /**
     * Finds which cheap ways to a screen work for VAAPI's frames. With any other backend it does nothing.
     *
     * @see VaapiTransfers#prove
     */
    public void proveTransfers(Function<Frame, Optional<String>> importer) {
        if (backend == Backend.VAAPI && device != null) {
            transfers.prove(device, importer);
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
        return device != null && (codec == Codec.H264 || codec == Codec.H265);
    }

    /** A hardware decoder turns to the CPU by itself for a stream that it refuses; its frames say which it was. */
    public VideoDecoder open(Codec codec) {
        return hasHardwareFor(codec) ? new FfmpegDecoder(codec, device, closing, true) : openOnCpu(codec);
    }

    public VideoDecoder openOnCpu(Codec codec) {
        return codec == Codec.RAW ? RAW : new FfmpegDecoder(codec, null, null, true);
    }

    /** For a stream that fails every time: on the CPU, and passing over what is malformed if it can. */
    public VideoDecoder openLenient(Codec codec) {
        return codec == Codec.RAW ? RAW : new FfmpegDecoder(codec, null, null, false);
    }

    /** Open decoders and their frames keep the device until they close. */
    @Override
    public void close() {
        if (device != null) {
            av_buffer_unref(device);
        }
    }
}
