package dev.camwall.protocol.rtsp;

import dev.camwall.protocol.wire.SessionHeader;
import java.util.concurrent.TimeUnit;

/** When to tell the camera that the session is still wanted, and how. No one method suits every camera. */
final class KeepAlive {
    private static final long BLAME_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final Habits habits;
    private Method offered = Method.OPTIONS;
    private int timeoutSeconds = SessionHeader.DEFAULT_TIMEOUT_SECONDS;
    private long lastNanos;
    private boolean unanswered;
    private boolean failedLastTime;
    private boolean dueAtOnce;

    KeepAlive(Habits habits) {
        this.habits = habits;
    }

    void onPublicMethods(String methods) {
        offered = methods.contains(Method.GET_PARAMETER.name()) ? Method.GET_PARAMETER : Method.OPTIONS;
    }

    /** A camera may state several time-outs, and hold to the shortest. */
    void onSession(SessionHeader session, long nowNanos) {
        timeoutSeconds = Math.min(timeoutSeconds, session.timeoutSeconds());
        lastNanos = nowNanos;
    }

    boolean isDue(long nowNanos) {
        return dueAtOnce || nowNanos - lastNanos >= TimeUnit.SECONDS.toNanos(timeoutSeconds) / 2;
    }

    /** Notes that one goes out now, and says which. */
    Method send(long nowNanos) {
        lastNanos = nowNanos;
        unanswered = true;
        dueAtOnce = false;
        return method();
    }

    void onAnswer(boolean success) {
        unanswered = false;
        if (!success) {
            switchMethod();
            // Waiting out another half of the time-out would let the session lapse.
            dueAtOnce = !failedLastTime;
        }
        failedLastTime = !success;
    }

    void onDisconnect(long nowNanos) {
        // After an error the method has changed already, and the close belongs to that error.
        if (unanswered && !failedLastTime && nowNanos - lastNanos <= BLAME_NANOS) {
            switchMethod();
        }
    }

    private Method method() {
        Method learned = habits.keepAlive;
        return learned != null ? learned : offered;
    }

    private void switchMethod() {
        habits.keepAlive = method() == Method.OPTIONS ? Method.GET_PARAMETER : Method.OPTIONS;
    }
}
