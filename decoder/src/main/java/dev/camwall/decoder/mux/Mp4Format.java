package dev.camwall.decoder.mux;

import static org.bytedeco.ffmpeg.global.avcodec.av_bsf_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_bsf_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_bsf_get_by_name;
import static org.bytedeco.ffmpeg.global.avcodec.av_bsf_init;
import static org.bytedeco.ffmpeg.global.avcodec.av_bsf_receive_packet;
import static org.bytedeco.ffmpeg.global.avcodec.av_bsf_send_packet;
import static org.bytedeco.ffmpeg.global.avcodec.av_new_packet;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;

import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.codec.VideoDecoder;
import dev.camwall.decoder.ffmpeg.CodecIds;
import dev.camwall.decoder.ffmpeg.Extradata;
import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.bytedeco.ffmpeg.avcodec.AVBSFContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;

/**
 * What an MP4 says once of all its pictures. Where it changes, another file must begin.
 *
 * @param headers the parameter sets, in hex
 */
public record Mp4Format(Track track, int width, int height, double pixelAspect, String headers) {
    /** Finds the size by decoding units, which start with a key frame. Empty if none of the units gives a picture. */
    public static Optional<Mp4Format> of(int count, IntFunction<AccessUnit> units) {
        List<Picture> pictures = new ArrayList<>();
        Consumer<DecodedFrame> note = frame -> {
            try (frame) {
                pictures.add(frame.picture());
            }
        };
        try (AccessUnit key = units.apply(0);
                VideoDecoder decoder =
                        Decoders.software().openLenient(key.track().codec())) {
            for (int i = 0; i < count && pictures.isEmpty(); i++) {
                try (AccessUnit unit = units.apply(i)) {
                    decoder.decode(unit, new Stamp(i, 0, 0), note);
                }
            }
            decoder.drain(note);
            return pictures.stream().findFirst().map(first -> of(key, first));
        } catch (FfmpegException damaged) {
            return Optional.empty();
        }
    }

    /** Players show a field that is coded by itself as a picture of half the height, so its pixels are called tall. */
    private static Mp4Format of(AccessUnit key, Picture picture) {
        int parts = picture.scan() == Picture.Scan.SEPARATE_FIELDS ? 2 : 1;
        return new Mp4Format(
                key.track(), picture.width(), picture.height() / parts, picture.pixelAspect() / parts, headersOf(key));
    }

    /** H.264 B.1.1: zeros may follow a NAL unit. A recorder drops those that its camera sends. */
    private static byte[] withoutPadding(byte[] headers, Codec codec) {
        if (codec != Codec.H264 && codec != Codec.H265) {
            return headers;
        }
        return new String(headers, StandardCharsets.ISO_8859_1)
                .replaceAll("\\x00{2,}+\\x01", "\0\0\0\1")
                .replaceFirst("\\x00++\\z", "")
                .getBytes(StandardCharsets.ISO_8859_1);
    }

    /** Borrows a key frame. Empty for a codec that has none. */
    public static String headersOf(AccessUnit key) {
        AVBSFContext filter = new AVBSFContext(null);
        Ffmpeg.check(av_bsf_alloc(av_bsf_get_by_name("extract_extradata"), filter), "allocating a filter");
        AVPacket packet = av_packet_alloc();
        try {
            filter.par_in().codec_id(CodecIds.of(key.track().codec()));
            Ffmpeg.check(av_new_packet(packet, key.sizeBytes()), "copying a frame");
            Pointer.memcpy(packet.data(), new BytePointer(key.data()), key.sizeBytes());
            if (av_bsf_init(filter) < 0
                    || av_bsf_send_packet(filter, packet) < 0
                    || av_bsf_receive_packet(filter, packet) < 0) {
                return "";
            }
            // They come out of one unit, whose size has been limited already.
            return Extradata.beside(packet, Integer.MAX_VALUE)
                    .map(bytes -> withoutPadding(bytes, key.track().codec()))
                    .map(HexFormat.of()::formatHex)
                    .orElse("");
        } finally {
            av_packet_free(packet);
            av_bsf_free(filter);
        }
    }
}
