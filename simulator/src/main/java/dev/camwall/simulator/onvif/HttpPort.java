package dev.camwall.simulator.onvif;

import dev.camwall.simulator.net.Sockets;
import dev.camwall.simulator.soap.Endpoint;
import dev.camwall.simulator.soap.HttpConnection;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import java.io.IOException;
import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;

/** A device's TCP port. It stays bound while the device is off, so that nothing else takes it, and hangs up at once. */
final class HttpPort {
    private final ChannelGroup connections;
    private final Channel listener;
    private volatile @Nullable Endpoint endpoint;

    /** Starts off. */
    HttpPort(InetSocketAddress address, EventLoop loop) throws IOException {
        connections = new DefaultChannelGroup(loop);
        listener = Sockets.listening(
                new ServerBootstrap()
                        .group(loop)
                        .channel(NioServerSocketChannel.class)
                        .childOption(ChannelOption.TCP_NODELAY, true)
                        .childHandler(new ChannelInitializer<>() {
                            @Override
                            protected void initChannel(Channel channel) {
                                accept(channel);
                            }
                        })
                        .bind(address),
                address);
    }

    InetSocketAddress address() {
        return (InetSocketAddress) listener.localAddress();
    }

    boolean isOn() {
        return endpoint != null;
    }

    void switchOn(Endpoint answering) {
        endpoint = answering;
    }

    /** On the loop, where the sockets are closed when it returns. */
    void switchOff() {
        endpoint = null;
        connections.forEach(Sockets::close);
    }

    private void accept(Channel channel) {
        Endpoint answering = endpoint;
        if (answering == null) {
            Sockets.close(channel);
        } else {
            connections.add(channel);
            HttpConnection.serve(channel, answering);
        }
    }
}
