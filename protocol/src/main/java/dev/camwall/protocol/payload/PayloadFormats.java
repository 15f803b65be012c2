package dev.camwall.protocol.payload;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.av1.Av1Depacketizer;
import dev.camwall.protocol.jpeg.JpegDepacketizer;
import dev.camwall.protocol.nal.CodecCheck;
import dev.camwall.protocol.nal.NalDepacketizer;
import dev.camwall.protocol.rtp.Depacketizer;
import dev.camwall.protocol.sdp.TrackFormat;
import io.netty.buffer.ByteBufAllocator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Chooses among a camera's formats, and makes what unpacks the chosen one. */
public final class PayloadFormats {
    static final String OUT_OF_ORDER = " out of decoding order";

    private static final Map<String, Codec> CODECS = Map.ofEntries(
            Map.entry("H264", Codec.H264),
            Map.entry("H265", Codec.H265),
            Map.entry("HEVC", Codec.H265),
            Map.entry("JPEG", Codec.MJPEG),
            Map.entry("AV1", Codec.AV1),
            Map.entry("MP4V-ES", Codec.MPEG4),
            Map.entry("MP2T", Codec.MP2T),
            Map.entry("MP2P", Codec.MP2P),
            // GB/T 28181's name for it
            Map.entry("PS", Codec.MP2P),
            Map.entry("VP8", Codec.VP8),
            Map.entry("VP9", Codec.VP9),
            Map.entry("MPV", Codec.MPEG2),
            Map.entry("H263", Codec.H263),
            Map.entry("H263-1998", Codec.H263),
            Map.entry("H263-2000", Codec.H263));

    private PayloadFormats() {}

    /** The first format that can be played; throws if there is none. */
    public static TrackFormat choose(List<TrackFormat> formats) {
        for (TrackFormat format : formats) {
            if (CODECS.containsKey(format.encoding()) && !isOutOfOrder(format)) {
                return format;
            }
        }
        if (formats.isEmpty()) {
            throw new FaultException(Cause.UNSUPPORTED_CODEC, "the stream has no video track");
        }
        TrackFormat first = formats.get(0);
        if (first.encoding().equals("H264")) {
            return first; // its packets tell whether it is really out of order
        }
        throw unsupported(first.encoding() + (isOutOfOrder(first) ? OUT_OF_ORDER : ""));
    }

    static FaultException unsupported(String offer) {
        return new FaultException(
                Cause.UNSUPPORTED_CODEC, "the camera sends " + offer + "; set it to plain H.264 or H.265");
    }

    /** The first format that can be heard; throws if there is none. */
    public static TrackFormat chooseSound(List<TrackFormat> formats) {
        return formats.stream()
                .filter(format -> SoundFormats.codec(format) != null)
                .findFirst()
                .orElseThrow(() -> new FaultException(
                        Cause.UNSUPPORTED_CODEC,
                        formats.isEmpty()
                                ? "the camera sends no sound"
                                : "the camera's sound is " + formats.get(0).encoding()
                                        + "; set it to G.711, AAC or Opus"));
    }

    /** The interleaved modes of RFC 6184 and RFC 7798, whose payloads have another layout. */
    private static boolean isOutOfOrder(TrackFormat format) {
        return format.encoding().equals("H264")
                ? "2".equals(format.parameters().get("packetization-mode"))
                : format.parameters().getOrDefault("sprop-max-don-diff", "").matches("[1-9]\\d*");
    }

    /** Of a format that was chosen. */
    public static Codec codec(TrackFormat format) {
        return Objects.requireNonNull(CODECS.getOrDefault(format.encoding(), SoundFormats.codec(format)));
    }

    public static Track track(Codec codec, TrackFormat format) {
        return new Track(
                codec, format.clockRate(), null, codec.isSound() ? SoundFormats.describe(codec, format) : null);
    }

    /**
     * Makes a depacketizer.
     *
     * @param out takes ownership of each unit
     * @param onProof is told whether the packets are H.264 or H.265, if the track is either
     */
    public static Depacketizer open(
            Track track,
            TrackFormat format,
            ByteBufAllocator allocator,
            Consumer<AccessUnit> out,
            Consumer<Codec> onProof) {
        if (track.codec().isSound()) {
            return new SoundDepacketizer(track, format, allocator, out);
        }
        return switch (track.codec()) {
            case H264, H265 -> {
                Depacketizer nals = new NalDepacketizer(track, format.parameterSetHints(), allocator, out);
                yield new CodecCheck(
                        track.codec() == Codec.H264 && isOutOfOrder(format) ? new InterleavingCheck(nals) : nals,
                        onProof);
            }
            case MJPEG -> new JpegDepacketizer(track, format, allocator, out);
            case MP2T, MP2P -> new ContainerDepacketizer(track, allocator, out);
            case AV1 -> new Av1Depacketizer(track, allocator, out);
            case VP8 -> new FrameDepacketizer(track, new Vp8Payload(), allocator, out);
            case VP9 -> new FrameDepacketizer(track, new Vp9Payload(), allocator, out);
            case H263 -> new FrameDepacketizer(track, new H263Payload(), allocator, out);
            case MPEG2 -> new Mpeg2Depacketizer(track, allocator, out);
            case MPEG4 -> new Mpeg4Depacketizer(track, format, allocator, out);
            default -> throw new IllegalArgumentException(track.codec() + " does not come over RTP");
        };
    }
}
