package dev.camwall.client.camera.feed;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.ClockFit;
import org.jspecify.annotations.Nullable;

/**
 * Reads a stream's timestamps as real time. A clock that runs fast would hide a backlog, so its speed is learned while
 * pictures come promptly over a link with room. One that runs slow looks like a backlog, and is left to {@link Lateness}.
 */
final class CameraClock {
    private static final long SECOND = 1_000_000_000;
    private static final long WINDOW_NANOS = 2 * SECOND;
    private static final int WINDOW_PICTURES = 5;
    private static final int MOST_PICTURES = 4096;

    /** A sender that gives out what it has kept is fast too, but not for long at one speed. */
    private static final int AGREEING_WINDOWS = 3;

    private static final double AGREEMENT = 0.05;

    /** Too high a speed would show a delay that is not there. */
    private static final double CAUTION = 0.99;

    private @Nullable ClockFit window;
    private boolean linkWasFull;
    private boolean wrong;
    private int agreeing;
    private double candidate;
    private double speed = 1;

    void onNewConnection() {
        window = null;
    }

    /** Borrows the unit. Returns true if a clock that was taken for fast is right, and its delay was none. */
    boolean onPicture(AccessUnit unit, long receivedNanos, boolean linkFull, boolean prompt) {
        if (window == null) {
            window = new ClockFit(unit.track().clockRate());
            linkWasFull = false;
        }
        window.add(receivedNanos, unit.timestamp());
        linkWasFull |= linkFull;
        if ((window.spanNanos() < WINDOW_NANOS || window.count() < WINDOW_PICTURES) && window.count() < MOST_PICTURES) {
            return false;
        }
        boolean wasFast = speed > 1;
        window.rates().filter(rates -> !linkWasFull).ifPresent(rates -> learn(rates, prompt));
        window = null;
        return wasFast && speed == 1;
    }

    private void learn(ClockFit.Rates rates, boolean prompt) {
        wrong = rates.isClockWrong();
        if (!wrong) {
            speed = 1;
        }
        if (!wrong || !prompt || rates.speed() < 1) {
            agreeing = 0;
            return;
        }
        boolean agrees = agreeing > 0 && Math.abs(rates.speed() / candidate - 1) < AGREEMENT;
        candidate = agrees ? Math.min(candidate, rates.speed()) : rates.speed();
        agreeing = agrees ? agreeing + 1 : 1;
        if (agreeing == AGREEING_WINDOWS) {
            speed = CAUTION * candidate;
            agreeing = 0;
        }
    }

    /** Whether it has lately run fast or slow against the pictures' arrival. */
    boolean isWrong() {
        return wrong;
    }

    /** Each connection counts its own wraps of the camera's 32 bits. */
    long nanosSince(long timestamp, AccessUnit unit) {
        int ticks = (int) (unit.timestamp() - timestamp);
        return toNanos(ticks, unit);
    }

    long toNanos(long ticks, AccessUnit of) {
        return Math.round((double) ticks * SECOND / of.track().clockRate() / speed);
    }
}
