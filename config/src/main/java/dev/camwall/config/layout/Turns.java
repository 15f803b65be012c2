package dev.camwall.config.layout;

import dev.camwall.config.yaml.Known;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.config.yaml.Value;
import java.time.Duration;
import java.util.List;

/** Reads what a cycle and a tour have in common. */
final class Turns {
    private Turns() {}

    /** A list of at least two. */
    static List<String> read(Value list, Known known) {
        List<String> turns = list.items().stream().map(known::resolve).toList();
        if (turns.size() < 2) {
            throw list.mistake("needs at least two " + known.kind() + "s to take turns");
        }
        return turns;
    }

    static Duration readLength(Value value) {
        Duration every = Scalars.duration(value);
        if (every.compareTo(Duration.ofSeconds(1)) < 0) {
            throw value.mistake("must be at least 1s");
        }
        return every;
    }
}
