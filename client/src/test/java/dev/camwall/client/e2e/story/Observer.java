package dev.camwall.client.e2e.story;

import static dev.camwall.client.e2e.rig.Patience.eventually;

import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Metrics;
import dev.camwall.client.e2e.rig.Pixels;
import java.io.IOException;
import java.util.concurrent.locks.LockSupport;

/** Looks at the wall for all its stories, so that many of them burden it no more than one. Any thread. */
final class Observer {
    /** The API, the screen and the metrics, read one straight after the other. */
    record Look(long beganNanos, JsonNode cameras, Pixels screen, Metrics metrics) {}

    private static final long INTERVAL_NANOS = 200_000_000;

    private final Camwall wall;
    private Look latest;

    Observer(Camwall wall) throws IOException, InterruptedException {
        this.wall = wall;
        eventually(wall::snapshot);
        latest = take();
    }

    /** A look that began after this call did. */
    Look next() throws IOException, InterruptedException {
        long asked = System.nanoTime();
        synchronized (this) {
            if (latest.beganNanos - asked < 0) {
                LockSupport.parkNanos(latest.beganNanos + INTERVAL_NANOS - System.nanoTime());
                latest = take();
            }
            return latest;
        }
    }

    String log() throws IOException {
        return wall.process().err();
    }

    private Look take() throws IOException, InterruptedException {
        return new Look(System.nanoTime(), wall.cameras(), wall.snapshot(), wall.metrics());
    }
}
