package dev.camwall.decoder.container;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_KEY;
import static org.bytedeco.ffmpeg.global.avcodec.av_bsf_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_bsf_init;
import static org.bytedeco.ffmpeg.global.avcodec.av_bsf_list_parse_str;
import static org.bytedeco.ffmpeg.global.avcodec.av_bsf_receive_packet;
import static org.bytedeco.ffmpeg.global.avcodec.av_bsf_send_packet;
import static org.bytedeco.ffmpeg.global.avcodec.av_grow_packet;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free_side_data;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_make_writable;

import dev.camwall.decoder.ffmpeg.CodecIds;
import dev.camwall.decoder.ffmpeg.Extradata;
import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.media.stream.Codec;
import java.util.Arrays;
import java.util.Optional;
import org.bytedeco.ffmpeg.avcodec.AVBSFContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.javacpp.Pointer;

/** Makes packets fit for a decoder that knows nothing of their container: each key frame carries its headers. */
public final class InBandHeaders implements AutoCloseable {
    private static final int MAX_HEADER_BYTES = 1 << 20;
    private static final int AV1_RECORD_BYTES = 4;

    private final Codec codec;
    private final AVBSFContext filter = new AVBSFContext(null);
    private byte[] headers = {};

    public InBandHeaders(VideoStream video) {
        codec = video.codec();
        try {
            configure(Extradata.of(video.stream().codecpar(), MAX_HEADER_BYTES));
        } catch (RuntimeException failed) {
            close();
            throw failed;
        }
    }

    private void configure(byte[] extradata) {
        String chain = switch (codec) {
            case H264 -> "h264_mp4toannexb,extract_extradata";
            case H265 -> "hevc_mp4toannexb,extract_extradata";
            case AV1, MPEG2, MPEG4 -> "extract_extradata";
            default -> null;
        };
        close();
        if (chain == null) {
            return;
        }
        Ffmpeg.check(av_bsf_list_parse_str(chain, filter), "finding a filter");
        filter.par_in().codec_id(CodecIds.of(codec));
        Extradata.give(
                extradata, (data, size) -> filter.par_in().extradata(data).extradata_size(size));
        Ffmpeg.check(av_bsf_init(filter), "reading the video's headers");
        headers = Extradata.of(filter.par_out(), MAX_HEADER_BYTES);
        // MP4 and Matroska put a record, marked by its top bit, before AV1's sequence header.
        if (codec == Codec.AV1 && headers.length >= AV1_RECORD_BYTES && headers[0] < 0) {
            headers = Arrays.copyOfRange(headers, AV1_RECORD_BYTES, headers.length);
        }
    }

    /** Changes the packet in place. Returns false if it is malformed. */
    public boolean convert(AVPacket packet) {
        takeHeaders(packet).ifPresent(this::configure);
        if (filter.isNull()) {
            return true;
        }
        if (av_bsf_send_packet(filter, packet) < 0 || av_bsf_receive_packet(filter, packet) < 0) {
            return false;
        }
        Optional<byte[]> own = takeHeaders(packet);
        headers = own.orElse(headers);
        if (own.isEmpty() && (packet.flags() & AV_PKT_FLAG_KEY) != 0) {
            prependHeaders(packet);
        }
        return packet.size() > 0;
    }

    /** Of the headers that the last converted picture needs. */
    public int headersHash() {
        return Arrays.hashCode(headers);
    }

    private void prependHeaders(AVPacket packet) {
        int size = packet.size();
        Ffmpeg.check(av_packet_make_writable(packet), "copying a frame");
        Ffmpeg.check(av_grow_packet(packet, headers.length), "adding headers");
        Pointer.memmove(packet.data().position(headers.length), packet.data(), size);
        packet.data().put(headers);
    }

    private static Optional<byte[]> takeHeaders(AVPacket packet) {
        Optional<byte[]> taken = Extradata.beside(packet, MAX_HEADER_BYTES);
        av_packet_free_side_data(packet);
        return taken;
    }

    @Override
    public void close() {
        av_bsf_free(filter);
    }
}
