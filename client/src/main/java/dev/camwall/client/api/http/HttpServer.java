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
import io.netty.handler.ssl.OptionalSslHandler;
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
    private final Access access;
    private final Clients clients = new Clients();
    private volatile Listener listener;
    private volatile Exchange.@Nullable Server server;

    private record Listener(Endpoint wanted, Channel channel, InetSocketAddress local) {}

    /** The exception's message is for the user. */
    public HttpServer(Endpoint wanted, Accounts accounts) throws IOException {
        access = new Access(accounts);
        try {
            listener = bind(wanted, wanted.address().port());
        } catch (IOException busy) {
            stopLoop();
            throw busy;
        }
    }

    private Listener bind(Endpoint wanted, int port) throws IOException {
        InetSocketAddress local = new InetSocketAddress(wanted.address().host(), port);
        if (local.isUnresolved()) {
            throw new IOException("cannot listen on " + wanted.address() + ": unknown host");
        }
        ChannelFuture bound = new ServerBootstrap()
                .group(loop)
                .channel(NioServerSocketChannel.class)
                .option(ChannelOption.AUTO_READ, server != null)
                .childHandler(new Connections(wanted, local.getAddress().isLoopbackAddress()))
                .bind(local)
                .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            throw new IOException(
                    "cannot listen on " + wanted.address() + ": "
                            + bound.cause().getMessage(),
                    bound.cause());
        }
        return new Listener(
                wanted, bound.channel(), (InetSocketAddress) bound.channel().localAddress());
    }

    /**
     * Listens in another way. If that fails it goes on as it was, and the exception's message is for the user. It blocks,
     * so the server's loop must not call.
     */
    public void moveTo(Endpoint wanted) throws IOException {
        Endpoint before = listener.wanted();
        int port = address().port();
        // The old socket goes first, as the new one may overlap it. Java frees its port at the loop's next select.
        listener.channel().close().awaitUninterruptibly();
        loop.schedule(() -> {}, 10, TimeUnit.MILLISECONDS).awaitUninterruptibly();
        try {
            listener = bind(
                    wanted,
                    wanted.address().port() == 0 ? port : wanted.address().port());
        } catch (IOException busy) {
            listener = bind(before, port);
            throw busy;
        }
        tellAll(Exchange.Change.ENDPOINT);
    }

    private void tellAll(Exchange.Change change) {
        if (!loop.isShuttingDown()) {
            loop.execute(() -> clients.tellAll(change));
        }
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
        private final Endpoint endpoint;
        private final boolean onLoopback;

        Connections(Endpoint endpoint, boolean onLoopback) {
            this.endpoint = endpoint;
            this.onLoopback = onLoopback;
        }

        @Override
        protected void initChannel(SocketChannel client) {
            Exchange.Server shared = Objects.requireNonNull(server);
            throttle.rest();
            if (!shared.clients().admit(client)) {
                var unused = client.close();
                return;
            }
            client.pipeline().addLast(new Brake());
            SslContext tls = endpoint.tls();
            if (tls != null) {
                client.pipeline()
                        .addLast(
                                endpoint.plainOnLoopback()
                                        ? new OptionalSslHandler(tls)
                                        : tls.newHandler(client.alloc()));
            }
            Peer peer = new Peer(
                    client.remoteAddress().getAddress(), client.localAddress().getPort(), onLoopback, tls != null);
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
    public void serve(WallControl wall, Supplier<byte[]> metrics, List<Route> more, ThreadMonitor threads) {
        EventStreams streams = new EventStreams(wall);
        Routes routes = new Routes(wall, access, metrics, more);
        server = new Exchange.Server(access, routes, clients, streams);
        access.accounts().onChange(() -> tellAll(Exchange.Change.RIGHTS));
        // A session can also end by growing old.
        var unused = loop.scheduleWithFixedDelay(() -> clients.tellAll(Exchange.Change.RIGHTS), 1, 1, TimeUnit.MINUTES);
        routes.watchThreads(threads);
        threads.watch(Duty.HTTP, Progress.ofEcho(loop));
        unused = loop.scheduleWithFixedDelay(
                () -> threads.troubles().guard("the page's events", streams::publish),
                0,
                EventStreams.PERIOD_MILLIS,
                TimeUnit.MILLISECONDS);
        listener.channel().config().setAutoRead(true);
    }

    /** With the real port, where any was asked for. */
    public ListenAddress address() {
        Listener now = listener;
        return new ListenAddress(now.wanted().address().host(), now.local().getPort());
    }

    public boolean isOnLoopback() {
        return listener.local().getAddress().isLoopbackAddress();
    }

    /** Only once it serves. */
    public List<Route> routes() {
        return List.copyOf(Objects.requireNonNull(server).routes().all());
    }

    public String url() {
        return (listener.wanted().tls() == null ? "http://" : "https://") + address();
    }

    public boolean servesOnlyMetrics() {
        return !isOnLoopback() && !access.accounts().isGuarded();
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
