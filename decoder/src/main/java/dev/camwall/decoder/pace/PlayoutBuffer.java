package dev.camwall.decoder.pace;

import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.Track;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.jspecify.annotations.Nullable;

/** Holds the pictures that have been read until they are due. The reader adds; the timer, mostly, hands them on. */
public final class PlayoutBuffer {
    private static final int MAX_PICTURES = 4000;
    private static final long MAX_BYTES = 64 << 20;

    /** Owns the packet, of which the data is a view. */
    public record Waiting(
            AVPacket packet, ByteBuffer data, AccessUnit.Role role, ContainerTimeline.Times times, boolean afterLoss) {}

    private final Track track;
    private final boolean live;
    private final Pacer pacer;
    private final StreamListener listener;
    private final ScheduledExecutorService timer;
    private final NanoClock clock;
    private final Deque<Waiting> queue = new ArrayDeque<>();
    private long bytes;
    private boolean closed;
    private @Nullable Future<?> alarm;

    public PlayoutBuffer(
            Track track, Pacing pacing, StreamListener listener, ScheduledExecutorService timer, NanoClock clock) {
        this.track = track;
        this.live = pacing.live();
        this.pacer = new Pacer(pacing);
        this.listener = listener;
        this.timer = timer;
        this.clock = clock;
    }

    /** Takes ownership, and returns when there is room for more. */
    public synchronized void add(Waiting picture) throws InterruptedException {
        if (closed) {
            av_packet_free(picture.packet);
            return;
        }
        long decodeNanos = picture.times.decodeNanos();
        queue.addLast(picture);
        bytes += picture.data.remaining();
        pacer.onRead(decodeNanos, clock.nanos());
        releaseDue();
        while (!queue.isEmpty() && (isFull() || pacer.isFarEnoughAhead(decodeNanos, clock.nanos()))) {
            wait();
        }
    }

    /** Returns when all have been handed on. */
    public synchronized void drain() throws InterruptedException {
        while (!queue.isEmpty()) {
            wait();
        }
    }

    private boolean isFull() {
        return queue.size() >= MAX_PICTURES || bytes >= MAX_BYTES;
    }

    private synchronized void releaseDue() {
        cancelAlarm();
        notifyAll();
        while (!queue.isEmpty()) {
            long now = clock.nanos();
            long wait = pacer.waitNanos(queue.getFirst().times.decodeNanos(), now);
            if (wait > 0 && !(live && isFull())) {
                alarm = timer.schedule(this::releaseDue, wait, TimeUnit.NANOSECONDS);
                return;
            }
            Waiting due = queue.removeFirst();
            bytes -= due.data.remaining();
            listener.onAccessUnit(new AccessUnit(
                    track,
                    due.role,
                    due.times.presentation(),
                    now,
                    due.afterLoss,
                    due.data,
                    () -> av_packet_free(due.packet)));
        }
    }

    private void cancelAlarm() {
        if (alarm != null) {
            alarm.cancel(false);
        }
    }

    /** Any thread. Nothing is handed on once it has returned. */
    public synchronized void close() {
        closed = true;
        cancelAlarm();
        queue.forEach(picture -> av_packet_free(picture.packet));
        queue.clear();
        notifyAll();
    }
}
