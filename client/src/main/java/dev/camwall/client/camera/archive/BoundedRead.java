package dev.camwall.client.camera.archive;

import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.RecordedUnit;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.StreamFault;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * One read, which holds one of its device's sessions. While its reader has enough and another read waits, it gives the
 * session up at the next key frame, and later queues again to go on from there. So a paused tile starves no other. It
 * runs on whichever thread has news for it, one at a time.
 */
final class BoundedRead implements Runnable {
    /** How much more than the reader wants is taken on the way to that key frame. */
    private static final long MAX_EXTRA_BYTES = 8 << 20;

    /**
     * What the reads of one camera share.
     *
     * @param offset how far the device's times are ahead of the reader's
     * @param afterHangUp runs a task once a device has had time to notice that a session is over
     */
    record Device(Archive archive, SessionLimit limit, int sessions, Duration offset, Executor afterHangUp) {}

    private final Device device;
    private final Span span;
    private final Archive.Frames frames;
    private final ReadBuffer into;
    private final AtomicInteger news = new AtomicInteger();
    private SessionLimit.@Nullable Ticket ticket;
    private @Nullable ReadBuffer part;
    private @Nullable KeyPlace lastKey;
    private @Nullable KeyPlace resumeAt;
    private long extraBytes;

    /** The span is in the device's time. */
    BoundedRead(Device device, Span span, Archive.Frames frames, ReadBuffer into) {
        this.device = device;
        this.span = span;
        this.frames = frames;
        this.into = into;
    }

    void start() {
        var unused = into.over().thenRun(this);
        run();
    }

    @Override
    public void run() {
        for (int seen = news.getAndIncrement() == 0 ? 1 : 0; seen > 0; seen = news.addAndGet(-seen)) {
            advance();
        }
    }

    private void advance() {
        if (into.over().isDone()) {
            hangUp();
            return;
        }
        if (ticket == null && (resumeAt == null || into.hasRoom(this))) {
            ticket = device.limit.ticket(device.sessions, this);
            ticket.join();
        }
        if (ticket != null && into.isQueued() == ticket.isGranted()) {
            into.setQueued(!ticket.isGranted());
        }
        if (part == null && ticket != null && ticket.isGranted()) {
            SessionLimit.Ticket held = ticket;
            part = new ReadBuffer(this);
            var unused = part.over().thenRun(() -> device.afterHangUp.execute(held::close));
            Instant from = resumeAt == null ? span.start() : resumeAt.latest();
            device.archive.read(new Span(from.isAfter(span.end()) ? span.end() : from, span.end()), frames, part);
        }
        if (part != null) {
            relay(part);
        }
    }

    private void relay(ReadBuffer from) {
        while (true) {
            boolean full = !into.hasRoom(this);
            boolean yields = full && !from.over().isDone() && device.limit.isWanted();
            RecordedUnit next = full && !(yields && extraBytes < MAX_EXTRA_BYTES) ? null : from.poll();
            if (next == null) {
                break;
            }
            boolean resumes = resumeAt != null;
            if (resumeAt != null && (!next.unit().isKey() || next.taken().isBefore(resumeAt.earliest()))) {
                next.close();
                continue;
            }
            resumeAt = null;
            if (next.unit().isKey()) {
                lastKey = resumes ? lastKey : KeyPlace.of(next.taken(), lastKey);
                if (yields && !resumes) {
                    next.close();
                    resumeAt = lastKey;
                    hangUp();
                    return;
                }
            }
            extraBytes = full ? extraBytes + next.unit().sizeBytes() : 0;
            into.put(new RecordedUnit(next.unit(), next.taken().minus(device.offset), next.startsTake() || resumes));
        }
        if (from.isDrained()) {
            StreamFault fault = from.fault();
            into.end(fault == null ? null : ofRecorder(fault));
        }
    }

    /** Connections and logins are shared with live video, whose words would send an installer to the wrong device. */
    static StreamFault ofRecorder(StreamFault fault) {
        return new StreamFault(fault.cause(), fault.detail().replaceFirst("^the camera ", "the recorder "));
    }

    private void hangUp() {
        SessionLimit.Ticket held = ticket;
        ReadBuffer open = part;
        ticket = null;
        part = null;
        if (open != null) {
            open.close();
        } else if (held != null) {
            held.close();
        }
    }
}
