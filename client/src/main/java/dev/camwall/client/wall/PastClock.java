package dev.camwall.client.wall;

import dev.camwall.client.replay.PlayerStatus;
import dev.camwall.client.replay.PlayerStatus.State;
import dev.camwall.client.replay.Playhead;
import java.time.Instant;
import java.util.List;

/** A screen's playhead. After a jump it stands until the tiles have their pictures, so that they start together. */
final class PastClock {
    /** How long the tiles that are ready wait for the others. */
    static final long PATIENCE_NANOS = 1_500_000_000L;

    private Playhead playhead;
    private double speed;
    private boolean waiting;
    /** When no tile had a picture yet. */
    private long noneReadyNanos;

    PastClock(Instant at, double speed, long nowNanos) {
        playhead = new Playhead(at, 0, nowNanos);
        jump(at, speed, nowNanos);
    }

    void jump(Instant to, double atSpeed, long nowNanos) {
        playhead = new Playhead(to, 0, nowNanos);
        speed = atSpeed;
        waiting = atSpeed != 0;
        noneReadyNanos = nowNanos;
    }

    void setSpeed(double other, long nowNanos) {
        if (waiting && other != 0) {
            speed = other;
        } else if (other != speed) {
            speed = other;
            waiting = false;
            playhead = playhead.withSpeed(other, nowNanos);
        }
    }

    /** The statuses are at the present playhead. A tile that waits for a session may do so for good, so it is not waited for. */
    void startIfReady(List<PlayerStatus> tiles, long nowNanos) {
        if (!waiting) {
            return;
        }
        boolean anyReady = tiles.stream().anyMatch(tile -> tile.state() == State.SHOWING);
        noneReadyNanos = anyReady ? noneReadyNanos : nowNanos;
        if (nowNanos - noneReadyNanos >= PATIENCE_NANOS
                || tiles.stream().allMatch(tile -> tile.isSettled() || (anyReady && tile.state() == State.QUEUED))) {
            waiting = false;
            playhead = playhead.withSpeed(speed, nowNanos);
        }
    }

    Playhead playhead() {
        return playhead;
    }

    /** Also while it waits. */
    double speed() {
        return speed;
    }
}
