package dev.camwall.decoder.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.AV_INPUT_BUFFER_PADDING_SIZE;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_NEW_EXTRADATA;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_side_data_get;

import dev.camwall.media.stream.FaultException;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avcodec.AVPacketSideData;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;

/** A codec's headers, which FFmpeg keeps apart from its packets. */
public final class Extradata {
    private Extradata() {}

    /** Gives a padded copy of the bytes, with their number, to a structure that will free it. */
    public static void give(byte[] bytes, ObjIntConsumer<BytePointer> owner) {
        Pointer memory = Ffmpeg.allocate(bytes.length + (long) AV_INPUT_BUFFER_PADDING_SIZE);
        owner.accept(new BytePointer(memory).put(bytes), bytes.length);
    }

    public static byte[] of(AVCodecParameters parameters, int maxBytes) {
        return copy(parameters.extradata(), parameters.extradata_size(), maxBytes);
    }

    /** What a demuxer or a filter has put beside the packet, where the headers change. */
    public static Optional<byte[]> beside(AVPacket packet, int maxBytes) {
        AVPacketSideData found =
                av_packet_side_data_get(packet.side_data(), packet.side_data_elems(), AV_PKT_DATA_NEW_EXTRADATA);
        return Optional.ofNullable(found).map(side -> copy(side.data(), side.size(), maxBytes));
    }

    private static byte[] copy(BytePointer data, long size, int maxBytes) {
        if (size > maxBytes) {
            throw FaultException.overLimit("video headers", maxBytes);
        }
        byte[] bytes = new byte[(int) size];
        if (size > 0) {
            data.get(bytes);
        }
        return bytes;
    }
}
