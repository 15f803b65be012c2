package dev.camwall.simulator.soap;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.camwall.simulator.net.Sockets;
import dev.camwall.simulator.soap.Endpoint.Answer;
import dev.camwall.simulator.soap.Endpoint.Post;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.PrematureChannelClosureException;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpServerKeepAliveHandler;
import io.netty.handler.codec.http.HttpVersion;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One client's socket, by the HTTP binding of SOAP 1.2 and ONVIF Core 5.8.2.4. Loop thread only. */
public final class HttpConnection extends SimpleChannelInboundHandler<FullHttpRequest> {
    private static final Logger LOG = LoggerFactory.getLogger(HttpConnection.class);
    private static final String SOAP = "application/soap+xml";
    private static final Pattern ACTION = Pattern.compile("(?i);\\s*action=\"?([^\";]*)");

    private final Endpoint endpoint;
    private @Nullable CompletableFuture<Answer> pending;

    private HttpConnection(Endpoint endpoint) {
        this.endpoint = endpoint;
    }

    public static void serve(Channel channel, Endpoint endpoint) {
        channel.pipeline()
                .addLast(
                        new HttpServerCodec(),
                        new HttpServerKeepAliveHandler(),
                        new HttpObjectAggregator(Envelope.MAX_BYTES),
                        new HttpConnection(endpoint));
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
        // A request behind a long poll would be answered out of turn.
        if ((pending != null && !pending.isDone()) || !context.channel().isWritable()) {
            Sockets.close(context.channel());
            return;
        }
        pending = answer(request, (InetSocketAddress) context.channel().localAddress());
        var unused = pending.whenComplete((answer, failure) -> {
            if (answer != null) {
                send(context, answer);
            } else {
                Sockets.close(context.channel());
            }
        });
    }

    private CompletableFuture<Answer> answer(FullHttpRequest request, InetSocketAddress local) {
        String type = request.headers().get("Content-Type", "");
        boolean lacksHost = request.protocolVersion().equals(HttpVersion.HTTP_1_1)
                && !request.headers().contains("Host");
        if (request.decoderResult().isFailure() || lacksHost) {
            return refuse(400, Map.of("Connection", "close"));
        }
        if (!request.method().equals(HttpMethod.POST)) {
            return refuse(405, Map.of("Allow", "POST"));
        }
        if (!type.split(";", 2)[0].strip().equalsIgnoreCase(SOAP)) {
            return refuse(415, Map.of());
        }
        Matcher action = ACTION.matcher(type);
        byte[] body = ByteBufUtil.getBytes(request.content());
        return endpoint.answer(new Post(
                request.uri(),
                action.find() ? action.group(1) : "",
                request.headers().get("Authorization", ""),
                () -> Envelope.parse(body),
                local));
    }

    private static CompletableFuture<Answer> refuse(int status, Map<String, String> headers) {
        return CompletableFuture.completedFuture(new Answer(status, headers, ""));
    }

    private static void send(ChannelHandlerContext context, Answer answer) {
        byte[] body = answer.body().getBytes(UTF_8);
        FullHttpResponse response = new DefaultFullHttpResponse(
                HttpVersion.HTTP_1_1, HttpResponseStatus.valueOf(answer.status()), Unpooled.wrappedBuffer(body));
        answer.headers().forEach(response.headers()::set);
        if (body.length > 0) {
            response.headers().set("Content-Type", SOAP + "; charset=utf-8");
        }
        response.headers().setInt("Content-Length", body.length);
        context.writeAndFlush(response).addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        if (pending != null) {
            pending.cancel(false);
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (!(cause instanceof IOException || cause instanceof PrematureChannelClosureException)) {
            LOG.warn("The simulator dropped an ONVIF connection", cause);
        }
        Sockets.close(context.channel());
    }
}
