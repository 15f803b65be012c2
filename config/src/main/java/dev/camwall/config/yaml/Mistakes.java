package dev.camwall.config.yaml;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Gathers the mistakes of one load, so that the user can fix several at once. */
public final class Mistakes {
    static final int MAX_LISTED = 20;

    private final List<Mistake> listed = new ArrayList<>();
    private boolean overflowed;

    /** A mistake in an anchor is met once for each alias, and listed once. */
    public void add(Mistake mistake) {
        if (listed.stream()
                .anyMatch(m -> m.line() == mistake.line() && Objects.equals(m.getMessage(), mistake.getMessage()))) {
            return;
        }
        if (listed.size() < MAX_LISTED) {
            listed.add(mistake);
        } else {
            overflowed = true;
        }
    }

    /** The step's result, or empty after noting the mistake that it threw. */
    public <T> Optional<T> attempt(Supplier<T> step) {
        try {
            return Optional.of(step.get());
        } catch (Mistake mistake) {
            add(mistake);
            return Optional.empty();
        }
    }

    public boolean isEmpty() {
        return listed.isEmpty();
    }

    /** In file order. */
    public List<Mistake> all() {
        return listed.stream().sorted(Comparator.comparingInt(Mistake::line)).toList();
    }

    /** One {@code place: cause} to a line, in file order. */
    public String report(IntFunction<String> placeOfLine) {
        String lines = all().stream()
                .map(mistake -> placeOfLine.apply(mistake.line()) + ": " + mistake.getMessage())
                .collect(Collectors.joining("\n"));
        return overflowed ? lines + "\n" + placeOfLine.apply(Mistake.NO_LINE) + ": there are more mistakes" : lines;
    }
}
