package dev.camwall.client.camera;

import java.time.Duration;
import java.util.function.Consumer;

/** Tells of each outage of one camera once, and of its end, however many tries lie between. One thread. */
final class OutageLog {
    private final Consumer<String> warn;
    private final Consumer<String> inform;
    private State reported = State.CONNECTING;
    private long downSinceNanos;

    OutageLog(Consumer<String> warn, Consumer<String> inform) {
        this.warn = warn;
        this.inform = inform;
    }

    void update(CameraStatus status, long nowNanos) {
        State state = status.state();
        if (state.isDown() && !reported.isDown()) {
            Duration age = status.pictureAge();
            downSinceNanos = nowNanos - (age == null ? 0 : age.toNanos());
            warn.accept(status.name() + " is down: " + status.verdict().error());
            reported = state;
        } else if (state == State.LIVE && reported.isDown()) {
            inform.accept(status.name() + " is back after " + Ages.words(Duration.ofNanos(nowNanos - downSinceNanos)));
            reported = state;
        }
    }
}
