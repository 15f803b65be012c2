package dev.camwall.client.camera;

import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tells of each outage of one camera once, and of its end, however many tries lie between. One thread. */
final class OutageLog {
    private final Consumer<String> warn;
    private final Consumer<String> inform;
    private @Nullable Verdict outage;
    private long downSinceNanos;
    private boolean wasLive;

    OutageLog(Consumer<String> warn, Consumer<String> inform) {
        this.warn = warn;
        this.inform = inform;
    }

    void update(CameraStatus status, long nowNanos) {
        Verdict verdict = status.verdict();
        State state = verdict.state();
        if (state.isDown()) {
            if (outage == null) {
                Duration age = status.pictureAge();
                downSinceNanos = nowNanos - (wasLive && age != null ? age.toNanos() : 0);
                warn.accept(status.name() + " is down: " + verdict.error());
            }
            // A fault says more about an outage than the waits before and after it.
            if (outage == null || state != State.STALE) {
                outage = verdict;
            }
        } else if (outage != null && state != State.CONNECTING) {
            String length = Ages.words(Duration.ofNanos(nowNanos - downSinceNanos));
            inform.accept(status.name() + " is back after " + length + " (" + outage.cause() + ")");
            outage = null;
        }
        wasLive = state == State.LIVE;
    }
}
