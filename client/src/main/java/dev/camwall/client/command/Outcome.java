package dev.camwall.client.command;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of a command that was carried out. Other programs get it as JSON. One that was not has a {@link Refusal} instead.
 *
 * @param files the names of those that were saved
 * @param id of an export that goes on
 * @param lacksVideo whether part of the time that was asked for is in none of the files
 */
public record Outcome(
        String result,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> files,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Long id,
        @JsonIgnore boolean lacksVideo) {
    public static final Outcome DONE = of("done");

    public Outcome(String result, List<String> files) {
        this(result, files, null, false);
    }

    public static Outcome exporting(long id) {
        return new Outcome("exporting", List.of(), id, false);
    }

    public static Outcome of(String result) {
        return new Outcome(result, List.of());
    }
}
