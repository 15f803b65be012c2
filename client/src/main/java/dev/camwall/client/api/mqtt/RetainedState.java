package dev.camwall.client.api.mqtt;

import dev.camwall.client.api.Documents;
import dev.camwall.client.api.Json;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.wall.WallSnapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Works out which retained messages bring the broker up to date with the wall. One thread at a time calls. */
final class RetainedState {
    private record Entities(List<String> layouts, int screens, List<String> cameras, WallSnapshot.SwitchedOff off) {}

    /** For so long after it is first said, {@code active} stays true. That bounds a busy camera's messages. */
    private static final long ACTIVE_NANOS = 5_000_000_000L;

    private final Topics topics;
    private final @Nullable HomeAssistant discovery;
    private final Map<String, String> onBroker = new HashMap<>();
    /** By camera, of those that are said to be active. */
    private Map<String, Long> activeSinceNanos = Map.of();

    private @Nullable Entities announced;
    private Map<String, String> announcements = Map.of();

    RetainedState(Topics topics, @Nullable HomeAssistant discovery) {
        this.topics = topics;
        this.discovery = discovery;
    }

    /** The broker may have lost everything. */
    void forget() {
        onBroker.clear();
    }

    /** An earlier run left this. It is cleared unless it is still wanted. */
    void found(String topic) {
        onBroker.putIfAbsent(topic, "");
    }

    /** The broker refused the last change, so it is among the next ones again. */
    void retry(String topic) {
        onBroker.put(topic, "");
    }

    /** By topic. An empty message clears its topic. */
    Map<String, String> changes(WallSnapshot wall, long nowNanos) {
        Map<String, String> wanted = new LinkedHashMap<>(announcements(wall));
        wall.screens()
                .forEach(screen ->
                        wanted.put(topics.view(screen.number()), Json.write(Documents.ScreenDetails.of(screen))));
        cameraStates(wall, nowNanos).forEach(camera -> wanted.put(topics.camera(camera.name()), Json.write(camera)));
        wanted.put(topics.own("alarms"), Json.write(Documents.AlarmList.of(wall)));
        wanted.put(topics.status(), "online");
        Map<String, String> changes = new LinkedHashMap<>();
        onBroker.keySet().stream().filter(topic -> !wanted.containsKey(topic)).forEach(topic -> changes.put(topic, ""));
        wanted.forEach((topic, message) -> {
            if (!message.equals(onBroker.get(topic))) {
                changes.put(topic, message);
            }
        });
        onBroker.clear();
        onBroker.putAll(wanted);
        return changes;
    }

    private List<Documents.CameraState> cameraStates(WallSnapshot wall, long nowNanos) {
        List<Documents.CameraState> states = new ArrayList<>();
        Map<String, Long> active = new HashMap<>();
        for (CameraStatus camera : wall.cameras()) {
            Documents.CameraState state = Documents.CameraState.of(camera, wall);
            Long since = activeSinceNanos.get(camera.name());
            boolean held = Boolean.FALSE.equals(state.active()) && since != null && nowNanos - since < ACTIVE_NANOS;
            if (held || camera.attention().isActive()) {
                active.put(camera.name(), Objects.requireNonNullElse(since, nowNanos));
            }
            states.add(held ? state.stillActive() : state);
        }
        activeSinceNanos = active;
        return states;
    }

    private Map<String, String> announcements(WallSnapshot wall) {
        Entities entities = new Entities(
                wall.layouts(),
                wall.screens().size(),
                wall.cameras().stream().map(CameraStatus::name).toList(),
                wall.switchedOff());
        if (discovery != null && !entities.equals(announced)) {
            announced = entities;
            announcements = discovery.messages(entities.layouts, entities.screens, entities.cameras, entities.off);
        }
        return announcements;
    }
}
