package dev.camwall.renderer.slice;

import static org.lwjgl.opengl.GL11C.glFinish;

import dev.camwall.media.base.NanoClock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One tile's slow drawing, one picture at a time. It cuts each step by how long that took last time. Render thread only. */
public final class SlicedJob {
    /** Mesa's software driver shares out squares of this side among its threads. */
    private static final int LEAST_ROWS = 64;

    private static final int MOST_KINDS = 20_000;

    private final Slicer slicer;
    private final Map<Object, Long> nanosByKind = new HashMap<>();
    private List<Step> steps = List.of();
    private Runnable onDone = () -> {};
    private Object queue = this;
    private int step;
    private int nextRow;
    private long stepNanos;
    private long totalNanos;

    SlicedJob(Slicer slicer) {
        this.slicer = slicer;
    }

    public boolean isRunning() {
        return !steps.isEmpty();
    }

    /**
     * Gives up the picture that it was drawing, and starts on another.
     *
     * @param newQueue jobs with equal ones run one after the other
     * @param newSteps at least one; any of them may cancel the job
     */
    public void start(Object newQueue, List<Step> newSteps, Runnable done) {
        cancel();
        queue = newQueue;
        steps = newSteps;
        onDone = done;
        if (nanosByKind.size() > MOST_KINDS) {
            nanosByKind.clear();
        }
        slicer.add(this);
    }

    public void cancel() {
        if (isRunning()) {
            slicer.remove(this);
        }
        steps = List.of();
        step = 0;
        nextRow = 0;
        stepNanos = 0;
        totalNanos = 0;
    }

    Object queue() {
        return queue;
    }

    /** Returns the whole picture's time if this was its last band, and otherwise -1. */
    long drawBand(NanoClock clock) {
        Step now = steps.get(step);
        int rows = Math.min(bandRows(now), now.rows() - nextRow);
        Band band = new Band(nextRow, rows, nextRow + rows == now.rows());
        long start = clock.nanos();
        now.draw().accept(band);
        // Or the driver would queue the bands, and the next live picture would wait for them all.
        glFinish();
        if (!isRunning()) {
            return -1;
        }
        stepNanos += clock.nanos() - start;
        nextRow += rows;
        if (band.isLast()) {
            nanosByKind.put(now.kind(), stepNanos);
            totalNanos += stepNanos;
            stepNanos = 0;
            nextRow = 0;
            step++;
        }
        if (step < steps.size()) {
            return -1;
        }
        long total = totalNanos;
        cancel();
        onDone.run();
        return total;
    }

    private int bandRows(Step of) {
        Long nanos = nanosByKind.get(of.kind());
        double rows = nanos == null ? LEAST_ROWS / of.coverage() : (double) of.rows() * Slicer.SLICE_NANOS / nanos;
        return rows >= of.rows() ? of.rows() : Math.max(1, (int) (rows / LEAST_ROWS)) * LEAST_ROWS;
    }
}
