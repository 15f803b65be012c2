package dev.camwall.config.draft;

import org.jspecify.annotations.Nullable;

/** One entry of {@code screens}, which starts with a layout or a tour, not both. */
public record ScreenDraft(
        int monitor, @Nullable String layout, @Nullable TourDraft tour) {}
