package dev.camwall.media.archive;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A stretch of time, from its start up to but not including its end. */
public record Span(Instant start, Instant end) {
    public Span {
        if (end.isBefore(start)) {
            throw new IllegalArgumentException("a span cannot end before it starts");
        }
    }

    public Duration length() {
        return Duration.between(start, end);
    }

    public boolean contains(Instant instant) {
        return !instant.isBefore(start) && instant.isBefore(end);
    }

    /** Empty if the two have no time in common. */
    public Optional<Span> within(Span other) {
        Instant from = start.isAfter(other.start) ? start : other.start;
        Instant to = end.isBefore(other.end) ? end : other.end;
        return from.isBefore(to) ? Optional.of(new Span(from, to)) : Optional.empty();
    }

    public Span shifted(Duration by) {
        return new Span(start.plus(by), end.plus(by));
    }

    /** In order, with those joined that overlap or are at most {@code slack} apart. */
    public static List<Span> merged(Collection<Span> spans, Duration slack) {
        List<Span> merged = new ArrayList<>();
        for (Span next :
                spans.stream().sorted(Comparator.comparing(Span::start)).toList()) {
            int last = merged.size() - 1;
            if (last < 0 || next.start.isAfter(merged.get(last).end.plus(slack))) {
                merged.add(next);
            } else if (next.end.isAfter(merged.get(last).end)) {
                merged.set(last, new Span(merged.get(last).start, next.end));
            }
        }
        return List.copyOf(merged);
    }

    /** The parts of this span that none of the others covers, in order. */
    public List<Span> without(Collection<Span> others) {
        List<Span> left = new ArrayList<>();
        Instant from = start;
        for (Span other : merged(others, Duration.ZERO)) {
            Optional<Span> common = other.within(this);
            if (common.isPresent()) {
                if (common.get().start.isAfter(from)) {
                    left.add(new Span(from, common.get().start));
                }
                from = common.get().end;
            }
        }
        if (from.isBefore(end)) {
            left.add(new Span(from, end));
        }
        return List.copyOf(left);
    }
}
