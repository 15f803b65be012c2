package dev.camwall.renderer.handover;

import java.util.Locale;

/** How pictures get their size and colours. */
public enum RenderPath {
    /** A shader converts and scales. */
    SHADER,
    /** The workers do both, and the render thread only copies. Without a GPU, a shader costs more than decoding. */
    SOFTWARE;

    /** The spelling in flags and metrics. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
