package dev.camwall.client.camera.stream;

import dev.camwall.media.base.Named;

/** One of a camera's two streams. */
public enum StreamKind implements Named {
    MAIN,
    SUB;

    StreamKind other() {
        return this == MAIN ? SUB : MAIN;
    }
}
