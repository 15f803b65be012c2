package dev.camwall.client.http;

import dev.camwall.config.model.ListenAddress;
import dev.camwall.config.model.Secret;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.HttpServerCodec;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The listening socket. It binds before the wall starts, so that a busy port is known at once. */
public final class HttpServer implements AutoCloseable {
    private final Access access;
    private final Channel listener;
    private final ListenAddress address;
    private volatile @Nullable Routes routes;

    /** The exception's message is for the user. */
    public HttpServer(ListenAddress wanted, @Nullable Secret token, EventLoopGroup loops) throws IOException {
        InetSocketAddress local = new InetSocketAddress(wanted.host(), wanted.port());
        if (local.isUnresolved()) {
            throw new IOException("cannot listen on " + wanted + ": unknown host");
        }
        access = new Access(local.getAddress().isLoopbackAddress(), token);
        ChannelFuture bound = new ServerBootstrap()
                .group(loops)
                .channel(NioServerSocketChannel.class)
                .option(ChannelOption.AUTO_READ, false)
                .childHandler(new Connections())
                .bind(local)
                .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            throw new IOException(
                    "cannot listen on " + wanted + ": " + bound.cause().getMessage(), bound.cause());
        }
        listener = bound.channel();
        address = new ListenAddress(wanted.host(), ((InetSocketAddress) listener.localAddress()).getPort());
    }

    private final class Connections extends ChannelInitializer<Channel> {
        @Override
        protected void initChannel(Channel client) {
            client.pipeline().addLast(new HttpServerCodec(), new Exchange(access, Objects.requireNonNull(routes)));
        }
    }

    /** Starts accepting. */
    public void serve(WallView wall) {
        routes = new Routes(wall);
        listener.config().setAutoRead(true);
    }

    /** With the real port, where any was asked for. */
    public ListenAddress address() {
        return address;
    }

    public boolean servesOnlyMetrics() {
        return !access.onLoopback() && access.token() == null;
    }

    @Override
    public void close() {
        var unused = listener.close();
        Routes serving = routes;
        if (serving != null) {
            serving.close();
        }
    }
}
