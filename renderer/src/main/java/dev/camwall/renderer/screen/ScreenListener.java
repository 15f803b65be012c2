package dev.camwall.renderer.screen;

import dev.camwall.renderer.gl.GlException;

/** Hears of a screen's work, on its render thread unless noted. None of these may block. */
public interface ScreenListener {
    /** One wall frame is on the display. The times are the render thread's, for each stage of it. */
    void onPresent(int tilesDrawn, long uploadNanos, long drawNanos, long presentNanos);

    /** How long the GPU took to draw a wall frame that used the picture's shaders. */
    default void onGpuTime(long nanos) {}

    /** CUDA frames cannot be shared with this GL context, so from now on they come by way of the host's memory. */
    void onInteropFailed(String why);

    /** The X server cannot read the workers' buffers, so from now on pictures reach it through OpenGL. */
    default void onSharedPresentFailed(String why) {}

    /** The GL context failed, and a new one has taken over. Main thread. */
    void onRebuilt(GlException why);
}
