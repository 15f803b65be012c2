package dev.camwall.renderer.handover;

import dev.camwall.media.base.Named;

/** How pictures get their size and colours. */
public enum RenderPath implements Named {
    /** A shader converts and scales. */
    SHADER,
    /** The workers do both, and the render thread only copies. Without a GPU, a shader costs more than decoding. */
    SOFTWARE
}
