package dev.camwall.client.camera;

import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tells of each outage of one camera once, and of its end, however many tries or short returns lie between. One thread. */
final class OutageLog {
    private final Consumer<String> warn;
    private final Consumer<String> inform;
    private @Nullable String cause;
    private long downSinceNanos;
    private boolean wasLive;
    private boolean wasUnstable;

    OutageLog(Consumer<String> warn, Consumer<String> inform) {
        this.warn = warn;
        this.inform = inform;
    }

    void update(CameraStatus status, long nowNanos) {
        State state = status.state();
        if (status.countsAsDown()) {
            if (cause == null) {
                Duration age = status.pictureAge();
                downSinceNanos = nowNanos - (wasLive && age != null ? age.toNanos() : 0);
                warn.accept(status.name() + " is down: "
                        + Objects.requireNonNullElse(status.verdict().error(), status.outageCause()));
            }
            if (status.isUnstable() && !wasUnstable) {
                warn.accept(
                        status.name() + " keeps dropping out, and counts as down until it has been steady for 30 s");
            }
            // A fault says more about an outage than the waits before and after it.
            if (cause == null || state != State.STALE) {
                cause = status.outageCause();
            }
        } else if (cause != null && state != State.CONNECTING) {
            String length = Ages.words(Duration.ofNanos(nowNanos - downSinceNanos));
            inform.accept(status.name() + " is back after " + length + " (" + cause + ")");
            cause = null;
        }
        wasLive = state == State.LIVE;
        wasUnstable = status.isUnstable();
    }
}
