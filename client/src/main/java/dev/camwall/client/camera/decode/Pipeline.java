package dev.camwall.client.camera.decode;

import dev.camwall.client.camera.decode.DecodeStatus.Motion;
import dev.camwall.client.camera.ring.Recorder;
import dev.camwall.decoder.hardware.DecodePools;
import dev.camwall.decoder.pool.Lane;
import dev.camwall.media.picture.FrameTarget;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes one feed's access units through its queue and its decoder to its targets. Any thread may call. */
public final class Pipeline {
    /** Longer than the usual GOPs, each of which begins at the full rate, so that the tile's mark does not flicker. */
    private static final long SHEDDING_HOLD_NANOS = 6_000_000_000L;

    private static final int MEAN_OF_UNITS = 64;

    private final String name;
    private final Supplier<List<FrameTarget>> targets;
    private final Recorder recorder;
    private final boolean mayFreeze;
    private final Decoding decoding;
    private final CameraCounters counters;
    private final UnitQueue queue = new UnitQueue(this::onDrop);
    private final Lane lane;
    private final AtomicBoolean pictureWanted = new AtomicBoolean();
    private final AtomicReference<CompletableFuture<Void>> releaseWanted = new AtomicReference<>();
    private volatile @Nullable FeedDecoder decoder;
    private volatile long sheddingUntilNanos;
    private volatile long meanDecodeNanos;
    private volatile @Nullable KeyFrames keys;
    private volatile boolean wasHidden;
    private volatile boolean freeAtNextKey;

    /**
     * {@code targets} is asked whenever there is a picture to give.
     *
     * @param mayFreeze false for a file, which may well be one picture
     */
    public Pipeline(
            String name,
            Supplier<List<FrameTarget>> targets,
            Recorder recorder,
            boolean mayFreeze,
            Decoding decoding,
            CameraCounters counters) {
        this.mayFreeze = mayFreeze;
        this.name = name;
        this.targets = targets;
        this.recorder = recorder;
        this.decoding = decoding;
        this.counters = counters;
        sheddingUntilNanos = decoding.clock().nanos();
        lane = decoding.workers().cpu().newLane(this::step);
    }

    /** Takes ownership. */
    public void offer(AccessUnit unit, Stamp stamp) {
        recorder.record(unit, stamp);
        boolean key = unit.isKey();
        if (key) {
            keys = KeyFrames.after(keys, stamp.arrivalNanos(), unit.sizeBytes());
        }
        if (queue.offer(unit, stamp)) {
            lane.wake();
        }
        if (key && freeAtNextKey) {
            freeAtNextKey = false;
            var unused = freeDecoder();
        }
    }

    /** While the camera's clock is wrong, pictures are told apart in time by their arrival. */
    public void setClockWrong(boolean wrong) {
        queue.setClockWrong(wrong);
    }

    /** What comes next is from another connection. */
    public void breakOff() {
        recorder.breakOff();
        queue.clear();
    }

    /** A hidden feed is not decoded, and catches up from its last key frame when it is shown again. */
    public void setHidden(boolean hidden) {
        if (hidden) {
            wasHidden = true;
        } else {
            freeAtNextKey = false;
        }
        queue.hold(hidden);
        if (queue.hasWork()) {
            lane.wake();
        }
    }

    /** For a hidden feed. From that key frame it can be shown at once with a new decoder. */
    public void freeDecoderAtNextKey() {
        freeAtNextKey = true;
    }

    /** An urgent feed is decoded before the others, so it is the last to give up frames. */
    public void setUrgent(boolean urgent) {
        lane.setUrgent(urgent);
    }

    /** Delivers the last picture again, as the targets now want it. */
    public void redeliver() {
        pictureWanted.set(true);
        lane.wake();
    }

    /** Frees the queue, the decoder and the last picture. A later key frame starts them again. */
    public CompletableFuture<Void> release() {
        queue.clear();
        return freeDecoder();
    }

    private CompletableFuture<Void> freeDecoder() {
        CompletableFuture<Void> done = new CompletableFuture<>();
        CompletableFuture<Void> pending = releaseWanted.compareAndExchange(null, done);
        lane.wake();
        return pending == null ? done : pending;
    }

    public DecodeStatus status(long nowNanos) {
        FeedDecoder open = decoder;
        return new DecodeStatus(
                open == null ? null : open.info(),
                keys,
                queue.isAwaitingKey(),
                open != null && open.isFailing(),
                lane.isStuck(),
                nowNanos - sheddingUntilNanos < 0,
                open == null || wasHidden ? Motion.UNKNOWN : open.motion());
    }

    /** The picture that a new target would be given. */
    public @Nullable Stamp stampAtHand() {
        FeedDecoder open = decoder;
        return open == null ? null : open.atHand();
    }

    /** Whether what arrives is dropped until the next key frame, for whatever reason. */
    public boolean isSkippingToKey() {
        return queue.isSkipping();
    }

    /** A worker's time for one unit. It outlasts a release. */
    public long meanDecodeNanos() {
        return meanDecodeNanos;
    }

    private void onDrop(Drop reason) {
        counters.countDrop(reason);
        if (reason == Drop.OVERLOAD) {
            sheddingUntilNanos = decoding.clock().nanos() + SHEDDING_HOLD_NANOS;
        }
    }

    /** Decode worker. */
    private boolean step() {
        FeedDecoder open = decoder;
        CompletableFuture<Void> release = releaseWanted.getAndSet(null);
        if (release != null) {
            decoder = null;
            if (open != null) {
                open.close();
            }
            decoding.workers().cpu().adopt(lane);
            release.complete(null);
            return queue.hasWork();
        }
        if (pictureWanted.getAndSet(false) && open != null) {
            open.redeliver();
        }
        long start = decoding.clock().nanos();
        UnitQueue.Entry next = queue.poll(start, open == null ? 0 : open.reorderDepth());
        if (next != null) {
            if (wasHidden && open != null) {
                open.resume();
            }
            wasHidden = false;
            decode(open, next);
            long took = decoding.clock().nanos() - start;
            long mean = meanDecodeNanos;
            meanDecodeNanos = mean == 0 ? took : mean + (took - mean) / MEAN_OF_UNITS;
            decoding.listener().onDecoded(took);
        }
        return queue.hasWork();
    }

    private void decode(@Nullable FeedDecoder open, UnitQueue.Entry next) {
        boolean whole = false;
        try {
            if (open != null) {
                whole = open.decode(next);
            } else if (next.unit().isKey()) {
                FeedDecoder fresh = new FeedDecoder(name, decoding, counters, targets, () -> mayFreeze ? keys : null);
                decoder = fresh;
                whole = fresh.decode(next);
            }
        } finally {
            next.unit().close();
            FeedDecoder used = decoder;
            DecodePools workers = decoding.workers();
            (used != null && used.isOnHardware() ? workers.hardware() : workers.cpu()).adopt(lane);
            if (!whole) {
                queue.skipToKey();
            }
        }
    }
}
