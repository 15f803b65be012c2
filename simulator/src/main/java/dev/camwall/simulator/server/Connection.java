package dev.camwall.simulator.server;

import dev.camwall.simulator.stream.Feed;
import dev.camwall.simulator.stream.Link;
import dev.camwall.simulator.stream.Source;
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
final class Connection extends SimpleChannelInboundHandler<Request> {
    private static final Logger LOG = LoggerFactory.getLogger(Connection.class);
    private static final Pattern CAMERA_URI =
            Pattern.compile("(?i:rtsp)://[^/]+/cam/([1-9][0-9]{0,8})(/sub)?(?:/|/" + Sdp.TRACK + ")?(?:\\?.*)?");
    private static final int MAX_HELD_REQUESTS = 256;
    private static final long RETRY_MILLIS = 20;

    private record Target(SimulatedCamera camera, Source source) {}

    private final List<SimulatedCamera> cameras;
    private final Link link;
    private final Map<Feed, Session> sessions = new HashMap<>();
    /** Requests that wait for a network stall to end, and those behind them. */
    private final Deque<Request> held = new ArrayDeque<>();

    Connection(List<SimulatedCamera> cameras, Link link) {
        this.cameras = cameras;
        this.link = link;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, Request request) {
        held.add(request);
        if (held.size() == 1) {
            serveHeld(context);
        } else if (held.size() > MAX_HELD_REQUESTS) {
            drop(context);
        }
    }

    private void serveHeld(ChannelHandlerContext context) {
        while (!held.isEmpty() && context.channel().isActive()) {
            if (!serve(context, held.getFirst())) {
                context.executor()
                        .schedule(() -> serveHeld(context), RETRY_MILLIS, TimeUnit.MILLISECONDS)
                        .addListener(retry -> {
                            if (!retry.isSuccess()) {
                                drop(context);
                            }
                        });
                return;
            }
            held.removeFirst();
        }
    }

    /** Returns false when the request has to wait. */
    private boolean serve(ChannelHandlerContext context, Request request) {
        Target target = targetAt(request.uri());
        if (request.header("CSeq").isEmpty()) {
            send(request, new Reply("400 Bad Request"));
            return true;
        }
        if (target == null) {
            boolean aboutServer = request.method().equals("OPTIONS");
            send(request, aboutServer ? Session.options() : new Reply("404 Not Found"));
            return true;
        }
        // Joined before the fault is read, so that one injected meanwhile finds this connection.
        target.camera().connections.add(context.channel());
        Session session = sessions.computeIfAbsent(
                target.source().feed(), feed -> new Session(link, target.camera(), target.source()));
        Symptoms symptoms = target.camera().symptoms();
        switch (symptoms.reception()) {
            case ANSWERED, LOGIN_REFUSED -> send(request, session.answer(request, symptoms));
            case IGNORED, HELD -> {}
            case CUT -> drop(context);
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
        Source source = camera.source(path.group(2) != null);
        return source == null ? null : new Target(camera, source);
    }

    private void send(Request request, Reply reply) {
        link.reply(reply.encode(request.header("CSeq")));
    }

    /** The channel's high-water mark is the bound on what waits for a client that does not read. */
    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        if (!context.channel().isWritable()) {
            drop(context);
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        sessions.values().forEach(Session::end);
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof DecoderException) {
            context.writeAndFlush(new Reply("400 Bad Request").encode("")).addListener(ChannelFutureListener.CLOSE);
            return;
        }
        if (!(cause instanceof IOException)) {
            LOG.warn("The simulator dropped a connection", cause);
        }
        drop(context);
    }

    private static void drop(ChannelHandlerContext context) {
        context.close().addListener(ChannelFutureListener.FIRE_EXCEPTION_ON_FAILURE);
    }
}
