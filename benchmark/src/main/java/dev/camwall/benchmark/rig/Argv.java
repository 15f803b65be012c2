package dev.camwall.benchmark.rig;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A command line in the making. No shell sees it. */
public final class Argv {
    private final List<String> words = new ArrayList<>();

    public Argv(String first) {
        words.addAll(List.of(first.split(" ")));
    }

    /** Starts with a program whose path may hold spaces. */
    public Argv(Path program) {
        words.add(program.toString());
    }

    public Argv split(String format, Object... values) {
        words.addAll(List.of(String.format(Locale.ROOT, format, values).split(" ")));
        return this;
    }

    public Argv whole(Path path) {
        words.add(path.toString());
        return this;
    }

    public List<String> list() {
        return List.copyOf(words);
    }
}
