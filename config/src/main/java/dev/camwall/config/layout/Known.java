package dev.camwall.config.layout;

import dev.camwall.config.model.Durations;
import dev.camwall.config.yaml.Names;
import dev.camwall.config.yaml.Spelling;
import dev.camwall.config.yaml.Value;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/** The names of cameras or of layouts, against which references to them are checked. */
public record Known(String kind, Set<String> names) {
    public String resolve(Value value) {
        String name = Names.tidy(value.text());
        if (names.contains(name)) {
            return name;
        }
        throw value.mistake("unknown " + kind + Names.quoted(name, value)
                + Spelling.nearest(name, names)
                        .map(meant -> "; did you mean '" + meant + "'?")
                        .orElse(""));
    }

    /** A list of at least two. */
    List<String> resolveTurns(Value list) {
        List<String> turns = list.items().stream().map(this::resolve).toList();
        if (turns.size() < 2) {
            throw list.mistake("needs at least two " + kind + "s to take turns");
        }
        return turns;
    }

    static Duration readTurn(Value value) {
        Duration every = value.parse(Durations::parse);
        if (every.compareTo(Duration.ofSeconds(1)) < 0) {
            throw value.mistake("must be at least 1s");
        }
        return every;
    }
}
