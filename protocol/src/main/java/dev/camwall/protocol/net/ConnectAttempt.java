package dev.camwall.protocol.net;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault.Cause;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.PooledByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.ConnectTimeoutException;
import io.netty.channel.EventLoop;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.Future;
import io.netty.util.concurrent.Promise;
import java.net.ConnectException;
import java.net.InetAddress;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** One attempt to reach a host: its look-up, then its addresses in turn. Runs on the loop. */
final class ConnectAttempt {
    private static final int LOOK_UP_SECONDS = 5;
    private static final int CONNECT_SECONDS = 3;
    private static final int MAX_ADDRESSES = 3;

    private final EventLoop loop;
    private final String host;
    private final int port;
    private final Promise<Channel> result;

    ConnectAttempt(EventLoop loop, String host, int port) {
        this.loop = loop;
        this.host = host;
        this.port = port;
        this.result = loop.newPromise();
    }

    Future<Channel> start(HostResolver resolver, Consumer<Step> onStep) {
        onStep.accept(Step.NAME);
        Future<?> deadline = loop.schedule(
                () -> fail(Cause.UNKNOWN_HOST, "looking up " + host + " took more than " + LOOK_UP_SECONDS + " s"),
                LOOK_UP_SECONDS,
                TimeUnit.SECONDS);
        var unused = resolver.resolve(host)
                .whenCompleteAsync(
                        (addresses, failure) -> {
                            deadline.cancel(false);
                            if (failure != null) {
                                fail(Cause.UNKNOWN_HOST, "found no address for " + host);
                            } else if (!result.isDone()) {
                                onStep.accept(Step.CONNECT);
                                connect(addresses.subList(0, Math.min(addresses.size(), MAX_ADDRESSES)), 0);
                            }
                        },
                        loop);
        return result;
    }

    private void connect(List<InetAddress> addresses, int index) {
        if (result.isDone()) {
            return;
        }
        ChannelFuture attempt = new Bootstrap()
                .group(loop)
                .channel(NioSocketChannel.class)
                .disableResolver()
                .option(ChannelOption.ALLOCATOR, PooledByteBufAllocator.DEFAULT)
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, CONNECT_SECONDS * 1000 / addresses.size())
                .handler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {}
                })
                .connect(addresses.get(index), port);
        var unusedOnCancel = result.addListener(done -> {
            if (done.isCancelled()) {
                var unused = attempt.channel().close();
            }
        });
        var unusedOnConnect = attempt.addListener(done -> {
            if (done.isSuccess()) {
                result.trySuccess(attempt.channel());
            } else if (index + 1 < addresses.size()) {
                connect(addresses, index + 1);
            } else {
                explain(done.cause());
            }
        });
    }

    private void explain(Throwable failure) {
        String place = NetUtil.toSocketAddressString(host, port);
        if (failure instanceof ConnectTimeoutException) {
            fail(Cause.NO_ANSWER, "no connection to " + place + " within " + CONNECT_SECONDS + " s");
        } else if (failure instanceof ConnectException) {
            fail(Cause.REFUSED, place + " refused the connection");
        } else {
            fail(Cause.NO_ANSWER, "cannot reach " + place + " (" + failure.getMessage() + ")");
        }
    }

    private void fail(Cause cause, String detail) {
        result.tryFailure(new FaultException(cause, detail));
    }
}
