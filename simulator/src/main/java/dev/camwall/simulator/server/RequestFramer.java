package dev.camwall.simulator.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.handler.codec.CorruptedFrameException;
import io.netty.handler.codec.TooLongFrameException;
import java.util.List;

/** Cuts a client's bytes into requests, passing over their bodies and the {@code $} frames of RFC 2326 10.12. */
final class RequestFramer extends ByteToMessageDecoder {
    static final int MAX_HEAD_BYTES = 8192;
    private static final byte[] END_OF_HEAD = {'\r', '\n', '\r', '\n'};

    private int bytesToSkip;

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
        byte first = in.getByte(in.readerIndex());
        if (bytesToSkip > 0) {
            int skipped = Math.min(bytesToSkip, in.readableBytes());
            in.skipBytes(skipped);
            bytesToSkip -= skipped;
        } else if (first == '\r' || first == '\n') {
            in.skipBytes(1);
        } else if (first != '$') {
            readHead(in, out);
        } else if (in.readableBytes() >= 4) {
            bytesToSkip = in.skipBytes(2).readUnsignedShort();
        }
    }

    private void readHead(ByteBuf in, List<Object> out) {
        ByteBuf window = in.slice(in.readerIndex(), Math.min(in.readableBytes(), MAX_HEAD_BYTES));
        int length = ByteBufUtil.indexOf(Unpooled.wrappedBuffer(END_OF_HEAD), window);
        if (length < 0) {
            if (in.readableBytes() >= MAX_HEAD_BYTES) {
                in.skipBytes(in.readableBytes());
                throw new TooLongFrameException("A request is longer than " + MAX_HEAD_BYTES + " bytes");
            }
            return;
        }
        in.skipBytes(length + END_OF_HEAD.length);
        RtspRequest request = RtspRequest.parse(window.toString(0, length, UTF_8));
        String bodyLength = request.header("Content-Length");
        if (!bodyLength.matches("[0-9]{0,5}")) {
            throw new CorruptedFrameException("Content-Length is not a number below 100000");
        }
        bytesToSkip = bodyLength.isEmpty() ? 0 : Integer.parseInt(bodyLength);
        out.add(request);
    }
}
