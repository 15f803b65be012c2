package dev.camwall.client.camera.decode;

import dev.camwall.decoder.hardware.HardwareAdmission;
import dev.camwall.decoder.hardware.HardwareCapacity;
import dev.camwall.decoder.hardware.HardwareFault;
import dev.camwall.decoder.hardware.SpeedTrial;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Chooses one feed's decoder by the feed's own results: the hardware or the CPU, and on the CPU how many threads and
 * whether with the loop filter. It outlasts the decoders, and makes no native call. Any thread.
 */
final class DecoderChoice {
    private static final Logger LOG = LoggerFactory.getLogger(DecoderChoice.class);

    private static final long SHORTEST_PERIOD_NANOS = 900_000_000;

    /** A remedy needs one period to see the trouble, and may need another to be sure of it. */
    private static final int PERIODS_TO_REMEDY = 2;

    private final String name;
    private final Decoding decoding;
    private final HardwareCapacity capacity;
    private final HardwareAdmission admission;
    private final SpeedTrial trial;
    private final FrameThreads threads;
    private final LoopFilterChoice loopFilter = new LoopFilterChoice();

    // The present period.
    private boolean measuring;
    private long startNanos;
    private int arrived;
    private long arrivedBytes;
    private int decoded;
    private int late;
    private long workNanos;
    private boolean gaveUpFrames;
    private boolean failed;

    /** The next unit opens a decoder, so its time says nothing. */
    private boolean opening;

    private int periodsWithoutRemedy;

    DecoderChoice(String name, Decoding decoding) {
        this.name = name;
        this.decoding = decoding;
        capacity = decoding.workers().capacity();
        admission = new HardwareAdmission(capacity);
        trial = new SpeedTrial(capacity.health());
        threads = new FrameThreads(decoding.workers().cpu().idleCores());
    }

    synchronized boolean isOnHardware() {
        return admission.isOnHardware();
    }

    synchronized boolean isHardwareSuspect() {
        return admission.isSuspect();
    }

    synchronized int threads() {
        return threads.count();
    }

    /** A trial compares the CPU's whole work with the hardware's. */
    synchronized boolean skipsLoopFilter() {
        return loopFilter.skips() && !admission.isOnHardware() && !trial.isRunning();
    }

    /** Whether it goes on giving up frames, and no other decoder is in prospect. */
    synchronized boolean isBeyondRemedy() {
        return periodsWithoutRemedy >= PERIODS_TO_REMEDY;
    }

    synchronized void onArrived(int bytes) {
        arrived++;
        arrivedBytes += bytes;
    }

    synchronized void onFrameGivenUp() {
        gaveUpFrames = true;
    }

    /** Units were held back or lost, so the present period says nothing. */
    synchronized void onInterrupted() {
        measuring = false;
        trial.cancel();
    }

    /**
     * Call before each key frame. Returns whether the choice has changed, so that it needs a new decoder.
     *
     * @param fit whether the hardware is worth trying for this stream
     */
    synchronized boolean review(boolean fit, long nowNanos) {
        int threadsBefore = threads.count();
        boolean ends = measuring && !trial.isRunning() && nowNanos - startNanos >= SHORTEST_PERIOD_NANOS;
        if (ends) {
            endPeriod(nowNanos);
        }
        boolean changed = admission.review(fit && !trial.isRunning(), nowNanos) || threads.count() != threadsBefore;
        if (threads.count() != threadsBefore) {
            LOG.info("{}: threads that decode it: {}", name, threads.count());
        }
        if (changed) {
            opening = true;
            periodsWithoutRemedy = 0;
            loopFilter.end(nowNanos);
        }
        if (ends || changed || !measuring) {
            beginPeriod(nowNanos);
        }
        return changed;
    }

    private void endPeriod(long nowNanos) {
        periodsWithoutRemedy = gaveUpFrames ? periodsWithoutRemedy + 1 : 0;
        if (!admission.isOnHardware()) {
            DecodePeriod period = new DecodePeriod(
                    nowNanos - startNanos, arrived, arrivedBytes, decoded, late, workNanos, gaveUpFrames);
            loopFilter.review(period, nowNanos);
            threads.review(period, loopFilter.skips() && threads.count() == 1, nowNanos);
            return;
        }
        trial.onHardwarePeriod(gaveUpFrames, nowNanos);
        if (!gaveUpFrames && !failed) {
            capacity.health().onPlayedWell(startNanos);
        }
    }

    private void beginPeriod(long nowNanos) {
        measuring = true;
        startNanos = nowNanos;
        arrived = 0;
        arrivedBytes = 0;
        decoded = 0;
        late = 0;
        workNanos = 0;
        gaveUpFrames = false;
        failed = false;
    }

    /** Call after each unit, decoded or not. */
    synchronized void onUnitDone(long arrivalNanos, long beganNanos, boolean whole) {
        long now = decoding.clock().nanos();
        long took = now - beganNanos;
        long waited = beganNanos - arrivalNanos;
        failed |= !whole;
        if (!opening) {
            decoded++;
            // What had arrived before the period may have been held back for a hidden camera.
            late += waited > LoopFilterChoice.LATE_NANOS && arrivalNanos - startNanos >= 0 ? 1 : 0;
            workNanos += took;
            if (trial.isRunning()) {
                if (trial.onCpuUnit(took, gaveUpFrames, now)) {
                    onFault(HardwareFault.SLOW);
                }
            } else if (!admission.isOnHardware()) {
                if (waited > UnitQueue.LONGEST_WAIT_NANOS) {
                    // Frames may soon be given up, and then this is the first of two samples.
                    decoding.workers().cpu().idleCores().sample(now);
                }
            } else if (took < SpeedTrial.SLOW_NANOS || !capacity.isOpening()) {
                trial.onHardwareUnit(took);
            }
        }
        opening = false;
        admission.onUnitDone(waited, beganNanos);
    }

    /** The stream leaves the hardware. */
    synchronized void onFault(HardwareFault fault) {
        trial.cancel();
        if (admission.onFault(fault, decoding.clock().nanos())) {
            LOG.warn(
                    "{}: {} {}, so the CPU decodes it",
                    name,
                    decoding.decoders().backend().id(),
                    fault.words());
            decoding.listener().onFallback(fault);
        }
    }

    synchronized void onDecoderFreed() {
        onInterrupted();
        admission.onHidden();
        loopFilter.end(decoding.clock().nanos());
        periodsWithoutRemedy = 0;
    }
}
