package dev.camwall.config.draft;

import java.time.Duration;
import java.util.List;

/** At least two layouts that take turns. */
public record TourDraft(List<String> layouts, Duration every) {
    public TourDraft {
        layouts = List.copyOf(layouts);
    }
}
