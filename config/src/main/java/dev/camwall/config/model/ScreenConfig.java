package dev.camwall.config.model;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One window.
 *
 * @param monitor a number from 1 or a name; null for an ordinary window
 * @param layout the one to start with
 * @param touring whether the tour starts by itself
 */
public record ScreenConfig(
        @Nullable String monitor, String layout, @Nullable Tour tour, boolean touring) {
    /** After the wall's layouts have changed with no change to the file. A tour of them all stays one. */
    ScreenConfig following(List<String> before, List<String> after) {
        UnaryOperator<String> kept = name -> after.contains(name) ? name : after.get(0);
        Tour turns = tour == null
                ? null
                : new Tour(
                        tour.layouts().equals(before)
                                ? after
                                : tour.layouts().stream().map(kept).toList(),
                        tour.every());
        return new ScreenConfig(monitor, kept.apply(layout), turns, touring);
    }
}
