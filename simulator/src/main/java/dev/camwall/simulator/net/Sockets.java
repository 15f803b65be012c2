package dev.camwall.simulator.net;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.UnresolvedAddressException;

/** Opens and closes channels. A failure to open one is worded for a user. */
public final class Sockets {
    private Sockets() {}

    /** Does not wait. */
    public static void close(Channel channel) {
        channel.close().addListener(ChannelFutureListener.FIRE_EXCEPTION_ON_FAILURE);
    }

    /** Waits until it is bound. */
    public static Channel listening(ChannelFuture bound, InetSocketAddress address) throws IOException {
        await(bound, "listen on " + address.getHostString() + ":" + address.getPort());
        return bound.channel();
    }

    public static void await(ChannelFuture step, String what) throws IOException {
        if (!step.awaitUninterruptibly().isSuccess()) {
            Throwable cause = step.cause();
            String reason = cause instanceof UnresolvedAddressException ? "Unknown host" : cause.getMessage();
            throw new IOException("The simulator cannot " + what + ": " + reason, cause);
        }
    }
}
