package dev.camwall.config.yaml;

import java.util.Set;

/** The names of cameras, layouts or floors, against which references to them are checked. */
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
}
