package dev.camwall.client.view;

import dev.camwall.config.model.Layout;
import dev.camwall.config.model.Tour;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The layouts that one screen can show.
 *
 * @param filed all, as the file has them
 * @param automatic the names of those that the wall has made by itself
 * @param changed the names of those that the operator has left otherwise
 * @param present the screen's own as it is now, also while an alarm's camera hides it
 */
public record LayoutChoices(
        List<Layout> filed,
        Set<String> automatic,
        Set<String> changed,
        Layout present,
        @Nullable Tour tour) {}
