package dev.camwall.client.replay;

import dev.camwall.client.camera.decode.Decoding;
import dev.camwall.client.camera.ring.Recording;
import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.decoder.frame.FrameFanOut;
import dev.camwall.decoder.pool.Lane;
import dev.camwall.media.picture.FrameTarget;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Stamp;
import dev.camwall.renderer.handover.TileListener;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Keeps some targets showing the frame under a playhead. It works on the decode pool. Any thread may call. */
public final class RingPlayer implements TileListener, AutoCloseable {
    private final Recording recording;
    private final FrameIndex timeline;
    private final Decoding decoding;
    private final Lane lane;
    private final SeekingDecoder seeker;
    private final FrameFanOut deliveries;
    private final AtomicBoolean pictureWanted = new AtomicBoolean();
    private volatile List<FrameTarget> targets = List.of();
    private volatile RingPlayhead playhead;
    private volatile @Nullable Picture picture;
    private volatile long shownNanos;
    private volatile boolean closing;
    private @Nullable Future<?> alarm;
    private int aim = -1;
    private boolean seeking;
    private boolean closed;

    /** Takes ownership of the recording. */
    public RingPlayer(Recording recording, Decoding decoding) {
        this.recording = recording;
        this.decoding = decoding;
        deliveries = decoding.newFanOut();
        timeline = new FrameIndex(recording);
        seeker = new SeekingDecoder(recording, timeline, decoding.forReplay());
        playhead = RingPlayhead.start(timeline, decoding.clock().nanos());
        shownNanos = recording.takenNanos(timeline.unitOf(timeline.frameAt(playhead.position())));
        lane = decoding.workers().cpu().newLane(this::step);
        lane.setUrgent(true);
    }

    /** Valid until this is closed. */
    public Recording recording() {
        return recording;
    }

    public RingPlayhead playhead() {
        return playhead;
    }

    public void move(RingPlayhead to) {
        playhead = to;
        lane.wake();
    }

    public void showOn(List<FrameTarget> others) {
        targets = List.copyOf(others);
    }

    /** The shape of the frame that it shows; null before the first. */
    public @Nullable Picture picture() {
        return picture;
    }

    /** When that frame was taken. */
    public long shownNanos() {
        return shownNanos;
    }

    @Override
    public void onPictureWanted() {
        pictureWanted.set(true);
        lane.wake();
    }

    @Override
    public void onPresented(Stamp stamp, long nowNanos) {}

    @Override
    public void onSuperseded() {}

    /** A frame that is aimed at is reached before the next is chosen, so a slow machine skips and still shows some. */
    private boolean step() {
        if (closing) {
            release();
            return false;
        }
        int due = timeline.frameAt(playhead.positionAt(decoding.clock().nanos()));
        if (!seeking && due != aim) {
            aim = due;
            seeking = true;
            seeker.aimAt(aim);
        }
        if (seeking && !seeker.advance()) {
            return true;
        }
        if (pictureWanted.getAndSet(false) || seeking) {
            try {
                deliver();
            } catch (FfmpegException failed) {
                // A GPU's failure may show only when its frame is copied.
                seeking = seeker.leaveHardware();
                if (!seeking) {
                    throw failed;
                }
                return true;
            }
        }
        seeking = false;
        setAlarm();
        return false;
    }

    private void deliver() {
        DecodedFrame frame = seeker.present();
        if (frame != null) {
            picture = frame.picture();
            shownNanos = frame.stamp().arrivalNanos();
            deliveries.deliver(frame, targets, false);
        }
    }

    /** A replay that is behind waits for a moment too, or its urgent lane would starve the live tiles. */
    private void setAlarm() {
        long now = decoding.clock().nanos();
        RingPlayhead head = playhead;
        if (alarm != null) {
            alarm.cancel(false);
        }
        long position = head.positionAt(now);
        if (head.isPlaying(now) || timeline.frameAt(position) != aim) {
            long wait = Math.max(1_000_000, timeline.positionOf(aim + 1) - position);
            alarm = decoding.timer()
                    .schedule(lane::wake, timeline.frameAt(position) < aim ? 0 : wait, TimeUnit.NANOSECONDS);
        }
    }

    private void release() {
        if (!closed) {
            closed = true;
            seeker.close();
            deliveries.close();
            recording.close();
        }
    }

    @Override
    public void close() {
        closing = true;
        lane.wake();
    }
}
