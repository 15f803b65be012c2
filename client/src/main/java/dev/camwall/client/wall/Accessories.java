package dev.camwall.client.wall;

import dev.camwall.client.events.Subscriptions;
import dev.camwall.client.metrics.WallMetrics;
import dev.camwall.client.source.Sources;
import dev.camwall.client.station.WallServices;
import dev.camwall.client.steer.Mounts;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.media.base.NanoClock;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** What the cameras have besides video: motors and events. Wall thread, unless noted. */
final class Accessories {
    /** A stop is worth more of the exit's time than any other farewell. */
    private static final long STOP_MILLIS = 900;

    private static final long UNSUBSCRIBE_MILLIS = 500;

    final Mounts mounts;
    private final Subscriptions subscriptions;
    private final WallMetrics metrics;

    Accessories(Sources sources, WallMetrics metrics, NanoClock clock) {
        this.metrics = metrics;
        mounts = new Mounts(sources::steering, clock);
        subscriptions = new Subscriptions(sources::events, clock);
    }

    void configure(List<CameraConfig> cameras) {
        mounts.configure(cameras);
        subscriptions.configure(cameras);
        metrics.watchEvents(subscriptions.health());
    }

    void advance(WallServices services) {
        mounts.advance();
        subscriptions.drain(call -> services.alarms().raise(call));
    }

    /** Any thread: it needs nothing of the wall's, which may be stuck. */
    CompletableFuture<Void> close() {
        return CompletableFuture.allOf(
                mounts.close().completeOnTimeout(null, STOP_MILLIS, TimeUnit.MILLISECONDS),
                subscriptions.close().completeOnTimeout(null, UNSUBSCRIBE_MILLIS, TimeUnit.MILLISECONDS));
    }
}
