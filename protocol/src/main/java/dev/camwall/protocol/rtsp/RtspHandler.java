package dev.camwall.protocol.rtsp;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.TransportMode;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.sdp.TrackFormat;
import dev.camwall.protocol.transport.Detour;
import dev.camwall.protocol.transport.MediaTransport;
import dev.camwall.protocol.transport.TrackReceiver;
import dev.camwall.protocol.transport.UdpTransport;
import dev.camwall.protocol.wire.Framer;
import dev.camwall.protocol.wire.Headers;
import dev.camwall.protocol.wire.RtspReply;
import dev.camwall.protocol.wire.RtspWriter;
import dev.camwall.protocol.wire.TransportHeader;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.FixedRecvByteBufAllocator;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs one session over one open channel, from the moment it joins the pipeline. Everything is on the channel's loop. */
final class RtspHandler extends ChannelInboundHandlerAdapter implements Framer.Sink, RtspSession.Progress {
    /** Hears how a session ended, once, unless it was told to leave. */
    interface Ending {
        void onFault(StreamFault fault);

        void onDetour(Detour detour);
    }

    private static final Logger LOG = LoggerFactory.getLogger(RtspHandler.class);

    /** One timer checks every deadline, so packets cost no timer work. */
    private static final long TICK_NANOS = 250_000_000;
    /**
     * Most pictures take one read. Netty would shrink the buffer to the usual picture, and read a larger one in parts.
     * This is the largest that its pool lends without a lock, and it is given back after each read.
     */
    private static final int READ_BYTES = 32 << 10;

    /** Closing with video unread resets the connection, and the camera may then never read the TEARDOWN. */
    private static final long TEARDOWN_WAIT_MILLIS = 300;

    private final Channel channel;
    private final LearnedQuirks quirks;
    private final NanoClock clock;
    private final StreamListener listener;
    private final Ending ending;
    private final Framer framer;
    private final RtspLogin login;
    private final RequestSender requests;
    private final RtspSession session;
    private final MediaTransport media;
    private final boolean mayFallBackToTcp;
    private final @Nullable Playback playback;
    private @Nullable TrackReceiver video;
    private @Nullable Future<?> timer;
    private boolean framingLost;
    private boolean leaving;

    RtspHandler(
            Channel channel,
            RtspRoute route,
            LearnedQuirks quirks,
            NanoClock clock,
            StreamListener listener,
            Ending ending) {
        this.ending = ending;
        this.channel = channel;
        this.quirks = quirks;
        this.clock = clock;
        this.listener = listener;
        mayFallBackToTcp = route.modes().lastIndexOf(TransportMode.TCP) > 0;
        playback = route.playback();
        framer = new Framer(channel.alloc(), this);
        login = new RtspLogin(route, this::wake);
        requests = new RequestSender(login, clock, listener, this::send);
        media = new MediaTransport(route.mode(), new UdpTransport(channel, clock, listener, this::fail), this::send);
        session = new RtspSession(route, requests, quirks, clock, this);
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        channel.config()
                .setRecvByteBufAllocator(new FixedRecvByteBufAllocator(READ_BYTES)
                        .maxMessagesPerRead(channel.metadata().defaultMaxMessagesPerRead()));
        scheduleTick();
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
            if (playback != null && !leaving) {
                readWhen(playback.room());
            }
        } catch (RuntimeException failure) {
            framingLost = true;
            fail(failure);
        } finally {
            bytes.release();
        }
    }

    private void readWhen(CompletableFuture<Void> room) {
        if (!room.isDone() && channel.config().isAutoRead()) {
            channel.config().setAutoRead(false);
            var unused = room.thenRun(() -> Network.tryExecute(
                    channel.eventLoop(), () -> channel.config().setAutoRead(true)));
        }
    }

    @Override
    public void onReply(RtspReply reply) {
        requests.onReply(reply);
    }

    @Override
    public void onRequest(String method, Headers headers) {
        send(RtspWriter.replyTo(method, headers));
    }

    @Override
    public void onFrame(int frameChannel, ByteBuf bytes, int index, int length, long arrivalNanos) {
        media.onFrame(frameChannel, bytes, index, length, arrivalNanos);
    }

    @Override
    public void onStrayBytes(int count) {
        listener.onStrayBytes(count);
    }

    @Override
    public void onStep(Step step) {
        listener.onStep(step);
    }

    @Override
    public String onDescribed() {
        return media.request();
    }

    @Override
    public void onSetUp(TrackFormat format, String transport) {
        TransportHeader granted = media.accept(transport);
        video = new TrackReceiver(format, granted.source(), quirks.track, clock, channel.alloc(), listener, playback);
        media.begin(granted, format, video);
        if (granted.kind() == TransportHeader.Kind.INTERLEAVED) {
            framer.follow(granted.channels().rtp(), video::isNextPacket);
        }
    }

    @Override
    public int lastChannel() {
        return media.lastChannel();
    }

    @Override
    public boolean hadPacket() {
        return video != null && video.hadPacket();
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

    /** All cameras tick at the same instants, so that the loop wakes once for them all. */
    private void scheduleTick() {
        long wait = TICK_NANOS - Math.floorMod(clock.nanos(), TICK_NANOS);
        timer = channel.eventLoop().schedule(this::tick, wait, NANOSECONDS);
    }

    private void tick() {
        scheduleTick();
        try {
            if (video != null && video.isPlaying()) {
                if (mayFallBackToTcp) {
                    media.checkFirstPacket();
                }
                video.tick(media::sendRtcp);
                keepAlive();
                if (playback != null) {
                    playback.onTick(!channel.config().isAutoRead());
                }
            } else {
                requests.resume();
                requests.checkDeadline();
                session.checkOptions();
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
        Network.tryExecute(channel.eventLoop(), this::resume);
    }

    private void resume() {
        try {
            if (!leaving && channel.isActive()) {
                requests.resume();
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
        boolean over = leaving || !channel.isActive();
        leaving = true;
        media.close();
        if (over) {
            return;
        }
        stopTimer();
        channel.config().setAutoRead(true);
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
            leaving = true;
            session.onDisconnect()
                    .ifPresentOrElse(
                            ending::onDetour,
                            () -> ending.onFault(new StreamFault(Cause.DISCONNECTED, RtspSession.CLOSED)));
        }
    }

    private void fail(Throwable failure) {
        if (leaving) {
            return;
        }
        try {
            if (failure instanceof FaultException known) {
                if (known.fault().cause() == Cause.NO_ANSWER) {
                    session.onNoAnswer();
                }
                ending.onFault(known.fault());
            } else if (failure instanceof Detour detour) {
                ending.onDetour(detour);
            } else {
                LOG.error("The connection to {} failed unexpectedly", channel.remoteAddress(), failure);
                ending.onFault(FaultException.internal().fault());
            }
        } finally {
            leave();
        }
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        stopTimer();
        media.close();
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
