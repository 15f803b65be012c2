package dev.camwall.protocol.rtsp;

import dev.camwall.protocol.wire.SessionHeader;
import java.util.concurrent.TimeUnit;

/** When to tell the camera that the session is still wanted, and how. No one method suits every camera. */
final class KeepAlive {
    private static final long BLAME_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final LearnedQuirks quirks;
    private RtspMethod offered = RtspMethod.OPTIONS;
    private int timeoutSeconds = SessionHeader.DEFAULT_TIMEOUT_SECONDS;
    private long lastNanos;
    private boolean unanswered;
    private boolean failedLastTime;
    private boolean dueAtOnce;

    KeepAlive(LearnedQuirks quirks) {
        this.quirks = quirks;
    }

    void onPublicMethods(String methods) {
        offered = methods.contains(RtspMethod.GET_PARAMETER.name()) ? RtspMethod.GET_PARAMETER : RtspMethod.OPTIONS;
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
    RtspMethod send(long nowNanos) {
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

    private RtspMethod method() {
        RtspMethod learned = quirks.keepAlive;
        return learned != null ? learned : offered;
    }

    private void switchMethod() {
        quirks.keepAlive = method() == RtspMethod.OPTIONS ? RtspMethod.GET_PARAMETER : RtspMethod.OPTIONS;
    }
}
