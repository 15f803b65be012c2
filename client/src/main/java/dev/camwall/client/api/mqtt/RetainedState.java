package dev.camwall.client.api.mqtt;

import dev.camwall.client.api.Documents;
import dev.camwall.client.api.Json;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.wall.WallSnapshot;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Works out which retained messages bring the broker up to date with the wall. One thread at a time calls. */
final class RetainedState {
    private record Entities(List<String> layouts, int screens, List<String> cameras) {}

    private final Topics topics;
    private final @Nullable HomeAssistant discovery;
    private final Map<String, String> onBroker = new HashMap<>();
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
    Map<String, String> changes(WallSnapshot wall) {
        Map<String, String> wanted = new LinkedHashMap<>(announcements(wall));
        wall.screens()
                .forEach(screen ->
                        wanted.put(topics.view(screen.number()), Json.write(Documents.ScreenDetails.of(screen))));
        wall.cameras()
                .forEach(camera ->
                        wanted.put(topics.camera(camera.name()), Json.write(Documents.CameraState.of(camera, wall))));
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

    private Map<String, String> announcements(WallSnapshot wall) {
        Entities entities = new Entities(
                wall.layouts(),
                wall.screens().size(),
                wall.cameras().stream().map(CameraStatus::name).toList());
        if (discovery != null && !entities.equals(announced)) {
            announced = entities;
            announcements = discovery.messages(entities.layouts, entities.screens, entities.cameras);
        }
        return announcements;
    }
}
