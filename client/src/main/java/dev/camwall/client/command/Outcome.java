package dev.camwall.client.command;

import java.util.List;

/**
 * What became of a command that was carried out. One that was not has a {@link Refusal} instead.
 *
 * @param files the names of those that were saved
 */
public record Outcome(String result, List<String> files) {
    public static final Outcome DONE = of("done");

    public static Outcome of(String result) {
        return new Outcome(result, List.of());
    }
}
