package dev.camwall.client.api.metrics;

import java.util.Locale;

/** A step of a frame's way that is timed. */
enum Stage {
    /** One access unit, with the conversion for its tile. */
    DECODE,
    /** This and the next two are for one wall frame, however many tiles it has. */
    UPLOAD,
    DRAW,
    PRESENT,
    /** What the GPU itself took to draw that frame, by its timer. */
    GPU;

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
