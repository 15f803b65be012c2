package dev.camwall.config.model;

import org.jspecify.annotations.Nullable;

/**
 * One window.
 *
 * @param monitor a number from 1 or a name; null for an ordinary window
 * @param layout the one to start with
 * @param touring whether the tour starts by itself
 */
public record ScreenConfig(
        @Nullable String monitor, String layout, @Nullable Tour tour, boolean touring) {}
