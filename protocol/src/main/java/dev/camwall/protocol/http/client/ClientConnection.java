package dev.camwall.protocol.http.client;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamListener;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.PrematureChannelClosureException;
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

    /** Hears of the reply to its request. */
    interface ReplyListener {
        void onHead(HttpResponse head);

        /** The bytes are valid only during the call. */
        void onBody(ByteBuf bytes);

        /**
         * Asked once as much has come as the reply states. A live stream may state any length, and after false it is
         * read until the server hangs up.
         */
        default boolean endsAtLength(boolean moreHasCome) {
            return true;
        }

        default boolean needsWholeLength() {
            return true;
        }

        void onEnd();

        void onFailure(FaultException failure);
    }

    private final Channel channel;
    private final HttpUrl url;
    private final HeadRepair heads;
    private final HttpResponseDecoder decoder;
    private @Nullable ReplyListener replyListener;
    private boolean inBody;
    private long bytesLeft;
    private boolean keptAlive;
    private int replies;

    ClientConnection(Channel channel, HttpUrl url, StreamListener listener) {
        this.channel = channel;
        this.url = url;
        // Cameras end the lines of chunks with a bare LF.
        HttpDecoderConfig lenient = new HttpDecoderConfig()
                .setStrictLineParsing(false)
                .setUseRfc9112TransferEncoding(false)
                .setValidateHeaders(false)
                .setMaxInitialLineLength(2 * HeadRepair.MAX_HEAD_BYTES)
                .setMaxHeaderSize(2 * HeadRepair.MAX_HEAD_BYTES)
                .setMaxChunkSize(Integer.MAX_VALUE);
        heads = new HeadRepair(listener);
        decoder = new HttpResponseDecoder(lenient);
        channel.pipeline().addLast(heads, decoder, this);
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
        inBody = false;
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
            throw message.decoderResult().cause() instanceof PrematureChannelClosureException
                    ? HttpFaults.hungUp(url)
                    : HttpFaults.notHttp("");
        }
        if (message instanceof HttpResponse head) {
            onHead(head, reader);
        } else if (inBody) {
            onContent((HttpContent) message, reader);
        }
    }

    /** Any call to the listener may end the body, by closing the connection. */
    private void onHead(HttpResponse head, ReplyListener reader) {
        boolean chunked = HttpUtil.isTransferEncodingChunked(head);
        inBody = true;
        bytesLeft = chunked ? HeadRepair.NO_LENGTH : heads.statedLength();
        if (bytesLeft >= 0) {
            HttpUtil.setContentLength(head, bytesLeft);
        }
        keptAlive = HttpUtil.isKeepAlive(head) && (bytesLeft >= 0 || chunked);
        reader.onHead(head);
        if (bytesLeft == 0) {
            onLengthReached(false, reader);
        }
    }

    private void onContent(HttpContent content, ReplyListener reader) {
        ByteBuf bytes = content.content();
        if (bytesLeft > 0) {
            int count = (int) Math.min(bytesLeft, bytes.readableBytes());
            bytesLeft -= count;
            reader.onBody(bytes.readSlice(count));
            if (bytesLeft == 0) {
                onLengthReached(bytes.isReadable(), reader);
            }
        }
        if (inBody && bytes.isReadable()) {
            reader.onBody(bytes);
        }
        if (inBody && content instanceof LastHttpContent) {
            if (bytesLeft > 0 && reader.needsWholeLength()) {
                throw HttpFaults.hungUp(url);
            }
            end(reader);
        }
    }

    private void onLengthReached(boolean moreHasCome, ReplyListener reader) {
        boolean ends = inBody && reader.endsAtLength(moreHasCome);
        keptAlive &= ends && !moreHasCome;
        if (ends) {
            end(reader);
        }
    }

    private void end(ReplyListener reader) {
        replyListener = null;
        inBody = false;
        replies++;
        decoder.reset();
        heads.expectHead();
        reader.onEnd();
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
}
