package dev.camwall.client.ui.kit;

import dev.camwall.config.model.AutoLayouts;
import dev.camwall.config.model.WallConfig;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The names that the wall gives to layouts. Its own two stay English in the file and the API, where tours and programs name them. */
public final class LayoutNames {
    private static final Pattern OTHER_CAMERAS = Pattern.compile(AutoLayouts.OTHER_CAMERAS + "( \\(\\d+\\))?");

    private LayoutNames() {}

    /** As the guard reads it. */
    public static String shown(String name, Words words) {
        if (name.equals(WallConfig.ALL_CAMERAS)) {
            return words.get("kit.layout.all");
        }
        Matcher other = OTHER_CAMERAS.matcher(name);
        return other.matches() ? words.get("kit.layout.other") + other.replaceFirst("$1") : name;
    }

    /** The name of the layout that is shown so, or else the same words. */
    public static String meant(String shown, ScreenState state) {
        List<String> names = state.view().layouts();
        return names.stream()
                .filter(name ->
                        !names.contains(shown) && shown(name, state.words()).equals(shown))
                .findFirst()
                .orElse(shown);
    }

    /** One that no layout has. */
    public static String unused(ScreenState state) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> state.words().get("views.name.new", "number", number))
                .filter(name -> !state.view().layouts().contains(name))
                .findFirst()
                .orElseThrow();
    }
}
