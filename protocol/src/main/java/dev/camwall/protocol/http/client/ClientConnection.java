package dev.camwall.protocol.http.client;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamListener;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.PrematureChannelClosureException;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseDecoder;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.LastHttpContent;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One connection to one server, which carries one request at a time. Everything is on the channel's loop. */
final class ClientConnection extends SimpleChannelInboundHandler<HttpObject> {
    private static final int MAX_HEAD_BYTES = 64 << 10;

    /** Hears of the reply to its request. */
    interface ReplyListener {
        void onHead(HttpResponse head);

        /** The bytes are valid only during the call. */
        void onBody(ByteBuf bytes);

        void onEnd();

        void onFailure(FaultException failure);
    }

    private final Channel channel;
    private final HttpUrl url;
    private @Nullable ReplyListener replyListener;
    private boolean informational;
    private boolean keptAlive;
    private int replies;

    ClientConnection(Channel channel, HttpUrl url, StreamListener listener) {
        this.channel = channel;
        this.url = url;
        // Cameras end lines with a bare LF, and state a length along with chunks.
        HttpDecoderConfig lenient = new HttpDecoderConfig()
                .setStrictLineParsing(false)
                .setUseRfc9112TransferEncoding(false)
                .setValidateHeaders(false)
                .setAllowDuplicateContentLengths(true)
                .setMaxHeaderSize(MAX_HEAD_BYTES)
                .setMaxChunkSize(Integer.MAX_VALUE);
        channel.pipeline().addLast(new RawBytes(listener), new HttpResponseDecoder(lenient), this);
    }

    void send(String request, ReplyListener sender) {
        replyListener = sender;
        keptAlive = false;
        var unused = channel.writeAndFlush(Unpooled.wrappedBuffer(request.getBytes(ISO_8859_1)));
    }

    boolean isOpen() {
        return channel.isActive();
    }

    boolean serves(HttpUrl other) {
        return url.origin().equals(other.origin());
    }

    /** Whether it has carried a whole reply before. */
    boolean isUsed() {
        return replies > 0;
    }

    /** Whether the server, by the head of its latest reply, will take another request. */
    boolean isKeptAlive() {
        return keptAlive && isOpen();
    }

    void setReading(boolean reading) {
        channel.config().setAutoRead(reading);
    }

    /** The listener hears nothing more. */
    void close() {
        replyListener = null;
        var unused = channel.close();
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, HttpObject message) {
        ReplyListener reader = replyListener;
        if (reader == null) {
            close();
            return;
        }
        if (message.decoderResult().isFailure()) {
            throw explain(message.decoderResult().cause());
        }
        if (message instanceof HttpResponse head) {
            informational = head.status().code() / 100 == 1;
            if (!informational) {
                keptAlive = HttpUtil.isKeepAlive(head)
                        && (HttpUtil.isContentLengthSet(head) || HttpUtil.isTransferEncodingChunked(head));
                reader.onHead(head);
            }
        } else if (!informational) {
            reader.onBody(((HttpContent) message).content());
            if (message instanceof LastHttpContent && replyListener != null) {
                replyListener = null;
                replies++;
                reader.onEnd();
            }
        }
    }

    private FaultException explain(Throwable failure) {
        if (failure instanceof TooLongFrameException) {
            return FaultException.overLimit("a header block", MAX_HEAD_BYTES);
        }
        return failure instanceof PrematureChannelClosureException ? HttpFaults.hungUp(url) : HttpFaults.notHttp("");
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
        if (failure instanceof IOException) {
            // Closing lets the decoder end a body that has no length.
            var unused = channel.close();
        } else {
            fail(HttpFaults.of(failure));
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        fail(HttpFaults.hungUp(url));
    }

    private void fail(FaultException failure) {
        ReplyListener reader = replyListener;
        close();
        if (reader != null) {
            reader.onFailure(failure);
        }
    }

    /** Counts bytes, and names another protocol by its first few, where the decoder would wait for a whole line. */
    private static final class RawBytes extends ChannelInboundHandlerAdapter {
        private static final String HTTP = "HTTP/";

        private final StreamListener listener;
        private String start = "";

        RawBytes(StreamListener listener) {
            this.listener = listener;
        }

        @Override
        public void channelRead(ChannelHandlerContext context, Object message) {
            ByteBuf bytes = (ByteBuf) message;
            listener.onBytes(bytes.readableBytes());
            for (int at = bytes.readerIndex(); at < bytes.writerIndex() && start.length() < HTTP.length(); at++) {
                start = (start + (char) bytes.getUnsignedByte(at)).stripLeading();
            }
            if (start.length() == HTTP.length() && !start.equalsIgnoreCase(HTTP)) {
                bytes.release();
                throw HttpFaults.notHttp(start);
            }
            context.fireChannelRead(bytes);
        }
    }
}
