package dev.camwall.client.camera.stream;

import java.util.Locale;

/** One of a camera's two streams. */
public enum StreamKind {
    MAIN,
    SUB;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    StreamKind other() {
        return this == MAIN ? SUB : MAIN;
    }
}
