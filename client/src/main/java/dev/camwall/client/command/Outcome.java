package dev.camwall.client.command;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;

/**
 * What became of a command that was carried out. Other programs get it as JSON. One that was not has a {@link Refusal} instead.
 *
 * @param files the names of those that were saved
 */
public record Outcome(
        String result,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> files) {
    public static final Outcome DONE = of("done");

    public static Outcome of(String result) {
        return new Outcome(result, List.of());
    }
}
