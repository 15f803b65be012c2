package dev.camwall.media.base;

import java.util.Locale;

/** An enum whose constants users see in lower case: in wall.yaml, flags, the API and metric labels. */
public interface Named {
    String name();

    default String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    static String idOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
