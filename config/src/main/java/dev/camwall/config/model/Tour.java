package dev.camwall.config.model;

import java.time.Duration;
import java.util.List;

/** Layouts that take turns. One may come up more than once. */
public record Tour(List<String> layouts, Duration every) {
    public Tour {
        layouts = List.copyOf(layouts);
    }
}
