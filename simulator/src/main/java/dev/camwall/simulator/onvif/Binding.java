package dev.camwall.simulator.onvif;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.UnresolvedAddressException;

/** Waits for a socket to open, and words its failure for a user. */
final class Binding {
    private Binding() {}

    static Channel listening(ChannelFuture bound, InetSocketAddress address) throws IOException {
        await(bound, "listen on " + address.getHostString() + ":" + address.getPort());
        return bound.channel();
    }

    static void await(ChannelFuture step, String what) throws IOException {
        if (!step.awaitUninterruptibly().isSuccess()) {
            Throwable cause = step.cause();
            String reason = cause instanceof UnresolvedAddressException ? "Unknown host" : cause.getMessage();
            throw new IOException("The simulator cannot " + what + ": " + reason, cause);
        }
    }
}
