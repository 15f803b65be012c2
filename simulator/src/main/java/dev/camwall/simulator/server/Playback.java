package dev.camwall.simulator.server;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import java.time.Instant;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Decides when one viewer is sent which frame. It starts at the camera's latest key frame, so that there is a picture
 * at once, and runs at eight times the speed until it is live. Loop thread only.
 */
final class Playback {
    private static final long CATCH_UP_NANOS = Timeline.FRAME_NANOS / 8;
    private static final long REPORT_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final Channel channel;
    private final SimulatedCamera camera;
    private final Timeline timeline;
    private final Packetizer packetizer;
    /** Read once, so that every report maps RTP time to the same wall time. */
    private final Instant wallClockAtZero;

    private long nextFrame;
    private long nextReportNanos;
    private @Nullable Future<?> timer;

    Playback(Channel channel, SimulatedCamera camera, Packetizer packetizer) {
        this.channel = channel;
        this.camera = camera;
        this.timeline = camera.timeline();
        this.packetizer = packetizer;
        wallClockAtZero = Instant.now().minusNanos(now());
    }

    /** Starts sending once the current request has been answered. Playing twice changes nothing. */
    void play() {
        if (timer == null) {
            nextReportNanos = now();
            nextFrame = timeline.latestKeyFrame(nextReportNanos);
            camera.viewerCount.incrementAndGet();
            wakeIn(0);
        }
    }

    void stop() {
        if (timer != null) {
            timer.cancel(false);
            timer = null;
            camera.viewerCount.decrementAndGet();
        }
    }

    /** The RTP-Info parameters of the next frame. */
    String position() {
        return packetizer.position(ticksOfNextFrame());
    }

    private void tick() {
        long now = now();
        if (camera.fault() != Fault.NONE) {
            nextFrame = Math.max(nextFrame, timeline.latestKeyFrame(now));
            wakeIn(Timeline.FRAME_NANOS);
            return;
        }
        ByteBuf out = channel.alloc().ioBuffer();
        packetizer.writeFrame(out, camera.clip().nalUnits(nextFrame), ticksOfNextFrame());
        nextFrame++;
        if (now - nextReportNanos >= 0) {
            packetizer.writeReport(out, wallClockAtZero.plusNanos(now), timeline.rtpTicks(now));
            nextReportNanos = now + REPORT_NANOS;
        }
        // Set before the write, which may close the channel and so stop this playback.
        wakeIn(Math.max(CATCH_UP_NANOS, timeline.dueNanos(nextFrame) - now()));
        channel.writeAndFlush(out).addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
    }

    private int ticksOfNextFrame() {
        return timeline.rtpTicks(timeline.dueNanos(nextFrame));
    }

    private void wakeIn(long nanos) {
        timer = channel.eventLoop().schedule(this::tick, nanos, TimeUnit.NANOSECONDS);
    }

    private long now() {
        return channel.eventLoop().ticker().nanoTime();
    }
}
