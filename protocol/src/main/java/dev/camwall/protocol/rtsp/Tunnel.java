package dev.camwall.protocol.rtsp;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.protocol.wire.ExchangeLog;
import dev.camwall.protocol.wire.HttpHead;
import dev.camwall.protocol.wire.RtspReply;
import dev.camwall.protocol.wire.RtspWriter;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.util.ReferenceCountUtil;
import io.netty.util.concurrent.Future;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Opens RTSP over HTTP as QuickTime defined it: the reply to a GET brings all that the camera sends, and the body of a
 * POST takes our side in Base64. The result looks like one channel. Everything is on the loop.
 */
final class Tunnel {

    private static final long TICK_MILLIS = 50;
    private static final String TYPE = "application/x-rtsp-tunnelled";

    private final RtspRoute route;
    private final RouteConnector connector;
    private final NanoClock clock;
    private final StreamListener listener;
    private final Consumer<Channel> onOpen;
    private final Consumer<FaultException> onFailure;
    private final RtspLogin login;
    private final String cookie = UUID.randomUUID().toString().replace("-", "").substring(0, 22);
    private @Nullable Get get;

    Tunnel(
            RtspRoute route,
            RouteConnector connector,
            NanoClock clock,
            StreamListener listener,
            Consumer<Channel> onOpen,
            Consumer<FaultException> onFailure) {
        this.route = route;
        this.connector = connector;
        this.clock = clock;
        this.listener = listener;
        this.onOpen = onOpen;
        this.onFailure = onFailure;
        // The timer asks again soon enough.
        login = new RtspLogin(route, () -> {});
    }

    void open() {
        connector.dial(
                listener::onStep,
                channel -> {
                    get = new Get(channel);
                    channel.pipeline().addLast(get);
                },
                this::fail);
    }

    /** Only before it has opened. */
    void cancel() {
        connector.cancel();
        login.close();
        if (get != null) {
            var unused = get.end().close();
        }
    }

    private void fail(FaultException failure) {
        cancel();
        onFailure.accept(failure);
    }

    private byte[] head(RtspMethod method, Map<String, String> own) {
        String path = RtspWriter.escape(route.url().path());
        Map<String, String> headers = new LinkedHashMap<>();
        headers.put("Host", route.url().authority());
        String authorization = login.authorize(method, path);
        if (authorization != null) {
            headers.put("Authorization", authorization);
        }
        headers.putAll(Map.of(
                "User-Agent", "camwall", "x-sessioncookie", cookie, "Pragma", "no-cache", "Cache-Control", "no-cache"));
        headers.putAll(own);
        // A reply to HTTP/1.1 might come in chunks.
        return RtspWriter.message(method + " " + path + " HTTP/1.0", headers);
    }

    /** No reply comes to it, and servers take no notice of its length. */
    private byte[] postHead() {
        return ExchangeLog.sent(
                head(RtspMethod.POST, Map.of("Content-Type", TYPE, "Content-Length", "32767")), listener);
    }

    /** One GET, until the head of its reply has come. */
    private final class Get extends ChannelInboundHandlerAdapter {
        private final Channel channel;
        private final HttpHead head = new HttpHead();
        private final long startNanos = clock.nanos();
        private final Future<?> timer;
        private boolean sent;

        Get(Channel channel) {
            this.channel = channel;
            listener.onStep(Step.DESCRIBE);
            timer = channel.eventLoop().scheduleWithFixedDelay(this::tick, 0, TICK_MILLIS, TimeUnit.MILLISECONDS);
        }

        private void tick() {
            try {
                if (!sent && login.maySend(RtspMethod.GET)) {
                    sent = true;
                    byte[] request = ExchangeLog.sent(head(RtspMethod.GET, Map.of("Accept", TYPE)), listener);
                    var unused = channel.writeAndFlush(Unpooled.wrappedBuffer(request));
                } else if (clock.nanos() - startNanos >= Step.WAKE_NANOS) {
                    throw new FaultException(
                            Cause.NO_ANSWER, "no reply to the request for a tunnel within " + Step.WAKE_SECONDS + " s");
                }
            } catch (FaultException failure) {
                fail(failure);
            }
        }

        @Override
        public void channelRead(ChannelHandlerContext context, Object message) {
            try {
                RtspReply reply = head.read((ByteBuf) message);
                if (reply != null) {
                    ExchangeLog.received("HTTP", reply, listener);
                    onReply(reply);
                }
            } catch (FaultException failure) {
                fail(failure);
            } finally {
                ReferenceCountUtil.release(message);
            }
        }

        private void onReply(RtspReply reply) {
            if (login.onReply(RtspMethod.GET, reply)) {
                var unused = end().close();
                listener.onStep(Step.LOGIN);
                open();
            } else if (reply.isSuccess()) {
                login.close();
                end().pipeline().addLast(new TunnelPost(connector, Tunnel.this::postHead));
                onOpen.accept(channel);
            } else {
                throw new FaultException(
                        reply.status() == 404 ? Cause.NO_SUCH_STREAM : Cause.BAD_REPLY,
                        "the request for a tunnel got status " + reply.status());
            }
        }

        /** From now on this hears nothing of the channel. */
        Channel end() {
            get = null;
            timer.cancel(false);
            channel.pipeline().remove(this);
            return channel;
        }

        @Override
        public void channelInactive(ChannelHandlerContext context) {
            fail(new FaultException(Cause.DISCONNECTED, "the camera hung up on the request for a tunnel"));
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
            channelInactive(context);
        }
    }
}
