package dev.camwall.client.camera.decode;

import dev.camwall.client.camera.decode.DecodeStatus.Motion;
import dev.camwall.client.camera.decode.DecodeStatus.StreamInfo;
import dev.camwall.decoder.codec.Backend;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.codec.VideoDecoder;
import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.decoder.frame.FrameFanOut;
import dev.camwall.decoder.hardware.HardwareFault;
import dev.camwall.media.picture.FrameTarget;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Everything native that a feed holds while it is being shown. Only the feed's lane calls, unless noted. */
final class FeedDecoder implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(FeedDecoder.class);

    private final String name;
    private final Decoding decoding;
    private final CameraCounters counters;
    private final Supplier<List<FrameTarget>> targets;
    private final FrameFanOut deliveries;
    private final Looks looks;
    private final DecoderFallback fallback = new DecoderFallback();
    private final DecoderChoice choice;
    private final GopRecheck recheck;
    private final UnfilteredGop unfiltered;
    private @Nullable VideoDecoder decoder;
    private @Nullable Codec codec;
    private @Nullable DecodedFrame last;
    private boolean lenient;
    private boolean failed;
    private boolean lastWasKey;

    private volatile @Nullable StreamInfo info;
    private volatile boolean failing;
    private volatile boolean abandoned;
    private volatile @Nullable Stamp atHand;

    /** The last three are for its {@link Looks}. */
    FeedDecoder(
            String name,
            Decoding decoding,
            DecoderChoice choice,
            CameraCounters counters,
            Supplier<List<FrameTarget>> targets,
            Watcher watcher,
            Supplier<@Nullable KeyFrames> keys,
            Runnable collectSoon) {
        this.name = name;
        this.decoding = decoding;
        this.counters = counters;
        this.targets = targets;
        deliveries = decoding.newFanOut();
        looks = new Looks(deliveries.newThumbnails(), decoding.shrinker(), watcher, keys, collectSoon);
        this.choice = choice;
        recheck = new GopRecheck(decoding.decoders());
        unfiltered = new UnfilteredGop(decoding.decoders(), decoding.clock());
    }

    /**
     * Borrows the unit. Returns false if it was damaged, and then the next one must be a key frame. While
     * {@link #isRechecking}, that is not known yet.
     *
     * @param keepsFilter if the unit is a key frame, its GOP has the loop filter whatever the load
     */
    boolean decode(UnitQueue.Entry entry, boolean keepsFilter) {
        AccessUnit unit = entry.unit();
        long start = decoding.clock().nanos();

        try {
            VideoDecoder chosen = decoderFor(entry, start);
            Stamp stamp = unfiltered.isOpen() ? entry.stamp().asUnfiltered() : entry.stamp();
            chosen.decode(unit, stamp, frame -> take(frame, entry));
            failed = false;
            if (stamp.unfiltered() || (unit.isKey() && !keepsFilter && suitsSkipping(entry, chosen))) {
                unfiltered.add(entry);
            }
        } catch (FfmpegException damaged) {
            LOG.debug("{}: {}", name, damaged.getMessage());
            counters.countDrop(Drop.DAMAGED);
            failed = true;
            if (choice.isOnHardware()) {
                recheck.onFailure(decoding.clock().nanos());
            }
        } finally {
            lastWasKey = unit.isKey();
            if (!abandoned) {
                choice.onUnitDone(entry.stamp().arrivalNanos(), start, !failed);
            }
        }
        if (unit.isKey()) {
            fallback.onKeyFrame(!failed);
            failing = fallback.isHopeless();
        }
        return !failed || isRechecking();
    }

    /** Whether the rest of this key frame's GOP is to go without the loop filter. */
    private boolean suitsSkipping(UnitQueue.Entry key, VideoDecoder chosen) {
        boolean onlyKeys = lastWasKey && !key.afterGap();
        return choice.skipsLoopFilter()
                && key.unit().role() == AccessUnit.Role.KEY
                && !onlyKeys
                && chosen.canSkipLoopFilter()
                && !looks.needsExactPictures();
    }

    /** Any thread. Whether the present GOP goes without the loop filter. */
    boolean isUnfiltered() {
        return unfiltered.isOpen();
    }

    /** While it does, call {@link #redo} and not {@link #decode}. */
    boolean needsRedo(boolean exactWanted) {
        return unfiltered.isOpen() && (exactWanted || unfiltered.mustBeRedone());
    }

    /**
     * Takes one step in decoding the present GOP again with the loop filter. The last step delivers the picture at hand
     * in its exact form. Returns false if the next unit must be a key frame.
     */
    boolean redo() {
        try {
            UnfilteredGop.Exact exact = unfiltered.redo(!lenient);
            if (exact != null) {
                closeDecoder();
                decoder = exact.decoder();
                if (exact.picture() != null) {
                    keep(exact.picture());
                    deliver(exact.picture(), false);
                }
                unfiltered.close();
            }
            return true;
        } catch (FfmpegException damaged) {
            LOG.debug("{}: {}", name, damaged.getMessage());
            unfiltered.close();
            failed = true;
            return false;
        }
    }

    /** While it is, call {@link #recheck} and not {@link #decode}. */
    boolean isRechecking() {
        return recheck.isChecking();
    }

    /** Takes one step. Returns false if the next unit must be a key frame. */
    boolean recheck() {
        GopRecheck.Result result = recheck.step(decoding.clock().nanos());
        if (result != GopRecheck.Result.SOUND) {
            return result == GopRecheck.Result.PENDING;
        }
        closeDecoder();
        if (!abandoned) {
            choice.onFault(HardwareFault.ERRORS);
        }
        fallback.onKeyFrame(true);
        failing = false;
        decoder = recheck.takeDecoder();
        failed = decoder == null;
        return !failed;
    }

    private VideoDecoder decoderFor(UnitQueue.Entry next, long nowNanos) {
        Codec wanted = next.unit().track().codec();
        Decoders decoders = decoding.decoders();
        boolean changed = false;
        if (next.unit().isKey()) {
            // The pictures after a recovery point may refer to those before it.
            changed = unfiltered.isOpen() && next.unit().role() != AccessUnit.Role.KEY;
            unfiltered.close();
            boolean wasLenient = lenient;
            lenient = fallback.isLenientAt(next.stamp().arrivalNanos());
            changed |= choice.review(!lenient && decoders.hasHardwareFor(wanted), nowNanos) || lenient != wasLenient;
            recheck.beginGop(next, choice.isOnHardware(), choice.isHardwareSuspect(), nowNanos);
        } else {
            recheck.continueGop(next);
        }
        // A broken slice can leave state in FFmpeg's H.264 decoder that outlasts a flush and spoils a key frame.
        if (decoder == null || wanted != codec || failed || changed) {
            closeDecoder();
            decoder = choice.isOnHardware()
                    ? decoders.open(wanted)
                    : decoders.openOnCpu(wanted, choice.threads(), !lenient);
            codec = wanted;
        } else if (next.afterGap()) {
            decoder.restartAt(next.unit());
        }
        return decoder;
    }

    private void take(DecodedFrame frame, UnitQueue.Entry entry) {
        if (abandoned) {
            frame.close();
            return;
        }
        keep(frame);
        counters.decoded.incrementAndGet();
        if (frame.stamp().unfiltered()) {
            counters.unfiltered.incrementAndGet();
        }
        boolean byHardware = decoder != null && decoder.usedHardwareFor(frame);
        Backend backend = byHardware ? decoding.decoders().backend() : Backend.SOFTWARE;
        if (!byHardware && choice.isOnHardware()) {
            choice.onFault(HardwareFault.REFUSED);
        }
        StreamInfo video = new StreamInfo(entry.unit().track().codec(), frame.picture(), backend);
        info = video;
        boolean checks = looks.wantsCheck(frame);
        if (entry.worthShowing()) {
            deliver(frame, checks);
        } else {
            counters.countDrop(Drop.SUPERSEDED);
        }
        looks.take(frame, video, checks, entry.worthShowing(), decoding.clock().nanos());
    }

    private void keep(DecodedFrame frame) {
        if (last != null) {
            last.close();
        }
        last = frame;
    }

    void collectLook() {
        looks.collectOrRetry();
    }

    /** Gives these targets the last picture again. */
    void redeliver(List<FrameTarget> asking) {
        try {
            if (last != null) {
                atHand = last.stamp();
                deliveries.redeliver(last, targets.get(), asking);
            }
        } catch (FfmpegException failed) {
            LOG.debug("{}: {}", name, failed.getMessage());
        }
    }

    private void deliver(DecodedFrame frame, boolean thumbnailFollows) {
        atHand = frame.stamp();
        deliveries.deliver(frame, targets.get(), thumbnailFollows);
    }

    /** Any thread. Another takes its place. If its worker comes back, it only closes. */
    void abandon() {
        abandoned = true;
    }

    int reorderDepth() {
        return decoder == null ? 0 : decoder.reorderDepth();
    }

    /** Any thread. */
    @Nullable
    StreamInfo info() {
        return info;
    }

    /** Any thread. The last picture that was delivered. */
    @Nullable
    Stamp atHand() {
        return atHand;
    }

    /** Any thread. Whether not even key frames decode. */
    boolean isFailing() {
        return failing;
    }

    /** Any thread. */
    Motion motion() {
        return looks.motion();
    }

    /** The feed has been hidden since the last unit. */
    void resume() {
        looks.resume();
    }

    private void closeDecoder() {
        if (decoder != null) {
            decoder.close();
            decoder = null;
        }
    }

    @Override
    public void close() {
        if (last != null) {
            last.close();
        }
        if (!abandoned) {
            choice.onDecoderFreed();
        }
        recheck.close();
        unfiltered.close();
        closeDecoder();
        deliveries.close();
        looks.close();
    }
}
