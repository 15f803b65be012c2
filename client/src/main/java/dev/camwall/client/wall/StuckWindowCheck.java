package dev.camwall.client.wall;

import dev.camwall.client.camera.ptz.PtzControls;
import dev.camwall.renderer.screen.SceneOutput;
import java.util.concurrent.Executor;

/**
 * Notices that a window is stuck. Its operator then cannot see a camera move, and it cannot tell that a key has come
 * up. Wall thread.
 */
final class StuckWindowCheck {
    /** Of the moving mark, which takes two and a half in a second. */
    private static final int MOST_STEPS_BEHIND = 3;

    private final SceneOutput screen;
    private final Executor mainThread;
    private volatile boolean awaitingEcho;
    private long calledNanos;

    StuckWindowCheck(SceneOutput screen, Executor mainThread) {
        this.screen = screen;
        this.mainThread = mainThread;
    }

    /** Call in each round while it matters. */
    boolean isCut(int pulse, long nowNanos) {
        if (!awaitingEcho) {
            awaitingEcho = true;
            calledNanos = nowNanos;
            mainThread.execute(() -> awaitingEcho = false);
        }
        return nowNanos - calledNanos >= PtzControls.HOLD.toNanos() || pulse - screen.pulseShown() > MOST_STEPS_BEHIND;
    }
}
