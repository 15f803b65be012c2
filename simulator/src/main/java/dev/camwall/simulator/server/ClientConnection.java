package dev.camwall.simulator.server;

import dev.camwall.simulator.net.Sockets;
import dev.camwall.simulator.stream.PlaybackSource;
import dev.camwall.simulator.stream.SendQueue;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.group.ChannelGroup;
import io.netty.handler.codec.DecoderException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One client's socket: takes each request to the camera that it names, unless a fault is in the way. */
final class ClientConnection extends SimpleChannelInboundHandler<RtspRequest> {
    private static final Logger LOG = LoggerFactory.getLogger(ClientConnection.class);
    private static final Pattern CAMERA_URI = Pattern.compile("(?i:rtsp)://[^/]+(/cam/([1-9][0-9]{0,8})"
            + "(?:(/sub)|/recording/([1-9][0-9]{0,8}))?)(?:/|/" + Sdp.TRACK + ")?(?:\\?.*)?");
    private static final int MAX_HELD_REQUESTS = 256;
    private static final long RETRY_MILLIS = 20;

    /** A stream or a recording. */
    private record Target(ServerSession session, ChannelGroup connections, Supplier<Symptoms> symptoms) {}

    private final List<SimulatedCamera> cameras;
    private final SendQueue queue;
    /** By path. */
    private final Map<String, Target> targets = new HashMap<>();
    /** Requests that wait for a network stall to end, and those behind them. */
    private final Deque<RtspRequest> held = new ArrayDeque<>();

    ClientConnection(List<SimulatedCamera> cameras, SendQueue queue) {
        this.cameras = cameras;
        this.queue = queue;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, RtspRequest request) {
        held.add(request);
        if (held.size() == 1) {
            serveHeld(context);
        } else if (held.size() > MAX_HELD_REQUESTS) {
            Sockets.close(context.channel());
        }
    }

    private void serveHeld(ChannelHandlerContext context) {
        while (!held.isEmpty() && context.channel().isActive()) {
            if (!serve(context, held.getFirst())) {
                context.executor()
                        .schedule(() -> serveHeld(context), RETRY_MILLIS, TimeUnit.MILLISECONDS)
                        .addListener(retry -> {
                            if (!retry.isSuccess()) {
                                Sockets.close(context.channel());
                            }
                        });
                return;
            }
            held.removeFirst();
        }
    }

    /** Returns false when the request has to wait. */
    private boolean serve(ChannelHandlerContext context, RtspRequest request) {
        Target target = targetAt(request.uri());
        if (request.header("CSeq").isEmpty()) {
            send(request, new RtspReply("400 Bad Request"));
            return true;
        }
        if (target == null) {
            boolean aboutServer = request.method().equals("OPTIONS");
            send(request, aboutServer ? ServerSession.options() : new RtspReply("404 Not Found"));
            return true;
        }
        // Joined before the fault is read, so that one injected meanwhile finds this connection.
        target.connections().add(context.channel());
        Symptoms symptoms = target.symptoms().get();
        switch (symptoms.reception()) {
            case ANSWERED, LOGIN_REFUSED -> send(request, target.session().answer(request, symptoms));
            case IGNORED, HELD -> {}
            case CUT -> Sockets.close(context.channel());
        }
        return symptoms.reception() != Symptoms.Reception.HELD;
    }

    private @Nullable Target targetAt(String uri) {
        Matcher path = CAMERA_URI.matcher(uri);
        return path.matches() ? targets.computeIfAbsent(path.group(1), unknown -> newTarget(path)) : null;
    }

    private @Nullable Target newTarget(Matcher path) {
        int number = Integer.parseInt(path.group(2));
        if (number > cameras.size()) {
            return null;
        }
        SimulatedCamera camera = cameras.get(number - 1);
        PlaybackSource source = camera.source(path.group(3) != null);
        if (source == null) {
            return null;
        }
        if (path.group(4) == null) {
            return new Target(new LiveSession(queue, camera, source), camera.connections, camera::symptoms);
        }
        Recording recording = camera.recording(Integer.parseInt(path.group(4)));
        return recording == null
                ? null
                : new Target(
                        new ReplaySession(queue, camera, source.stream(), recording),
                        recording.recorder.connections,
                        recording.recorder::symptoms);
    }

    private void send(RtspRequest request, RtspReply reply) {
        queue.reply(reply.encode(request.header("CSeq")));
    }

    /** The channel's high-water mark is the bound on what waits for a client that does not read. */
    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        if (!context.channel().isWritable()) {
            Sockets.close(context.channel());
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        targets.values().forEach(target -> target.session().end(false));
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof DecoderException) {
            context.writeAndFlush(new RtspReply("400 Bad Request").encode("")).addListener(ChannelFutureListener.CLOSE);
            return;
        }
        if (!(cause instanceof IOException)) {
            LOG.warn("The simulator dropped a connection", cause);
        }
        Sockets.close(context.channel());
    }
}
