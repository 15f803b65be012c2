package dev.camwall.client.camera.ring;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One camera's recent video. Frames expire as newer ones come, so a camera that has died keeps its last minute. */
public final class Ring implements AutoCloseable {
    /** A silence of this length, from a camera that was wanted, is a cut. */
    private static final long CUT_NANOS = 5_000_000_000L;
    /** This much from before the last cut outlasts the camera's return, by the next. */
    private static final long BEFORE_CUT_NANOS = 30_000_000_000L;

    private static final long AFTER_CUT_NANOS = 1_800_000_000_000L;

    private final RingMemory ringMemory;
    private final Recorder main;
    private final Recorder sub;
    private boolean unbroken;
    private long lastNanos;
    private boolean wasCut;
    private long cutNanos;
    private long backNanos;

    public Ring(RingMemory ringMemory) {
        this.ringMemory = ringMemory;
        main = new Recorder(ringMemory, this);
        sub = new Recorder(ringMemory, this);
    }

    public Recorder main() {
        return main;
    }

    public Recorder sub() {
        return sub;
    }

    /** All that it has now, from the main stream where both were received. The caller closes it. Any thread. */
    public Optional<Recording> hold() {
        return hold(run -> !run.expired);
    }

    /** The same, from a key frame that long before the instant. If the video was cut by then, from that long before the cut. */
    public Optional<Recording> holdAround(long nanos, long beforeNanos) {
        synchronized (ringMemory) {
            boolean inLastCut = wasCut && nanos - cutNanos > 0 && backNanos - nanos > 0;
            long end = inLastCut ? cutNanos : unbroken && nanos - lastNanos > 0 ? lastNanos : nanos;
            return hold(run -> !run.expired && run.lastNanos() - (end - beforeNanos) >= 0);
        }
    }

    /** The same, of the runs that were taken at least in part between the two instants, also those only kept. */
    public Optional<Recording> holdBetween(long fromNanos, long toNanos) {
        return hold(run -> run.endNanos() - fromNanos >= 0 && run.startNanos() - toNanos <= 0);
    }

    /** From when to when one run's pictures were taken. */
    public record Extent(long firstNanos, long lastNanos) {}

    /** Of both streams, in no order. Any thread. */
    public List<Extent> extents() {
        synchronized (ringMemory) {
            return runs().map(run -> new Extent(run.startNanos(), run.endNanos()))
                    .toList();
        }
    }

    /**
     * What it has now stays until the result is run, once. That is for someone who studies it. The newest comes first
     * if the memory cannot spare room for all. Any thread.
     */
    public Runnable keep() {
        synchronized (ringMemory) {
            List<UnitRun> kept = runs().sorted(Comparator.comparingLong(run -> -run.firstNanos))
                    .takeWhile(ringMemory::keep)
                    .toList();
            return () -> {
                synchronized (ringMemory) {
                    kept.forEach(ringMemory::stopKeeping);
                }
            };
        }
    }

    private Stream<UnitRun> runs() {
        return Stream.concat(main.runs().stream(), sub.runs().stream());
    }

    /** Under the memory's lock, for each unit that either stream records. */
    void onUnit(long arrivalNanos) {
        if (unbroken && arrivalNanos - lastNanos >= CUT_NANOS) {
            wasCut = true;
            cutNanos = lastNanos;
            backNanos = arrivalNanos;
        }
        unbroken = true;
        lastNanos = arrivalNanos;
    }

    /** Off while a hidden camera is only checked, lest a glimpse replace its last minute. */
    public void setOn(boolean on) {
        if (on != main.isOn()) {
            synchronized (ringMemory) {
                main.setOn(on);
                sub.setOn(on);
                unbroken = false;
            }
        }
    }

    private Optional<Recording> hold(Predicate<UnitRun> wanted) {
        synchronized (ringMemory) {
            List<UnitRun> runs = Stream.concat(
                            main.runs().stream(), sub.runs().stream().filter(run -> !isInMain(run)))
                    .filter(wanted)
                    .sorted(Comparator.comparingLong(run -> run.firstNanos))
                    .toList();
            List<UnitRun.Entry> entries = new ArrayList<>();
            for (int i = 0; i < runs.size(); i++) {
                UnitRun next = i + 1 < runs.size() && runs.get(i + 1).recorder != runs.get(i).recorder
                        ? runs.get(i + 1)
                        : null;
                runs.get(i).entries().stream()
                        .takeWhile(entry -> next == null || entry.sentNanos() - next.firstNanos < 0)
                        .forEach(entries::add);
            }
            return entries.isEmpty() ? Optional.empty() : Optional.of(new Recording(ringMemory, entries));
        }
    }

    private boolean isInMain(UnitRun run) {
        UnitRun from = null;
        for (UnitRun each : main.runs()) {
            from = each.firstNanos - run.firstNanos <= 0 ? each : from;
            if (from != null && each.take == from.take && each.lastNanos() - run.lastNanos() >= 0) {
                return true;
            }
        }
        return false;
    }

    void expireBefore(long nanos) {
        for (Recorder recorder : List.of(main, sub)) {
            recorder.runs().stream()
                    .takeWhile(run -> run.lastNanos() - nanos < 0)
                    .filter(run -> !ledUpToCut(run))
                    .toList()
                    .forEach(ringMemory::expire);
        }
    }

    private boolean ledUpToCut(UnitRun run) {
        long ahead = cutNanos - run.lastNanos();
        return wasCut
                && lastNanos - backNanos < AFTER_CUT_NANOS
                && ahead >= 0
                && ahead < Math.min(BEFORE_CUT_NANOS, ringMemory.lengthNanos());
    }

    @Override
    public void close() {
        synchronized (ringMemory) {
            for (Recorder recorder : List.of(main, sub)) {
                recorder.setOn(false);
                List.copyOf(recorder.runs()).forEach(ringMemory::discard);
            }
        }
    }
}
