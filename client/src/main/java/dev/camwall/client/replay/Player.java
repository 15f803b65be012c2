package dev.camwall.client.replay;

import dev.camwall.client.camera.decode.Decoding;
import dev.camwall.client.camera.ring.RingMemory;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.client.replay.PlayerStatus.State;
import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.decoder.frame.FrameFanOut;
import dev.camwall.decoder.hardware.DecodePools;
import dev.camwall.decoder.pool.Lane;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.picture.FrameTarget;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.FaultException;
import dev.camwall.renderer.handover.TileListener;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Keeps some targets showing an archive's picture under a playhead. It works on the decode pool. Any thread may call. */
public final class Player implements TileListener, AutoCloseable {
    /** What all players share. */
    public record Surroundings(Decoding decoding, RingMemory memory, CalendarClock calendar) {}

    private record Report(@Nullable Playhead of, PlayerStatus status) {}

    private record Shown(Picture picture, Instant taken, long nanos) {}

    /** All players wake on the same ticks, so that threads wake, and the screen is drawn, once for several pictures. */
    private static final long TICK_NANOS = 10_000_000;

    private final Archive archive;
    private final Decoding decoding;
    private final Runnable onChange;
    private final Lane lane;
    private final PlayerEngine engine;
    private final FrameFanOut deliveries;
    private final AtomicBoolean pictureWanted = new AtomicBoolean();
    private final CompletableFuture<Void> released = new CompletableFuture<>();
    private volatile List<FrameTarget> targets = List.of();
    private volatile Playhead playhead;
    private volatile Report report = new Report(null, new PlayerStatus(State.LOADING, null, null, null, null));
    private volatile @Nullable Shown shown;
    private volatile boolean closing;
    // The lane's.
    private @Nullable DecodedFrame present;
    private @Nullable Future<?> alarm;

    /** {@code onChange} runs on a decode worker when the status has a new state, or a paused player's changes at all. */
    public Player(Archive archive, Playhead start, Surroundings shared, Runnable onChange) {
        this.archive = archive;
        this.onChange = onChange;
        decoding = shared.decoding();
        playhead = start;
        deliveries = decoding.newFanOut();
        lane = decoding.workers().cpu().newBackgroundLane(this::step);
        engine = new PlayerEngine(archive, shared, lane::wake, this::show);
        lane.wake();
    }

    public Archive archive() {
        return archive;
    }

    public Playhead playhead() {
        return playhead;
    }

    /** The status is {@code LOADING} from this call until the player has dealt with it. */
    public void move(Playhead to) {
        playhead = to;
        lane.wake();
    }

    public void showOn(List<FrameTarget> others) {
        if (!others.equals(targets)) {
            targets = List.copyOf(others);
            onPictureWanted();
        }
    }

    /** The shape of the frame that it shows; null before the first. */
    public @Nullable Picture picture() {
        Shown last = shown;
        return last == null ? null : last.picture;
    }

    /** When that frame was taken, by the steady clock, as its stamp says too. Masks are judged by it. */
    public long shownNanos() {
        Shown last = shown;
        return last == null ? 0 : last.nanos;
    }

    public PlayerStatus status() {
        Report last = report;
        Shown picture = shown;
        return playhead.equals(last.of)
                ? last.status
                : new PlayerStatus(State.LOADING, picture == null ? null : picture.taken, null, null, null);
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

    private boolean step() {
        if (closing) {
            release();
            return false;
        }
        Playhead wanted = playhead;
        PlayerStatus status;
        try {
            status = engine.step(wanted, decoding.clock().nanos());
            if (pictureWanted.getAndSet(false) && !showAgain()) {
                return true;
            }
        } catch (RuntimeException bug) {
            publish(
                    wanted,
                    new PlayerStatus(
                            State.FAILED,
                            null,
                            null,
                            null,
                            FaultException.internal().fault()));
            throw bug;
        }
        // Waiting for a hardware decoder must not take a worker from the streams on the CPU.
        DecodePools workers = decoding.workers();
        (engine.isOnHardware() && workers.hardware().size() > 0 ? workers.hardware() : workers.cpu()).adopt(lane);
        if (status == null) {
            return true;
        }
        publish(wanted, status);
        cancelAlarm();
        long now = decoding.clock().nanos();
        long rest = engine.restNanos(now);
        alarm = decoding.timer()
                .schedule(lane::wake, rest + Math.floorMod(-(now + rest), TICK_NANOS), TimeUnit.NANOSECONDS);
        return false;
    }

    private void publish(Playhead of, PlayerStatus status) {
        Report before = report;
        report = new Report(of, status);
        if (!of.equals(before.of)
                || status.state() != before.status.state()
                || (of.isPaused() && !status.equals(before.status))) {
            onChange.run();
        }
    }

    private void show(GopDecoder.Decoded picture) {
        DecodedFrame frame = picture.frame();
        pictureWanted.set(false);
        deliveries.deliver(frame, targets, false);
        shown = new Shown(frame.picture(), picture.taken(), frame.stamp().takenNanos());
        frame.retain();
        dropPresent();
        present = frame;
    }

    /** False if the CPU has to decode it anew. */
    private boolean showAgain() {
        try {
            if (present != null) {
                deliveries.deliver(present, targets, false);
            }
            return true;
        } catch (FfmpegException failed) {
            dropPresent();
            engine.leaveHardware();
            return false;
        }
    }

    private void dropPresent() {
        if (present != null) {
            present.close();
            present = null;
        }
    }

    private void cancelAlarm() {
        if (alarm != null) {
            alarm.cancel(false);
        }
    }

    private void release() {
        if (released.isDone()) {
            return;
        }
        try {
            cancelAlarm();
            engine.close();
            dropPresent();
            deliveries.close();
        } finally {
            released.complete(null);
        }
    }

    /** Completes after {@link #close}, once its lane has had the turn in which it lets go of its units and its decoder. */
    CompletableFuture<Void> released() {
        return released;
    }

    @Override
    public void close() {
        closing = true;
        lane.wake();
    }
}
