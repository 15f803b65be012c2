package dev.camwall.client.api.http;

import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.config.model.Role;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.DuplexChannel;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.HttpChunkedInput;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.handler.ssl.SslHandler;
import io.netty.util.concurrent.Future;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One connection: a request, then its reply, each against a deadline. The server's loop calls. */
final class Exchange extends SimpleChannelInboundHandler<HttpObject> {
    /** What all connections share. */
    record Server(Access access, Routes routes, Clients clients, EventStreams streams) {}

    /** What open connections are told of. */
    enum Change {
        /** Somebody may have lost a right. */
        RIGHTS,
        /** The server listens in another way than when they were accepted. */
        ENDPOINT
    }

    private static final long REQUEST_SECONDS = 10;
    private static final long REPLY_SECONDS = 60;
    private static final long LINGER_SECONDS = 2;
    /** A file has this much longer than another reply. */
    private static final long SLOWEST_BYTES_A_SECOND = 32 << 10;

    private final Server server;
    private final boolean offersTls;
    private final ByteArrayOutputStream body = new ByteArrayOutputStream();
    private Peer peer;
    private @Nullable HttpRequest request;
    private @Nullable Route route;
    private @Nullable Sender sender;
    private @Nullable Future<?> deadline;
    private boolean answering;
    private boolean last;
    private boolean refused;

    Exchange(Server server, Peer peer) {
        this.server = server;
        this.peer = peer;
        offersTls = peer.tls();
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        allow(REQUEST_SECONDS, context);
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        cancelDeadline();
    }

    private void allow(long seconds, ChannelHandlerContext context) {
        cancelDeadline();
        deadline = context.executor().schedule(() -> hangUp(context), seconds, TimeUnit.SECONDS);
    }

    private void cancelDeadline() {
        if (deadline != null) {
            deadline.cancel(false);
        }
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, HttpObject message) {
        if (answering) {
            // A client that does not wait for its reply must ask again on a new connection.
            last = true;
            return;
        }
        request = message instanceof HttpRequest head ? head : request;
        HttpRequest head = Objects.requireNonNull(request);
        Reply refusal = refusal(message, head, context);
        if (refusal != null) {
            answering = true;
            last = true;
            refused = true;
            send(refusal, head, context);
        } else if (message instanceof HttpContent part) {
            body.writeBytes(ByteBufUtil.getBytes(part.content()));
            if (part instanceof LastHttpContent) {
                answer(head, context);
            }
        } else {
            // A large upload, which only a route that has let its sender in takes, needs longer on a slow link.
            long uploadSeconds = HttpUtil.getContentLength(head, 0L) / SLOWEST_BYTES_A_SECOND;
            if (uploadSeconds > 0) {
                allow(REQUEST_SECONDS + uploadSeconds, context);
            }
            if (HttpUtil.is100ContinueExpected(head)) {
                var unused = context.writeAndFlush(
                        new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.CONTINUE));
            }
        }
    }

    private @Nullable Reply refusal(HttpObject message, HttpRequest head, ChannelHandlerContext context) {
        if (message.decoderResult().isFailure()) {
            return Reply.error(HttpResponseStatus.BAD_REQUEST, "the request is malformed or too long");
        }
        if (message == head) {
            peer = peer.withTls(context.pipeline().get(SslHandler.class) != null);
            if (offersTls && !peer.tls() && !peer.address().isLoopbackAddress()) {
                return Access.toHttps(head);
            }
            route = server.routes.find(head.method(), pathOf(head)).orElse(null);
        }
        try {
            // Asked for each part, as a body may take seconds, in which its sender may be removed.
            sender = admit(head);
        } catch (Refusal shutOut) {
            return Reply.of(shutOut);
        }
        if (route == null) {
            return server.routes.refusal(pathOf(head));
        }
        int limit = route.maxBodyBytes();
        long length = message instanceof HttpContent part
                ? body.size() + (long) part.content().readableBytes()
                : HttpUtil.getContentLength(head, 0L);
        return length <= limit
                ? null
                : Reply.error(HttpResponseStatus.REQUEST_ENTITY_TOO_LARGE, "a body may have " + limit + " bytes");
    }

    /** Streams and downloads are cut off. A request that changes something still gets its reply, as it may be the cause. */
    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        HttpRequest head = request;
        boolean changing = answering && head != null && !head.method().equals(HttpMethod.GET);
        if (event == Change.ENDPOINT) {
            last = true;
            if (!changing) {
                hangUp(context);
            }
        } else if (event == Change.RIGHTS && answering && !changing && !refused && head != null) {
            try {
                sender = admit(head);
            } catch (Refusal shutOut) {
                hangUp(context);
            }
        }
    }

    /** Only those who may watch are told that a route is missing. */
    private Sender admit(HttpRequest head) {
        return server.access.admit(pathOf(head), route == null ? Role.VIEWER : route.role(), peer, head.headers());
    }

    private static String pathOf(HttpRequest head) {
        return new QueryStringDecoder(head.uri()).rawPath();
    }

    private void answer(HttpRequest head, ChannelHandlerContext context) {
        answering = true;
        last = !HttpUtil.isKeepAlive(head);
        allow(REPLY_SECONDS, context);
        Route asked = Objects.requireNonNull(route);
        Request whole = new Request(
                asked.match(pathOf(head)).orElseThrow(),
                new QueryStringDecoder(head.uri()).rawQuery(),
                head.headers(),
                body.toByteArray(),
                Objects.requireNonNull(sender),
                peer);
        var unused = server.routes
                .answer(asked, whole)
                .thenAcceptAsync(
                        reply -> {
                            if (!pathOf(head).equals(Routes.EVENTS)
                                    || !head.method().equals(HttpMethod.GET)) {
                                send(reply.within(head.headers()), head, context);
                            } else if (server.streams.add(context.channel(), reply.head())) {
                                cancelDeadline();
                            } else {
                                send(
                                        Reply.error(
                                                HttpResponseStatus.TOO_MANY_REQUESTS,
                                                "too many event streams are open"),
                                        head,
                                        context);
                            }
                        },
                        context.executor());
        body.reset();
    }

    private void send(Reply reply, HttpRequest to, ChannelHandlerContext context) {
        Object content;
        try {
            content = to.method().equals(HttpMethod.HEAD)
                    ? LastHttpContent.EMPTY_LAST_CONTENT
                    : new HttpChunkedInput(reply.content());
        } catch (IOException gone) {
            send(Reply.error(HttpResponseStatus.NOT_FOUND, "the file cannot be read"), to, context);
            return;
        }
        if (reply.file() != null) {
            allow(REPLY_SECONDS + reply.length() / SLOWEST_BYTES_A_SECOND, context);
        }
        HttpResponse head = reply.head();
        HttpUtil.setContentLength(head, reply.length());
        if (last) {
            HttpUtil.setKeepAlive(head, false);
        } else {
            head.headers().set(HttpHeaderNames.CONNECTION, HttpHeaderValues.KEEP_ALIVE);
        }
        var unused = context.write(head);
        ChannelFuture sent = context.writeAndFlush(content);
        if (!sent.isDone()) {
            server.clients.onSending(context.channel(), reply.body(), sent);
        }
        sent.addListener(done -> {
            if (refused && done.isSuccess()) {
                linger(context);
            } else if (last || !done.isSuccess()) {
                hangUp(context);
            } else {
                answering = false;
                allow(REQUEST_SECONDS, context);
            }
        });
    }

    /** To hang up on a body that is still coming would reset the connection, and the client might lose the reply. */
    private void linger(ChannelHandlerContext context) {
        allow(LINGER_SECONDS, context);
        if (context.pipeline().get(SslHandler.class) == null) {
            var unused = ((DuplexChannel) context.channel()).shutdownOutput();
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        hangUp(context);
    }

    private static void hangUp(ChannelHandlerContext context) {
        var unused = context.close();
    }
}
