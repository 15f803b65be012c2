package dev.camwall.simulator.stream;

import io.netty.buffer.ByteBuf;
import io.netty.channel.EventLoop;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Plays a recording to one viewer. It sends no RTCP, which ONVIF allows. Loop thread only. */
public final class Replay {
    /** Then the other viewers have their turn. */
    private static final int FRAMES_AT_ONCE = 25;

    private final EventLoop loop;
    private final SendQueue queue;
    private final ReplaySource source;
    private final Packetizer packetizer;

    private @Nullable ReplayOrder order;
    private @Nullable ReplayCursor cursor;
    private @Nullable Future<?> timer;
    /** With rate control: when the cursor's first frame was due. */
    private long startNanos;

    public Replay(SendQueue queue, ReplaySource source, Packetizer packetizer) {
        this.loop = queue.channel.eventLoop();
        this.queue = queue;
        this.source = source;
        this.packetizer = packetizer;
    }

    /** Replaces what is playing, once the current request has been answered. */
    public void play(ReplayOrder newOrder) {
        pause();
        order = newOrder;
        cursor = null;
        wakeIn(0);
    }

    /** Returns false if nothing has been played. */
    public boolean resume() {
        if (order != null && timer == null) {
            startNanos = now() - (cursor == null ? 0 : nanosOf(cursor.passed(), order));
            wakeIn(0);
        }
        return order != null;
    }

    public void pause() {
        if (timer != null) {
            timer.cancel(false);
            timer = null;
            queue.flush();
        }
    }

    public boolean isPlaying() {
        return timer != null;
    }

    private void tick() {
        long waitNanos =
                order == null || source.silent().getAsBoolean() ? Timeline.FRAME_NANOS : send(order, source.pictures());
        // A write may have closed the channel, and so stopped this replay.
        if (timer != null) {
            wakeIn(waitNanos);
        }
    }

    /** Returns how long to wait. */
    private long send(ReplayOrder asked, CameraStream stream) {
        if (cursor == null) {
            cursor = new ReplayCursor(source.footage(), stream, asked);
            startNanos = now();
        }
        for (int sent = 0; sent < FRAMES_AT_ONCE; sent++) {
            long early = asked.rateControl() ? startNanos + nanosOf(cursor.passed(), asked) - now() : 0;
            if (early > 0) {
                return early;
            }
            // A paused client may stop reading for as long as it likes.
            ReplayCursor.Step step = queue.isFull()
                    ? null
                    : cursor.advance(source.timeline().frameAt(now())).orElse(null);
            if (step == null) {
                return Timeline.FRAME_NANOS / 2;
            }
            write(step, asked, stream);
        }
        return 0;
    }

    private void write(ReplayCursor.Step step, ReplayOrder asked, CameraStream stream) {
        OutgoingFrame frame = stream.frame(step.frame());
        long taken = step.frame() + frame.shiftFrames();
        long nanos = asked.rateControl()
                ? nanosOf(step.shown() + (asked.isReverse() ? -frame.shiftFrames() : frame.shiftFrames()), asked)
                : taken * Timeline.FRAME_NANOS;
        ByteBuf out = queue.channel.alloc().ioBuffer();
        packetizer.extendNext(source.stamp().apply(taken), step.flags(), asked.sequence());
        packetizer.writeFrame(out, frame, (int) (nanos / 1000 * Packetizer.CLOCK_HZ / 1_000_000));
        queue.add(out);
        queue.flush();
    }

    private static long nanosOf(long frames, ReplayOrder asked) {
        return Math.round(frames * (double) Timeline.FRAME_NANOS / Math.abs(asked.scale()));
    }

    private void wakeIn(long nanos) {
        timer = loop.schedule(this::tick, nanos, TimeUnit.NANOSECONDS);
    }

    private long now() {
        return loop.ticker().nanoTime();
    }
}
