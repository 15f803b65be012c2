package dev.camwall.simulator.stream;

import io.netty.buffer.ByteBuf;
import java.time.Instant;
import java.util.concurrent.TimeUnit;

/** One viewer's place in a stream. It packs frames for the connection when a {@link SendPolicy} asks. Loop thread only. */
final class FrameSender {
    private static final long REPORT_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final int TICKS_PER_FRAME = (int) (Packetizer.CLOCK_HZ * Timeline.FRAME_NANOS / 1_000_000_000);

    final SendQueue queue;
    private final PlaybackSource source;
    private final Packetizer packetizer;
    /** Read once, so that every report maps RTP time to the same wall time. */
    private final Instant wallClockAtZero;

    private Impairment editor = Impairment.NONE;
    private long nextFrame;
    private long nextReportNanos;
    private boolean backlog;
    private int endlessTicks;

    FrameSender(SendQueue queue, PlaybackSource source, Packetizer packetizer, long nowNanos) {
        this.queue = queue;
        this.source = source;
        this.packetizer = packetizer;
        wallClockAtZero = Instant.now().minusNanos(nowNanos);
        nextReportNanos = nowNanos;
    }

    void startAt(long frame) {
        nextFrame = frame;
    }

    void skipToLatestKeyFrame(long nowNanos) {
        long present = source.timeline().frameAt(nowNanos);
        nextFrame = Math.max(nextFrame, source.stream().latestKeyFrame(present));
        backlog = false;
    }

    /** Marks the frames that are overdue as stuck on the way, to arrive together. */
    void keepBacklog() {
        backlog = true;
    }

    boolean hasBacklog() {
        return backlog;
    }

    long nanosUntilDue(long nowNanos) {
        return source.timeline().dueNanos(nextFrame) - nowNanos;
    }

    /** Two thirds of the main stream, but room to spare for a sub stream: a small card is little but headers. */
    double slowLinkBytesPerSecond(long nowNanos) {
        long present = source.timeline().frameAt(nowNanos);
        double share = source.mainStream().bytesPerSecond(present) * 2 / 3;
        return source.stream().equals(source.mainStream())
                ? share
                : Math.max(share, 2 * source.stream().bytesPerSecond(present));
    }

    /** Returns whether the viewer's place moved on. */
    boolean queueFrameIfDue(long nowNanos) {
        if (nanosUntilDue(nowNanos) > 0) {
            backlog = false;
            return false;
        }
        if (!source.stream().isReady(nextFrame)) {
            return false;
        }
        OutgoingFrame frame = edit(source.stream().frame(nextFrame));
        int ticks = ticksOfNextFrame() + frame.shiftFrames() * TICKS_PER_FRAME;
        nextFrame++;
        if (!frame.units().isEmpty()) {
            ByteBuf out = queue.channel.alloc().ioBuffer();
            packetizer.writeFrame(out, frame, ticks);
            if (nowNanos - nextReportNanos >= 0) {
                packetizer.writeReport(
                        out, wallClockAtZero.plusNanos(nowNanos), source.clock().ticks(nowNanos));
                nextReportNanos = nowNanos + REPORT_NANOS;
            }
            queue.add(out);
        }
        return true;
    }

    void queueEndlessUnit(boolean starts, int fragments) {
        if (starts) {
            endlessTicks = ticksOfNextFrame();
        }
        ByteBuf out = queue.channel.alloc().ioBuffer();
        for (int fragment = 0; fragment < fragments; fragment++) {
            packetizer.writeFiller(
                    out, source.stream().clipAt(nextFrame).codec(), starts && fragment == 0, endlessTicks);
        }
        queue.add(out);
    }

    /** The RTP-Info parameters of the next frame. */
    String position() {
        return packetizer.position(ticksOfNextFrame());
    }

    private OutgoingFrame edit(OutgoingFrame frame) {
        if (!editor.endsAtKeyFrame || frame.isKey()) {
            editor = source.impairment().get();
        }
        return editor.edit.apply(frame);
    }

    private int ticksOfNextFrame() {
        return source.clock().ticks(source.timeline().dueNanos(nextFrame));
    }
}
