package dev.camwall.simulator.server;

import dev.camwall.simulator.net.Sockets;
import dev.camwall.simulator.stream.CameraStream;
import dev.camwall.simulator.stream.PlaybackSource;
import dev.camwall.simulator.stream.SendQueue;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.DecoderException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One client's socket: takes each request to the camera that it names, unless a fault is in the way. */
final class ClientConnection extends SimpleChannelInboundHandler<RtspRequest> {
    private static final Logger LOG = LoggerFactory.getLogger(ClientConnection.class);
    private static final Pattern CAMERA_URI =
            Pattern.compile("(?i:rtsp)://[^/]+/cam/([1-9][0-9]{0,8})(/sub)?(?:/|/" + Sdp.TRACK + ")?(?:\\?.*)?");
    private static final int MAX_HELD_REQUESTS = 256;
    private static final long RETRY_MILLIS = 20;

    private record Target(SimulatedCamera camera, PlaybackSource source) {}

    private final List<SimulatedCamera> cameras;
    private final SendQueue queue;
    private final Map<CameraStream, ServerSession> sessions = new HashMap<>();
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
        target.camera().connections.add(context.channel());
        ServerSession session = sessions.computeIfAbsent(
                target.source().stream(), stream -> new ServerSession(queue, target.camera(), target.source()));
        Symptoms symptoms = target.camera().symptoms();
        switch (symptoms.reception()) {
            case ANSWERED, LOGIN_REFUSED -> send(request, session.answer(request, symptoms));
            case IGNORED, HELD -> {}
            case CUT -> Sockets.close(context.channel());
        }
        return symptoms.reception() != Symptoms.Reception.HELD;
    }

    private @Nullable Target targetAt(String uri) {
        Matcher path = CAMERA_URI.matcher(uri);
        int number = path.matches() ? Integer.parseInt(path.group(1)) : Integer.MAX_VALUE;
        if (number > cameras.size()) {
            return null;
        }
        SimulatedCamera camera = cameras.get(number - 1);
        PlaybackSource source = camera.source(path.group(2) != null);
        return source == null ? null : new Target(camera, source);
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
        sessions.values().forEach(ServerSession::end);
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
