package dev.camwall.client.alarm;

import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.State;
import dev.camwall.client.history.Event;
import dev.camwall.client.history.History;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Writes cameras' outages into the history, and raises one alarm for those of a device that go down together. */
public final class Outages {
    private static final class Down {
        final Instant since;
        long event;
        boolean alarmed;

        Down(Instant since) {
            this.since = since;
        }
    }

    /** A camera that stumbles all day would push everything else out of the history. */
    static final Duration SHORTEST = Duration.ofSeconds(5);
    /** Channels on no screen are checked only now and then, so a dead recorder's are found one by one. */
    static final Duration TOGETHER = Duration.ofSeconds(90);

    private final History history;
    private final Alarms alarms;
    private final Map<String, Down> down = new HashMap<>();
    private final Map<String, Instant> alarmedDevices = new HashMap<>();

    public Outages(History history, Alarms alarms) {
        this.history = history;
        this.alarms = alarms;
    }

    public void update(List<CameraStatus> cameras, UnaryOperator<String> deviceOf, ZonedDateTime local) {
        Instant now = local.toInstant();
        for (CameraStatus camera : cameras) {
            if (camera.state().isDown()) {
                Down outage = down.computeIfAbsent(camera.name(), name -> new Down(now));
                if (outage.event == 0 && !now.isBefore(outage.since.plus(SHORTEST))) {
                    outage.event = history.begin(
                            Event.Kind.OUTAGE,
                            outage.since,
                            camera.name(),
                            camera.verdict().cause());
                }
            } else if (camera.state() != State.CONNECTING) {
                Down over = down.remove(camera.name());
                if (over != null) {
                    history.end(over.event, now, Event.Outcome.RECOVERED);
                }
            }
        }
        Duration after = alarms.config().offlineAfter();
        alarmedDevices.values().removeIf(when -> !now.isBefore(when.plus(TOGETHER)));
        for (CameraStatus camera : cameras) {
            Down outage = down.get(camera.name());
            if (after != null
                    && outage != null
                    && !outage.alarmed
                    && camera.state().isDown()
                    && !now.isBefore(outage.since.plus(after))) {
                raise(camera, deviceOf, local);
            }
        }
    }

    private void raise(CameraStatus camera, UnaryOperator<String> deviceOf, ZonedDateTime local) {
        String device = deviceOf.apply(camera.name());
        List<Down> together = down.entrySet().stream()
                .filter(each -> deviceOf.apply(each.getKey()).equals(device))
                .map(Map.Entry::getValue)
                .toList();
        boolean known = alarmedDevices.containsKey(device) && together.stream().anyMatch(each -> each.alarmed);
        String text = together.size() == 1
                ? "Camera down: " + camera.verdict().cause()
                : together.size() + " cameras down on " + device;
        if (!known && alarms.raise(new Call(camera.name(), text, 0, "", null, null), local) == Alarms.Result.DISARMED) {
            return;
        }
        alarmedDevices.putIfAbsent(device, local.toInstant());
        together.forEach(each -> each.alarmed = true);
    }

    public void keepOnly(Set<String> cameras) {
        down.forEach((camera, outage) -> {
            if (!cameras.contains(camera)) {
                history.end(outage.event, null, Event.Outcome.UNKNOWN);
            }
        });
        down.keySet().retainAll(cameras);
    }
}
