package dev.camwall.simulator.server;

import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.DecoderException;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One client's socket: takes each request to the camera that it names, unless a fault is in the way. */
final class Connection extends SimpleChannelInboundHandler<Request> {
    private static final Logger LOG = LoggerFactory.getLogger(Connection.class);
    private static final Pattern CAMERA_URI =
            Pattern.compile("(?i:rtsp)://[^/]+/cam/([1-9][0-9]{0,8})(?:/|/" + Sdp.TRACK + ")?(?:\\?.*)?");

    private final List<SimulatedCamera> cameras;
    private final Map<SimulatedCamera, Session> sessions = new HashMap<>();

    Connection(List<SimulatedCamera> cameras) {
        this.cameras = cameras;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, Request request) {
        if (!context.channel().isActive()) {
            return;
        }
        SimulatedCamera camera = cameraAt(request.uri());
        if (request.header("CSeq").isEmpty()) {
            send(context, request, new Reply("400 Bad Request"));
        } else if (camera == null) {
            boolean aboutServer = request.method().equals("OPTIONS");
            send(context, request, aboutServer ? Session.options() : new Reply("404 Not Found"));
        } else {
            // Joined before the fault is read, so that one injected meanwhile finds this connection.
            camera.connections.add(context.channel());
            Session session = sessions.computeIfAbsent(camera, key -> new Session(context.channel(), key));
            switch (camera.fault()) {
                case NONE -> send(context, request, session.answer(request));
                case STALL -> {}
                case DOWN -> drop(context);
            }
        }
    }

    private @Nullable SimulatedCamera cameraAt(String uri) {
        Matcher path = CAMERA_URI.matcher(uri);
        int number = path.matches() ? Integer.parseInt(path.group(1)) : Integer.MAX_VALUE;
        return number <= cameras.size() ? cameras.get(number - 1) : null;
    }

    private static void send(ChannelHandlerContext context, Request request, Reply reply) {
        context.writeAndFlush(reply.encode(request.header("CSeq"))).addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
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
