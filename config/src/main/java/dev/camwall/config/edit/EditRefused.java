package dev.camwall.config.edit;

import java.util.List;

/** A change that is not saved, and why. */
public final class EditRefused extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Problem> problems;

    /** There is at least one. */
    public EditRefused(List<Problem> problems) {
        super(
                problems.get(0).words() + (problems.size() > 1 ? " (and " + (problems.size() - 1) + " more)" : ""),
                null,
                false,
                false);
        this.problems = List.copyOf(problems);
    }

    public EditRefused(List<Object> path, String message) {
        this(List.of(new Problem(path, message)));
    }

    public List<Problem> problems() {
        return problems;
    }
}
