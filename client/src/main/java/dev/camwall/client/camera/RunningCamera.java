package dev.camwall.client.camera;

import dev.camwall.client.camera.CameraStatus.Mark;
import dev.camwall.client.camera.CameraStatus.Validity;
import dev.camwall.client.camera.decode.CameraCounters;
import dev.camwall.client.camera.decode.Decoding;
import dev.camwall.client.camera.decode.Drop;
import dev.camwall.client.camera.decode.KeyFrames;
import dev.camwall.client.camera.ring.Ring;
import dev.camwall.client.camera.ring.RingMemory;
import dev.camwall.client.camera.stream.Demand;
import dev.camwall.client.camera.stream.MainStreamClaim;
import dev.camwall.client.camera.stream.Presence;
import dev.camwall.client.camera.stream.StreamSwitcher;
import dev.camwall.client.camera.stream.WatchClaim;
import dev.camwall.client.camera.watch.Attention;
import dev.camwall.client.camera.watch.CameraWatch;
import dev.camwall.client.camera.watch.WatchSettings;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.presentation.Mask;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.renderer.geometry.Size;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** One entry of the configuration, running. Wall thread, unless noted. */
public final class RunningCamera {
    /**
     * What all cameras share.
     *
     * @param latencies is told each picture's nanoseconds from first byte to screen
     * @param freezeChecks has a permit for each hidden camera that may be decoded to see whether it has frozen
     */
    public record Surroundings(
            Decoding decoding, RingMemory ringMemory, LongConsumer latencies, Semaphore freezeChecks) {
        public Surroundings(Decoding decoding, RingMemory ringMemory, LongConsumer latencies) {
            this(decoding, ringMemory, latencies, new Semaphore(HiddenFreezeCheck.MOST_AT_ONCE));
        }
    }

    /** For this long, a tile that is coming onto a screen is judged by the picture that it is being given. */
    private static final long ENTRANCE_NANOS = 300_000_000;

    /** A camera that is faster than the monitor loses frames to it too, and that is no reduction. */
    private static final double SMOOTH_FPS = 15;

    private final String name;
    private final CameraConfig config;

    private final LongConsumer latencies;
    private final CameraCounters counters = new CameraCounters();

    private final Ring ring;
    private final StreamSwitcher switcher;
    private final CameraRecord record;
    private final Freshness freshness;
    private final HiddenFreezeCheck freezeCheck;
    private final List<CameraTarget> shown = new ArrayList<>();
    private final Rate presentedRate;
    private final Rate byteRate;
    private final Rate undrawnRate;
    private final AtomicLong undrawn = new AtomicLong();
    private Demand demand = Demand.HIDDEN;
    private StreamSwitcher.@Nullable Status streamStatus;
    private long round;
    private double bytesPerSecond;
    private boolean receiving;
    private boolean onlyWatched;
    private boolean resting;
    private long restsUntilNanos;
    /** Of all the tiles that show the camera, the one whose pictures are counted and judged. */
    private volatile @Nullable CameraTarget lead;

    private volatile boolean keepsLoopFilter;
    private volatile long leadSinceNanos;
    private volatile long countedSerial;
    private volatile CameraStatus status;

    /** It connects at its first update. What is known against its predecessor, if it has one, is held against it too. */
    public RunningCamera(
            CameraConfig config,
            Function<StreamUrl, StreamSource> sources,
            Surroundings shared,
            @Nullable RunningCamera predecessor) {
        this.config = config;
        long now = shared.decoding().clock().nanos();
        name = config.name();
        latencies = shared.latencies();
        record = predecessor == null ? new CameraRecord(now) : predecessor.record;
        freshness = Freshness.of(config);
        freezeCheck = new HiddenFreezeCheck(shared.freezeChecks());
        presentedRate = new Rate(now);
        byteRate = new Rate(now);
        undrawnRate = new Rate(now);
        ring = predecessor != null && predecessor.passesRingTo(config)
                ? predecessor.ring
                : new Ring(shared.ringMemory());
        switcher = new StreamSwitcher(config, sources, ring, shared.decoding(), counters, record.watch::watcherOf);
        CameraStatus before = predecessor == null ? null : predecessor.status;
        status = new CameraStatus(
                name,
                before != null && before.state().isDown() ? before.verdict() : Verdict.well(State.CONNECTING),
                before == null ? Set.of() : before.marks(),
                null,
                switcher.firstStream(),
                null,
                0,
                new Validity(now, now, now + LivenessJudge.CONNECTING_NANOS),
                Duration.ZERO,
                before == null ? Attention.UNWATCHED : before.attention().unwatched());
    }

    /** Whether a successor with these settings would get its pictures from the same place. */
    boolean passesRingTo(CameraConfig next) {
        return config.url().equals(next.url()) && Objects.equals(config.subUrl(), next.subUrl());
    }

    public String name() {
        return name;
    }

    public CameraCounters counters() {
        return counters;
    }

    public Ring ring() {
        return ring;
    }

    /** A successor with the same URL has the same. */
    public CameraWatch watch() {
        return record.watch;
    }

    public WatchClaim watchClaim() {
        return switcher.watchClaim();
    }

    /** For the parts of its entry that may change while it runs. The masks are all that hold for it. */
    void configureWatch(CameraConfig entry, List<Mask> masks) {
        record.watch.configure(WatchSettings.of(entry, masks));
        watchClaim()
                .configure(
                        entry.warm() && record.watch.isOn(),
                        entry.activity().alarm() || entry.tamper().alarm());
    }

    public MainStreamClaim claim() {
        return switcher.claim();
    }

    /** The last reading. Another thread may ask too, and takes it through {@link CameraStatus#at}. */
    public CameraStatus status() {
        return status;
    }

    public double bytesPerSecond() {
        return bytesPerSecond;
    }

    /** Whether it is hidden and between its checks, and its last update found nothing left to do. */
    public boolean isResting() {
        return resting;
    }

    /** Whether a tile would get a picture within moments. */
    public boolean isReceiving() {
        return receiving;
    }

    /** Whether it is on its sub stream, and has a main one to go to. */
    public boolean hasBetterStream() {
        return switcher.hasBetterStream();
    }

    /** Whether the picture that a new target would be given is of the present. */
    public boolean hasFreshPicture(long nowNanos) {
        Stamp atHand = switcher.stampAtHand();
        return atHand != null
                && (status.state() == State.LIVE
                        || atHand.ageNanos(nowNanos) <= freshness.staleAfterNanos() + freshness.bufferNanos());
    }

    /** The picture that a new target would be given. */
    public @Nullable Stamp pictureAtHand() {
        return switcher.stampAtHand();
    }

    /** Judges any of its pictures as a tile's is judged, by the last update. Any thread may use the result. */
    public ToLongFunction<Stamp> liveUntil(long nowNanos) {
        StreamSwitcher.Status streams = streamStatus;
        return streams == null || status.state().isDown()
                ? picture -> nowNanos - 1
                : picture -> freshness.liveUntilNanos(picture, streams.link(), streams.decode(), nowNanos);
    }

    /** Adds to what the next update follows. */
    public void want(Demand more) {
        demand = demand.and(more);
    }

    /** The same for a tile. */
    public void want(CameraTarget tile, Presence presence, Size size, boolean urgent) {
        want(new Demand(presence, size, urgent, List.of(tile.target())));
        if (presence == Presence.SHOWN) {
            shown.add(tile);
        }
    }

    /** Any thread. From now on it gives up frames under overload, and never the loop filter. */
    public void keepLoopFilter() {
        keepsLoopFilter = true;
    }

    /** The wall has been paused or stopped, so the camera gets time to come back before it counts as down. */
    public void excuse(long nowNanos) {
        record.judge.excuse(nowNanos);
    }

    /**
     * Follows what has been wanted since the last update, takes a new reading, and renews each tile's claim to be live.
     *
     * @param runningUntilNanos until when the wall's own threads are known to run
     * @param wallLags one of them is behind
     */
    public CameraStatus update(long runningUntilNanos, boolean wallLags, long nowNanos) {
        try {
            if (watchClaim().isGranted()) {
                want(Demand.WATCHED);
            }
            if (resting && demand.presence() == Presence.HIDDEN && nowNanos - restsUntilNanos < 0) {
                return rest(runningUntilNanos, nowNanos);
            }
            resting = false;
            if (keepsLoopFilter) {
                want(Demand.EXACT);
            }
            // A check for a frozen picture is too short and too rare to count as watching.
            boolean decoded = demand.presence().isDecoded();
            StreamSwitcher.Status streams = switchStreams(nowNanos);
            CameraStatus reading = read(streams, decoded, runningUntilNanos, wallLags, nowNanos);
            resting = isSettled(streams, reading);
            restsUntilNanos = switcher.nextCheckNanos();
            return reading;
        } catch (RuntimeException bug) {
            resting = false;
            Verdict unknown = Verdict.stale("internal error", "see the log");
            status = new CameraStatus(
                            name, unknown, Set.of(), null, status.stream(), null, 0, status.validity(), Duration.ZERO)
                    .with(status.attention().unwatched());
            throw bug;
        } finally {
            demand = Demand.HIDDEN;
            shown.clear();
        }
    }

    /** Whether it is hidden, and nothing about it can change until it is wanted or checked again. */
    private boolean isSettled(StreamSwitcher.Status streams, CameraStatus reading) {
        KeyFrames keys = streams.decode().keys();
        return !streams.watched()
                && reading.video() == null
                && reading.marks().isEmpty()
                && reading.fps() == 0
                && bytesPerSecond == 0
                && (streams.link().fault() == null || reading.state().isDown())
                && !record.judge.needsPicture()
                // Else a check for a frozen picture may begin at any time.
                && (keys == null || !(keys.areAlike() || record.isFrozen(streams.stream())));
    }

    /** Renews the last reading. On a large wall, this is all that most cameras need in most rounds. */
    private CameraStatus rest(long runningUntilNanos, long nowNanos) {
        CameraStatus last = status;
        record.onResting(last.state(), nowNanos);
        status =
                last.renewed(new Validity(nowNanos, nowNanos, runningUntilNanos), record.watch.update(false, nowNanos));
        return status;
    }

    private StreamSwitcher.Status switchStreams(long nowNanos) {
        boolean hidden = !demand.presence().isDecoded();
        boolean wasExamined = freezeCheck.isRunning() || onlyWatched;
        if (streamStatus == null) {
            record.judge.restart(nowNanos);
        } else {
            freezeCheck.update(streamStatus, hidden, record.isFrozen(streamStatus.stream()), nowNanos);
            if (streamStatus.link().fault() != null && record.judge.isExcused(nowNanos)) {
                // Its next check would come too late to clear it.
                want(Demand.STANDBY);
            }
        }
        if (freezeCheck.isRunning()) {
            want(Demand.DECODED);
        }
        StreamSwitcher.Status now = switcher.update(demand, record.judge.needsPicture(), nowNanos);
        if (wasExamined && !freezeCheck.isRunning() && hidden) {
            switcher.freeDecoders();
        }
        onlyWatched = demand.presence() == Presence.WATCHED;
        streamStatus = now;
        return now;
    }

    private CameraStatus read(
            StreamSwitcher.Status streams, boolean decoded, long runningUntilNanos, boolean wallLags, long nowNanos) {
        CameraTarget tile = lead != null && shown.contains(lead) ? lead : shown.isEmpty() ? null : shown.get(0);
        if (tile != lead) {
            leadSinceNanos = nowNanos;
            lead = tile;
        }
        Stamp atHand = switcher.stampAtHand();
        round++;
        long liveUntil = nowNanos;
        Stamp picture = null;
        for (CameraTarget each : shown) {
            if (each.onShown(round, nowNanos) < ENTRANCE_NANOS && atHand != null) {
                each.expect(atHand);
            }
            Stamp own = each.picture();
            long until = freshness.liveUntilNanos(own, streams.link(), streams.decode(), nowNanos);
            each.target().live().renew(until);
            if (each == tile) {
                liveUntil = until;
                picture = own;
            }
        }
        LivenessJudge.Facts facts = new LivenessJudge.Facts(
                tile != null ? picture : atHand, streams.link(), streams.decode(), freshness, wallLags, nowNanos);
        Verdict verdict = tile != null ? record.judge.ofShown(facts) : record.judge.ofHidden(facts);
        double fps = presentedRate.update(counters.presented.get(), nowNanos);
        boolean drawnSlowly = undrawnRate.update(undrawn.get(), nowNanos) > fps && fps < SMOOTH_FPS;
        Set<Mark> marks = EnumSet.noneOf(Mark.class);
        if (tile != null && (streams.decode().shedding() || drawnSlowly)) {
            marks.add(Mark.FEWER_FRAMES);
        }
        if (tile != null && streams.reduced()) {
            marks.add(Mark.SMALLER_STREAM);
        }
        if (picture != null
                && !verdict.state().isDown()
                && (picture.unfiltered() || streams.decode().unfiltered())) {
            marks.add(Mark.UNFILTERED);
        }
        record.addMarks(verdict.state(), streams, marks, nowNanos);
        boolean watched = decoded
                && !verdict.state().isDown()
                && freshness.liveUntilNanos(atHand, streams.link(), streams.decode(), nowNanos) - nowNanos >= 0;
        CameraStatus reading = new CameraStatus(
                name,
                verdict,
                marks,
                picture != null ? Duration.ofNanos(picture.ageNanos(nowNanos)) : null,
                streams.stream(),
                streams.decode().stream(),
                fps,
                new Validity(nowNanos, liveUntil, runningUntilNanos),
                Freshness.heldBack(picture, streams.link()),
                record.watch.update(watched, nowNanos));
        status = reading;
        bytesPerSecond = byteRate.update(counters.bytes.get(), nowNanos);
        receiving = streams.link().fault() == null && !streams.decode().awaitingKey();
        record.log.update(reading, nowNanos);
        return reading;
    }

    /** Render thread. A picture from before the tile appeared has waited for it, which is no latency. */
    void onPresented(CameraTarget tile, Stamp stamp, long nowNanos) {
        if (tile == lead && stamp.serial() != countedSerial) {
            countedSerial = stamp.serial();
            counters.presented.incrementAndGet();
            if (stamp.arrivalNanos() - leadSinceNanos >= 0) {
                latencies.accept(nowNanos - stamp.arrivalNanos());
            }
        }
    }

    /** Decode worker. */
    void onSuperseded(CameraTarget tile) {
        if (tile == lead) {
            counters.countDrop(Drop.SUPERSEDED);
            undrawn.incrementAndGet();
        }
    }

    /** Any thread. */
    void redeliver(CameraTarget tile) {
        switcher.redeliver(tile.target());
    }

    /** It leaves the ring, which a successor may have. Wall thread, or any once that has stopped. */
    public CompletableFuture<Void> close() {
        freezeCheck.end();
        return switcher.close();
    }
}
