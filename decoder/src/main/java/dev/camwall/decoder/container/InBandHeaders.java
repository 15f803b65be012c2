package dev.camwall.decoder.container;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_NEW_EXTRADATA;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_KEY;
import static org.bytedeco.ffmpeg.global.avcodec.av_bsf_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_bsf_init;
import static org.bytedeco.ffmpeg.global.avcodec.av_bsf_list_parse_str;
import static org.bytedeco.ffmpeg.global.avcodec.av_bsf_receive_packet;
import static org.bytedeco.ffmpeg.global.avcodec.av_bsf_send_packet;
import static org.bytedeco.ffmpeg.global.avcodec.av_grow_packet;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free_side_data;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_make_writable;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_side_data_get;

import dev.camwall.decoder.ffmpeg.CodecIds;
import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.FaultException;
import java.util.Arrays;
import java.util.Optional;
import org.bytedeco.ffmpeg.avcodec.AVBSFContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avcodec.AVPacketSideData;
import org.bytedeco.javacpp.BytePointer;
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
        AVCodecParameters parameters = video.stream().codecpar();
        try {
            configure(copy(parameters.extradata(), parameters.extradata_size()));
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
        Ffmpeg.withExtradata(
                extradata, (data, size) -> filter.par_in().extradata(data).extradata_size(size));
        Ffmpeg.check(av_bsf_init(filter), "reading the video's headers");
        headers = copy(filter.par_out().extradata(), filter.par_out().extradata_size());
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

    private void prependHeaders(AVPacket packet) {
        int size = packet.size();
        Ffmpeg.check(av_packet_make_writable(packet), "copying a frame");
        Ffmpeg.check(av_grow_packet(packet, headers.length), "adding headers");
        Pointer.memmove(packet.data().position(headers.length), packet.data(), size);
        packet.data().put(headers);
    }

    private static Optional<byte[]> takeHeaders(AVPacket packet) {
        AVPacketSideData found =
                av_packet_side_data_get(packet.side_data(), packet.side_data_elems(), AV_PKT_DATA_NEW_EXTRADATA);
        Optional<byte[]> taken = Optional.ofNullable(found).map(side -> copy(side.data(), side.size()));
        av_packet_free_side_data(packet);
        return taken;
    }

    private static byte[] copy(BytePointer data, long size) {
        if (size > MAX_HEADER_BYTES) {
            throw FaultException.overLimit("video headers", MAX_HEADER_BYTES);
        }
        byte[] bytes = new byte[(int) size];
        if (size > 0) {
            data.get(bytes);
        }
        return bytes;
    }

    @Override
    public void close() {
        av_bsf_free(filter);
    }
}
