package dev.camwall.client.metrics;

import dev.camwall.client.camera.Camera;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.State;
import dev.camwall.client.decode.CameraCounters;
import dev.camwall.client.decode.Drop;
import dev.camwall.media.stream.StreamFault.Cause;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.function.ToDoubleFunction;

/** One camera's meters. They read its status and totals when scraped, and cost a frame nothing. */
final class CameraMeters {
    private static final String FRAMES = "Frames that got as far as the stage";

    private static final String RECONNECTS = "Connections that failed, ended or fell behind";

    private final Camera camera;
    private final MeterRegistry registry;

    private CameraMeters(Camera camera, MeterRegistry registry) {
        this.camera = camera;
        this.registry = registry;
    }

    static void register(Camera camera, MeterRegistry registry) {
        CameraMeters meters = new CameraMeters(camera, registry);
        meters.registerStatus();
        meters.registerTotals();
    }

    private void registerStatus() {
        gauge("camera.up", "1 while the picture on the screen is live", now -> now.state() == State.LIVE ? 1 : 0);
        gauge("picture.age.seconds", "Age of the picture on the screen; NaN with none", CameraMeters::ageSeconds);
        gauge("camera.degraded", "1 while frames or detail are given up", now -> now.isDegraded() ? 1 : 0);
        gauge(
                "camera.identical.picture",
                "1 while the picture never changes",
                now -> now.showsIdenticalPicture() ? 1 : 0);
        for (State state : State.values()) {
            gauge("camera.state", "1 for the present state", now -> now.state() == state ? 1 : 0, "state", state.id());
        }
    }

    private void registerTotals() {
        counter("frames", FRAMES, counters -> counters.received.doubleValue(), "stage", "received");
        counter("frames", FRAMES, counters -> counters.decoded.doubleValue(), "stage", "decoded");
        counter("frames", FRAMES, counters -> counters.presented.doubleValue(), "stage", "presented");
        counter("received.bytes", "Bytes read from the network", counters -> counters.bytes.doubleValue());
        counter("packets.lost", "RTP packets that never came", counters -> counters.packetsLost.doubleValue());
        for (Drop drop : Drop.values()) {
            counter(
                    "frames.dropped",
                    "Frames received and not shown",
                    t -> (double) t.dropped(drop),
                    "reason",
                    drop.id());
        }
        counter("reconnects", RECONNECTS, counters -> counters.lateConnections.doubleValue(), "reason", "late");
        for (Cause cause : Cause.values()) {
            counter("reconnects", RECONNECTS, t -> (double) t.faults(cause), "reason", cause.id());
        }
    }

    private static double ageSeconds(CameraStatus status) {
        Duration age = status.pictureAge();
        return age == null ? Double.NaN : (double) age.toMillis() / 1000;
    }

    private void gauge(String name, String description, ToDoubleFunction<CameraStatus> value, String... tags) {
        Gauge.builder("camwall." + name, camera, watched -> value.applyAsDouble(watched.status()))
                .description(description)
                .tag("camera", camera.name())
                .tags(tags)
                .register(registry);
    }

    private void counter(String name, String description, ToDoubleFunction<CameraCounters> value, String... tags) {
        FunctionCounter.builder("camwall." + name, camera.counters(), value)
                .description(description)
                .tag("camera", camera.name())
                .tags(tags)
                .register(registry);
    }
}
