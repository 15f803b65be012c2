package dev.camwall.decoder.pace;

import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.Track;
import dev.camwall.media.stream.Transit;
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

    /** A picture is paced by its decoding time or, under {@link Pacing#SEGMENTS}, by the instant at which it is due. */
    public record Timing(long paceNanos, @Nullable Transit transit) {}

    /** Owns the packet, of which the data is a view. */
    public record Waiting(
            AVPacket packet, ByteBuffer data, AccessUnit.Role role, long timestamp, Timing timing, boolean afterLoss) {}

    private final Track track;
    private final boolean live;
    private final Pacer pacer;
    private final @Nullable OpeningBurst opening;
    private final StreamListener listener;
    private final ScheduledExecutorService timer;
    private final NanoClock clock;
    private final Deque<Waiting> queue = new ArrayDeque<>();
    private long bytes;
    private boolean closed;
    private @Nullable Future<?> alarm;

    /** @param mayBeRecording holds all pictures until the input has shown itself to be live, and fails if it does not */
    public PlayoutBuffer(
            Track track,
            Pacing pacing,
            boolean mayBeRecording,
            StreamListener listener,
            ScheduledExecutorService timer,
            NanoClock clock) {
        this.track = track;
        this.live = pacing.isLive();
        this.opening = mayBeRecording ? new OpeningBurst() : null;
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
        long decodeNanos = picture.timing.paceNanos;
        queue.addLast(picture);
        bytes += picture.data.remaining();
        pacer.onRead(decodeNanos, clock.nanos());
        if (opening != null) {
            opening.onRead(decodeNanos, clock.nanos());
            if (isFull() && opening.isRacing(clock.nanos())) {
                throw FaultException.recording();
            }
        }
        releaseDue();
        while (!queue.isEmpty() && (isFull() || pacer.isFarEnoughAhead(decodeNanos, clock.nanos()))) {
            wait();
        }
    }

    /** The input has ended. Returns when all have been handed on, or at once if it never showed itself to be live. */
    public synchronized void drain() throws InterruptedException {
        if (opening != null && opening.isRacing(clock.nanos())) {
            throw FaultException.recording();
        } else if (opening != null && opening.waitNanos(clock.nanos()) > 0) {
            return;
        }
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
            long wait = pacer.waitNanos(queue.getFirst().timing.paceNanos, now);
            wait = opening == null ? wait : Math.max(wait, opening.waitNanos(now));
            if (wait > 0 && !(live && isFull())) {
                alarm = timer.schedule(this::releaseDue, wait, TimeUnit.NANOSECONDS);
                return;
            }
            Waiting due = queue.removeFirst();
            bytes -= due.data.remaining();
            listener.onAccessUnit(new AccessUnit(
                            track,
                            due.role,
                            due.timestamp,
                            now,
                            due.afterLoss,
                            due.data,
                            () -> av_packet_free(due.packet))
                    .with(due.timing.transit));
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
