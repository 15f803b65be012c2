package dev.camwall.client.http;

import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One connection: one request, one reply, and a deadline for both. Network thread. */
final class Exchange extends SimpleChannelInboundHandler<Object> {
    private static final Logger LOG = LoggerFactory.getLogger(Exchange.class);
    private static final long DEADLINE_SECONDS = 60;

    private final Access access;
    private final Routes routes;
    private boolean asked;

    Exchange(Access access, Routes routes) {
        this.access = access;
        this.routes = routes;
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        Future<?> deadline = context.executor().schedule(() -> hangUp(context), DEADLINE_SECONDS, TimeUnit.SECONDS);
        context.channel().closeFuture().addListener(closed -> deadline.cancel(false));
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, Object message) {
        if (asked || !(message instanceof HttpRequest request)) {
            return;
        }
        asked = true;
        var unused = answer(request).exceptionally(Exchange::failure).thenAccept(reply -> {
            HttpUtil.setKeepAlive(reply, false);
            context.writeAndFlush(reply).addListener(ChannelFutureListener.CLOSE);
        });
    }

    private CompletableFuture<FullHttpResponse> answer(HttpRequest request) {
        if (request.decoderResult().isFailure()) {
            return CompletableFuture.completedFuture(
                    Reply.error(HttpResponseStatus.BAD_REQUEST, "the request is malformed or too long"));
        }
        String path = new QueryStringDecoder(request.uri()).rawPath();
        FullHttpResponse refusal = access.refusal(path, request.headers());
        return refusal != null ? CompletableFuture.completedFuture(refusal) : routes.answer(request.method(), path);
    }

    private static FullHttpResponse failure(Throwable bug) {
        LOG.error("Answering an HTTP request failed", bug);
        return Reply.error(HttpResponseStatus.INTERNAL_SERVER_ERROR, "the wall's log has the cause");
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        hangUp(context);
    }

    private static void hangUp(ChannelHandlerContext context) {
        var unused = context.close();
    }
}
