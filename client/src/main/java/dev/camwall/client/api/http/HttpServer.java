package dev.camwall.client.api.http;

import dev.camwall.client.api.CpuThrottle;
import dev.camwall.client.api.TlsFiles;
import dev.camwall.client.api.access.Accounts;
import dev.camwall.client.wall.Duty;
import dev.camwall.client.wall.ThreadMonitor;
import dev.camwall.client.wall.WallControl;
import dev.camwall.config.model.HttpConfig;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.media.base.Progress;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.stream.ChunkedWriteHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The listening socket, on a loop that carries no video. It binds before the wall starts, so that a busy port is known at once. */
public final class HttpServer implements AutoCloseable {
    private static final double SHARE_OF_A_CORE = 0.15;

    private final EventLoopGroup loop = new MultiThreadIoEventLoopGroup(
            1, new DefaultThreadFactory("camwall-http", true), NioIoHandler.newFactory());
    private final CpuThrottle throttle = new CpuThrottle(SHARE_OF_A_CORE);
    private final @Nullable SslContext tls;
    private final Access access;
    private final boolean onLoopback;
    private final Channel listener;
    private final ListenAddress address;
    private volatile Exchange.@Nullable Server server;

    /** The exception's message is for the user. */
    public HttpServer(ListenAddress wanted, Accounts accounts, @Nullable SslContext tls) throws IOException {
        this.tls = tls;
        InetSocketAddress local = new InetSocketAddress(wanted.host(), wanted.port());
        if (local.isUnresolved()) {
            throw new IOException("cannot listen on " + wanted + ": unknown host");
        }
        access = new Access(accounts);
        onLoopback = local.getAddress().isLoopbackAddress();
        ChannelFuture bound = new ServerBootstrap()
                .group(loop)
                .channel(NioServerSocketChannel.class)
                .option(ChannelOption.AUTO_READ, false)
                .childHandler(new Connections())
                .bind(local)
                .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            stopLoop();
            throw new IOException(
                    "cannot listen on " + wanted + ": " + bound.cause().getMessage(), bound.cause());
        }
        listener = bound.channel();
        address = new ListenAddress(wanted.host(), ((InetSocketAddress) listener.localAddress()).getPort());
    }

    /** The exception's message is for the user. */
    public static SslContext readTls(HttpConfig.Tls files) throws IOException {
        try {
            return SslContextBuilder.forServer(TlsFiles.keys(files.certificate(), files.key()))
                    .build();
        } catch (IOException | GeneralSecurityException unusable) {
            throw new IOException("http.tls: " + unusable.getMessage(), unusable);
        }
    }

    private final class Connections extends ChannelInitializer<SocketChannel> {
        @Override
        protected void initChannel(SocketChannel client) {
            Exchange.Server shared = Objects.requireNonNull(server);
            throttle.rest();
            if (!shared.clients().admit(client)) {
                var unused = client.close();
                return;
            }
            client.pipeline().addLast(new Brake());
            if (tls != null) {
                client.pipeline().addLast(tls.newHandler(client.alloc()));
            }
            Peer peer = new Peer(client.remoteAddress().getAddress(), address.port(), onLoopback, tls != null);
            client.pipeline().addLast(new HttpServerCodec(), new ChunkedWriteHandler(), new Exchange(shared, peer));
        }
    }

    private final class Brake extends ChannelInboundHandlerAdapter {
        @Override
        public void channelReadComplete(ChannelHandlerContext context) {
            context.fireChannelReadComplete();
            throttle.rest();
        }
    }

    /** Starts accepting, with these routes beside the wall's own. */
    public void serve(WallControl wall, Supplier<String> metrics, List<Route> more, ThreadMonitor threads) {
        EventStreams streams = new EventStreams(wall);
        Routes routes = new Routes(wall, access, metrics, more);
        server = new Exchange.Server(access, routes, new Clients(), streams);
        routes.watchThreads(threads);
        threads.watch(Duty.HTTP, Progress.ofEcho(loop));
        var unused = loop.scheduleWithFixedDelay(
                () -> threads.troubles().guard("the page's events", streams::publish),
                0,
                EventStreams.PERIOD_MILLIS,
                TimeUnit.MILLISECONDS);
        listener.config().setAutoRead(true);
    }

    /** With the real port, where any was asked for. */
    public ListenAddress address() {
        return address;
    }

    public String url() {
        return (tls == null ? "http://" : "https://") + address;
    }

    public boolean servesOnlyMetrics() {
        return !onLoopback && !access.accounts().isGuarded();
    }

    private void stopLoop() {
        var unused = loop.shutdownGracefully(0, 0, TimeUnit.SECONDS);
    }

    @Override
    public void close() {
        stopLoop();
        Exchange.Server serving = server;
        if (serving != null) {
            serving.routes().close();
        }
    }
}
