package dev.camwall.simulator.server;

import dev.camwall.simulator.clip.ClipCache;
import dev.camwall.simulator.clip.ClipSpec;
import dev.camwall.simulator.net.Sockets;
import dev.camwall.simulator.ptz.PtzCamera;
import dev.camwall.simulator.ptz.PtzSpec;
import dev.camwall.simulator.stream.SendQueue;
import dev.camwall.simulator.stream.Timeline;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.util.concurrent.FastThreadLocalThread;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** An RTSP server with any number of simulated cameras, on one port and one thread. */
public final class Simulator implements AutoCloseable {
    static final long CLOSE_WAIT_MILLIS = 400;
    /** A client with more than this waiting is dropped. */
    static final int MAX_UNSENT_BYTES = 2 << 20;

    private final EventLoopGroup loop =
            new MultiThreadIoEventLoopGroup(1, Simulator::newLoopThread, NioIoHandler.newFactory());
    private volatile List<SimulatedCamera> cameras = List.of();
    private volatile int port;

    private Simulator() {}

    /** Returns once the clips are ready and the server listens. Port 0 picks a free one. */
    public static Simulator start(InetSocketAddress address, List<CameraSpec> cameras) throws IOException {
        Simulator simulator = new Simulator();
        try {
            simulator.serve(address, cameras);
            return simulator;
        } catch (IOException | RuntimeException failure) {
            simulator.close();
            throw failure;
        }
    }

    public int port() {
        return port;
    }

    /** In the order of their specs. */
    public List<SimulatedCamera> cameras() {
        return cameras;
    }

    /** Closes the port and every connection, and ends the thread. */
    @Override
    public void close() {
        loop.shutdownGracefully(0, CLOSE_WAIT_MILLIS, TimeUnit.MILLISECONDS).awaitUninterruptibly(CLOSE_WAIT_MILLIS);
    }

    /** Binds first, so that a busy port is reported before the slow part, and accepts last. */
    private void serve(InetSocketAddress address, List<CameraSpec> specs) throws IOException {
        Channel listener = bind(address);
        port = ((InetSocketAddress) listener.localAddress()).getPort();
        InetSocketAddress server = new InetSocketAddress(address.getAddress(), port);
        // These paint on threads of their own, beside the cache's.
        Map<Integer, PtzCamera> ptzCameras = new HashMap<>();
        for (int index = 0; index < specs.size(); index++) {
            CameraSpec spec = specs.get(index);
            PtzSpec ptz = spec.ptz();
            if (ptz != null) {
                ptzCameras.put(index, new PtzCamera(ptz, (ClipSpec) spec.main(), (ClipSpec) spec.sub(), loop.ticker()));
            }
        }
        ClipCache clips = new ClipCache();
        clips.stock(specs.stream().flatMap(CameraSpec::clipSources).toList());
        long now = loop.ticker().nanoTime();
        List<SimulatedCamera> running = new ArrayList<>();
        for (CameraSpec spec : specs) {
            int index = running.size();
            running.add(new SimulatedCamera(
                    spec,
                    server,
                    index + 1,
                    clips,
                    ptzCameras.get(index),
                    Timeline.staggered(index, now),
                    loop.next()));
        }
        cameras = List.copyOf(running);
        listener.config().setAutoRead(true);
    }

    private Channel bind(InetSocketAddress address) throws IOException {
        ChannelFuture bound = new ServerBootstrap()
                .group(loop)
                .channel(NioServerSocketChannel.class)
                .option(ChannelOption.AUTO_READ, false)
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childOption(
                        ChannelOption.WRITE_BUFFER_WATER_MARK,
                        new WriteBufferWaterMark(MAX_UNSENT_BYTES, MAX_UNSENT_BYTES))
                .childHandler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        channel.pipeline()
                                .addLast(new RequestFramer(), new ClientConnection(cameras, new SendQueue(channel)));
                    }
                })
                .bind(address);
        return Sockets.listening(bound, address);
    }

    private static Thread newLoopThread(Runnable task) {
        Thread thread = new FastThreadLocalThread(task, "camwall-sim");
        thread.setDaemon(true);
        return thread;
    }
}
