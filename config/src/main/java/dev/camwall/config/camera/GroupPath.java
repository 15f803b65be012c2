package dev.camwall.config.camera;

import dev.camwall.config.yaml.Names;
import dev.camwall.config.yaml.Value;
import java.util.Arrays;
import java.util.List;

/** A camera's {@code group}: places from the widest to the narrowest, such as {@code Warehouse/Outside}. */
public final class GroupPath {
    public static final String SEPARATOR = "/";
    public static final int MAX_LEVELS = 8;

    private GroupPath() {}

    /** Blanks round a level, and empty levels, do not count. */
    public static List<String> levels(String path) {
        return Arrays.stream(path.split(SEPARATOR))
                .map(Names::tidy)
                .filter(level -> !level.isEmpty())
                .toList();
    }

    /** Empty for no group, which declines the one in {@code defaults}. */
    static String read(Value value) {
        List<String> levels = levels(value.text());
        value.refuseComment("#\\d.*");
        if (levels.size() > MAX_LEVELS) {
            throw value.mistake("has more than the limit of " + MAX_LEVELS + " levels");
        }
        String path = String.join(SEPARATOR, levels);
        if (path.contains("{n}")) {
            throw value.mistake("cannot hold {n}, since all of an entry's channels are in one group");
        }
        return path.isEmpty() ? path : value.blame(() -> Names.checked(path));
    }
}
