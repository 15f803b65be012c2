package dev.camwall.client.camera.ring;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One camera's recent video. Frames expire as newer ones come, so a camera that has died keeps its last minute. */
public final class Ring implements AutoCloseable {
    private final RingMemory ringMemory;
    private final Recorder main;
    private final Recorder sub;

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
        return hold(run -> true);
    }

    /** The same, from a key frame before this time. */
    public Optional<Recording> holdSince(long nanos) {
        return hold(run -> run.lastNanos() - nanos >= 0);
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
            while (!recorder.runs().isEmpty() && recorder.runs().getFirst().lastNanos() - nanos < 0) {
                ringMemory.discard(recorder.runs().getFirst());
            }
        }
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
