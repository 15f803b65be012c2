package dev.camwall.config.importing;

import java.util.List;

/**
 * The outcome of an import.
 *
 * @param yaml a wall.yaml, with the passwords that the source had
 * @param notes lines for the user, with no secret: what was left out, and last a summary
 */
public record Imported(String yaml, List<String> notes) {
    public Imported {
        notes = List.copyOf(notes);
    }

    @Override
    public String toString() {
        return String.join("\n", notes);
    }
}
