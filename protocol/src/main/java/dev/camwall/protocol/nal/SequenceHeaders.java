package dev.camwall.protocol.nal;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;

/** Finds what describes a key frame's stream, so that a change of size or profile can be seen without decoding. */
public final class SequenceHeaders {
    private SequenceHeaders() {}

    /** Borrows the unit. Gives its first SPS in hex, which is empty in a codec that has none. */
    public static String of(AccessUnit key) {
        Codec codec = key.track().codec();
        if (codec != Codec.H264 && codec != Codec.H265) {
            return "";
        }
        NalSyntax syntax = codec == Codec.H264 ? new H264Syntax() : new H265Syntax();
        ByteBuf bytes = Unpooled.wrappedBuffer(key.data());
        int limit = bytes.writerIndex();
        int start = StartCodes.find(bytes, 0, limit) + StartCodes.SHORT_BYTES;
        while (start + syntax.headerBytes() <= limit) {
            int end = StartCodes.find(bytes, start, limit);
            if (syntax.kind(bytes, start, start + syntax.headerBytes()) == NalKind.SPS) {
                return ByteBufUtil.hexDump(bytes, start, StartCodes.trimZeros(bytes, start, end) - start);
            }
            start = end + StartCodes.SHORT_BYTES;
        }
        return "";
    }
}
