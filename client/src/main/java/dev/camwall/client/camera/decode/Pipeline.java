package dev.camwall.client.camera.decode;

import dev.camwall.client.camera.decode.DecodeStatus.Motion;
import dev.camwall.client.camera.ring.Recorder;
import dev.camwall.decoder.hardware.DecodePools;
import dev.camwall.decoder.hardware.HardwareFault;
import dev.camwall.decoder.pool.Lane;
import dev.camwall.media.picture.FrameTarget;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes one feed's access units through its queue and its decoder to its targets. Any thread may call. */
public final class Pipeline {
    /** Longer than the usual GOPs, each of which begins at the full rate, so that the tile's mark does not flicker. */
    private static final long SHEDDING_HOLD_NANOS = 6_000_000_000L;

    /** A program that pulls snapshots is urgent only for moments, and each would have a GOP decoded twice. */
    private static final long FILTER_HOLD_NANOS = 10_000_000_000L;

    private static final int MEAN_OF_UNITS = 64;
    private static final long COLLECT_AFTER_MILLIS = 20;

    private final String name;
    private final Supplier<List<FrameTarget>> targets;
    private final Watcher watcher;
    private final Recorder recorder;
    private final boolean mayFreeze;
    private final Decoding decoding;
    private final CameraCounters counters;
    private final UnitQueue queue = new UnitQueue(this::onDrop);
    private final DecoderChoice choice;
    private final Set<FrameTarget> asking = ConcurrentHashMap.newKeySet();
    private final AtomicReference<CompletableFuture<Void>> releaseWanted = new AtomicReference<>();
    private volatile DecodeLane current;
    private volatile boolean urgent;
    private volatile boolean exactWanted;
    private volatile long filteredUntilNanos;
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
            Watcher watcher,
            Recorder recorder,
            boolean mayFreeze,
            Decoding decoding,
            CameraCounters counters) {
        this.mayFreeze = mayFreeze;
        this.name = name;
        this.targets = targets;
        this.watcher = watcher;
        this.recorder = recorder;
        this.decoding = decoding;
        this.counters = counters;
        sheddingUntilNanos = decoding.clock().nanos();
        filteredUntilNanos = sheddingUntilNanos;
        choice = new DecoderChoice(name, decoding);
        current = new DecodeLane();
    }

    /** Takes ownership. */
    public void offer(AccessUnit unit, Stamp stamp) {
        recorder.record(unit, stamp);
        boolean key = unit.isKey();
        if (key) {
            keys = KeyFrames.after(keys, stamp.arrivalNanos(), unit.sizeBytes());
        }
        choice.onArrived(unit.sizeBytes());
        leaveHungHardware();
        if (queue.offer(unit, stamp)) {
            current.lane.wake();
        }
        if (key && freeAtNextKey) {
            freeAtNextKey = false;
            var unused = freeDecoder();
        }
    }

    /** A thread cannot be taken out of a driver, so the feed goes on with a new lane and a new decoder. */
    private void leaveHungHardware() {
        DecodeLane hung = current;
        if (hung.usesHardware() && hung.lane.isStalled(decoding.clock().nanos()) && hung.abandon()) {
            choice.onFault(HardwareFault.HANG);
            choice.onDecoderFreed();
            queue.clear();
            current = new DecodeLane();
            current.lane.setUrgent(urgent);
            current.lane.wake();
        }
    }

    /** While the camera's clock is wrong, pictures are told apart in time by their arrival. */
    public void setClockWrong(boolean wrong) {
        queue.setClockWrong(wrong);
    }

    /** What comes next is from another connection. */
    public void breakOff() {
        recorder.breakOff();
        choice.onInterrupted();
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
            current.lane.wake();
        }
    }

    /** For a hidden feed. From that key frame it can be shown at once with a new decoder. */
    public void freeDecoderAtNextKey() {
        freeAtNextKey = true;
    }

    /** An urgent feed is decoded before the others, so it is the last to give up frames. It keeps its loop filter. */
    public void setUrgent(boolean urgent) {
        this.urgent = urgent;
        current.lane.setUrgent(urgent);
        if (urgent) {
            filteredUntilNanos = decoding.clock().nanos() + FILTER_HOLD_NANOS;
        }
    }

    /** For evidence. If the picture at hand lacks the loop filter, it is decoded again and delivered again. */
    public void setExactWanted(boolean wanted) {
        exactWanted = wanted;
        FeedDecoder open = current.decoder;
        if (wanted && open != null && open.isUnfiltered()) {
            current.lane.wake();
        }
    }

    /** For a feed that no tile waits for. It gets few turns while the others keep the workers busy. */
    public void setBackground(boolean background) {
        current.lane.setBackground(background);
    }

    /** Delivers the last picture again, as that target now wants it. The others are not made to draw it twice. */
    public void redeliver(FrameTarget target) {
        asking.add(target);
        current.lane.wake();
    }

    /** Frees the queue, the decoder and the last picture. A later key frame starts them again. */
    public CompletableFuture<Void> release() {
        queue.clear();
        return freeDecoder();
    }

    private CompletableFuture<Void> freeDecoder() {
        CompletableFuture<Void> done = new CompletableFuture<>();
        CompletableFuture<Void> pending = releaseWanted.compareAndExchange(null, done);
        current.lane.wake();
        return pending == null ? done : pending;
    }

    public DecodeStatus status(long nowNanos) {
        FeedDecoder open = current.decoder;
        return new DecodeStatus(
                open == null ? null : open.info(),
                keys,
                queue.isAwaitingKey(),
                open != null && open.isFailing(),
                current.lane.isStuck(),
                nowNanos - sheddingUntilNanos < 0,
                open != null && open.isUnfiltered(),
                open == null || wasHidden ? Motion.UNKNOWN : open.motion());
    }

    /** The picture that a new target would be given. */
    public @Nullable Stamp stampAtHand() {
        FeedDecoder open = current.decoder;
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

    /** Whether it goes on giving up frames, though it has had the time to get a better decoder. */
    public boolean isBeyondRemedy() {
        return choice.isBeyondRemedy();
    }

    private void onDrop(Drop reason) {
        counters.countDrop(reason);
        if (reason == Drop.OVERLOAD) {
            choice.onFrameGivenUp();
            sheddingUntilNanos = decoding.clock().nanos() + SHEDDING_HOLD_NANOS;
        }
    }

    /** A lane and the decoder that its steps use. The two are given up together. */
    private final class DecodeLane {
        final Lane lane = decoding.workers().cpu().newLane(this::step);
        volatile @Nullable FeedDecoder decoder;
        private final AtomicBoolean abandoned = new AtomicBoolean();
        private final AtomicBoolean lookWaits = new AtomicBoolean();

        /** A stream that is leaving the hardware still has a decoder there to close. */
        private volatile boolean wasOnHardware;

        private boolean ended;

        boolean usesHardware() {
            return wasOnHardware || choice.isOnHardware();
        }

        /** True the first time. */
        boolean abandon() {
            FeedDecoder open = decoder;
            if (open != null) {
                open.abandon();
            }
            boolean first = !abandoned.getAndSet(true);
            lane.wake();
            return first;
        }

        /** Decode worker, as are the methods below. */
        private boolean step() {
            if (abandoned.get()) {
                if (!ended) {
                    ended = true;
                    closeDecoder();
                    decoding.workers().capacity().health().onHangEnded();
                }
                return false;
            }
            CompletableFuture<Void> release = releaseWanted.getAndSet(null);
            FeedDecoder open = decoder;
            if (release != null) {
                closeDecoder();
                choosePool();
                release.complete(null);
                return queue.hasWork();
            }
            if (!asking.isEmpty()) {
                List<FrameTarget> served = new ArrayList<>(asking);
                served.forEach(asking::remove);
                if (open != null) {
                    open.redeliver(served);
                }
            }
            if (lookWaits.getAndSet(false) && open != null) {
                open.collectLook();
            }
            if (open != null && open.isRechecking()) {
                afterUnit(open.recheck());
            } else if (open != null && open.needsRedo(exactWanted)) {
                afterUnit(open.redo());
            } else if (!abandoned.get()) {
                decodeNext(open);
            }
            return isRechecking() || needsRedo() || queue.hasWork();
        }

        private void decodeNext(@Nullable FeedDecoder open) {
            long start = decoding.clock().nanos();
            UnitQueue.Entry next = queue.poll(start, open == null ? 0 : open.reorderDepth());
            if (next == null) {
                return;
            }
            if (wasHidden && open != null) {
                open.resume();
                choice.onInterrupted();
            }
            wasHidden = false;
            decode(open, next);
            if (!abandoned.get()) {
                long took = decoding.clock().nanos() - start;
                long mean = meanDecodeNanos;
                meanDecodeNanos = mean == 0 ? took : mean + (took - mean) / MEAN_OF_UNITS;
                decoding.listener().onDecoded(took);
            }
        }

        private void decode(@Nullable FeedDecoder open, UnitQueue.Entry next) {
            boolean whole = false;
            boolean keepsFilter = exactWanted || next.stamp().arrivalNanos() - filteredUntilNanos < 0;
            try {
                if (open != null) {
                    whole = open.decode(next, keepsFilter);
                } else if (next.unit().isKey()) {
                    FeedDecoder fresh = new FeedDecoder(
                            name,
                            decoding,
                            choice,
                            counters,
                            targets,
                            watcher,
                            () -> mayFreeze ? keys : null,
                            this::collectSoon);
                    decoder = fresh;
                    whole = fresh.decode(next, keepsFilter);
                }
            } finally {
                next.unit().close();
                afterUnit(whole);
            }
        }

        private void collectSoon() {
            Runnable wake = () -> {
                lookWaits.set(true);
                lane.wake();
            };
            var unused = decoding.timer().schedule(wake, COLLECT_AFTER_MILLIS, TimeUnit.MILLISECONDS);
        }

        private void afterUnit(boolean canGoOn) {
            choosePool();
            if (!canGoOn && !abandoned.get()) {
                queue.skipToKey();
            }
        }

        private void choosePool() {
            wasOnHardware = choice.isOnHardware();
            DecodePools workers = decoding.workers();
            (wasOnHardware && !isRechecking() ? workers.hardware() : workers.cpu()).adopt(lane);
        }

        private boolean needsRedo() {
            FeedDecoder open = decoder;
            return open != null && open.needsRedo(exactWanted);
        }

        private boolean isRechecking() {
            FeedDecoder open = decoder;
            return open != null && open.isRechecking();
        }

        private void closeDecoder() {
            FeedDecoder open = decoder;
            decoder = null;
            if (open != null) {
                open.close();
            }
        }
    }
}
