package dev.camwall.protocol.rtsp;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.fault.FaultException;
import dev.camwall.protocol.lockout.GuardedStream;
import dev.camwall.protocol.sdp.VideoFormat;
import dev.camwall.protocol.wire.Framer;
import dev.camwall.protocol.wire.Headers;
import dev.camwall.protocol.wire.Outgoing;
import dev.camwall.protocol.wire.Reply;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.io.IOException;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs one session over one open channel, from the moment it joins the pipeline. Everything is on the channel's loop. */
final class RtspHandler extends ChannelInboundHandlerAdapter implements Framer.Sink, RtspSession.Progress {
    private static final Logger LOG = LoggerFactory.getLogger(RtspHandler.class);

    /** One timer checks every deadline, so packets cost no timer work. */
    private static final long TICK_MILLIS = 250;

    /** Closing with video unread resets the connection, and the camera may then never read the TEARDOWN. */
    private static final long TEARDOWN_WAIT_MILLIS = 300;

    private final Channel channel;
    private final Habits habits;
    private final NanoClock clock;
    private final ListenerGate listener;
    private final Framer framer;
    private final SessionLogin login;
    private final Requester requester;
    private final RtspSession session;
    private Transport transport = new Transport(0, 1, 0);
    private @Nullable VideoReception video;
    private @Nullable Future<?> timer;
    private boolean framingLost;
    private boolean leaving;

    RtspHandler(
            Channel channel,
            RtspUrl url,
            @Nullable Credentials credentials,
            GuardedStream guarded,
            Habits habits,
            NanoClock clock,
            ListenerGate listener) {
        this.channel = channel;
        this.habits = habits;
        this.clock = clock;
        this.listener = listener;
        framer = new Framer(channel.alloc(), this);
        login = new SessionLogin(url, credentials, guarded, this::wake);
        requester = new Requester(login, clock, this::send);
        session = new RtspSession(url, requester, new KeepAlive(habits), clock, this);
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        timer = channel.eventLoop().scheduleWithFixedDelay(this::tick, TICK_MILLIS, TICK_MILLIS, MILLISECONDS);
        session.start();
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        ByteBuf bytes = (ByteBuf) message;
        try {
            long now = clock.nanos();
            listener.onBytes(bytes.readableBytes());
            if (!framingLost) {
                framer.feed(bytes, now);
            }
        } catch (RuntimeException failure) {
            framingLost = true;
            fail(failure);
        } finally {
            bytes.release();
        }
    }

    @Override
    public void onReply(Reply reply) {
        requester.onReply(reply);
    }

    @Override
    public void onRequest(String method, Headers headers) {
        send(Outgoing.replyTo(method, headers));
    }

    @Override
    public void onFrame(int frameChannel, ByteBuf bytes, int index, int length, long arrivalNanos) {
        if (video == null || leaving) {
            return;
        }
        if (frameChannel == transport.rtpChannel()) {
            video.onRtp(bytes, index, length, arrivalNanos);
        } else if (frameChannel == transport.rtcpChannel()) {
            video.onRtcp(bytes, index, length, arrivalNanos);
        }
    }

    @Override
    public void onSetUp(VideoFormat format, Transport granted) {
        transport = granted;
        video = new VideoReception(format, granted.source(), habits, clock, channel.alloc(), listener);
    }

    @Override
    public void onPlayAccepted() {
        if (video != null) {
            login.onPlaying();
            video.startPlaying();
        }
    }

    @Override
    public void onLeft() {
        var unused = channel.close();
    }

    private void tick() {
        try {
            if (video != null && video.isPlaying()) {
                video.tick(report -> send(Outgoing.frame(transport.rtcpChannel(), report)));
                keepAlive();
            } else {
                requester.resume();
                requester.checkDeadline();
            }
        } catch (RuntimeException failure) {
            fail(failure);
        }
    }

    private void keepAlive() {
        // Video may come with no reply to PLAY.
        login.onPlaying();
        if (login.mayKeepAlive()) {
            session.keepAliveIfDue();
        }
    }

    /** Any thread. */
    private void wake() {
        try {
            channel.eventLoop().execute(this::resume);
        } catch (RejectedExecutionException networkClosed) {
            LOG.debug("A login's turn came after the network closed");
        }
    }

    private void resume() {
        try {
            if (!leaving && channel.isActive()) {
                requester.resume();
            }
        } catch (RuntimeException failure) {
            fail(failure);
        }
    }

    /** Nothing piles up for a camera that has stopped reading. */
    private void send(byte[] bytes) {
        if (channel.isWritable()) {
            var unused = channel.writeAndFlush(Unpooled.wrappedBuffer(bytes));
        }
    }

    /** Tears the session down and closes the channel. */
    void leave() {
        if (leaving || !channel.isActive()) {
            return;
        }
        leaving = true;
        stopTimer();
        timer = channel.eventLoop().schedule(this::onLeft, TEARDOWN_WAIT_MILLIS, MILLISECONDS);
        session.leave();
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
        if (failure instanceof IOException) {
            onLeft();
        } else {
            fail(failure);
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        if (!leaving) {
            session.onDisconnect();
        }
        listener.onFault(new StreamFault(Cause.DISCONNECTED, "the camera closed the connection"));
    }

    private void fail(Throwable failure) {
        try {
            if (failure instanceof FaultException known) {
                listener.onFault(known.fault());
            } else {
                LOG.error("The connection to {} failed unexpectedly", channel.remoteAddress(), failure);
                listener.onFault(new StreamFault(Cause.BAD_REPLY, "internal error; see the log"));
            }
        } finally {
            leave();
        }
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        stopTimer();
        login.close();
        framer.close();
        if (video != null) {
            video.close();
        }
    }

    private void stopTimer() {
        if (timer != null) {
            timer.cancel(false);
        }
    }
}
