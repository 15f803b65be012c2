package dev.camwall.embed;

import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.wall.WallSnapshot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** As much of a snapshot as listeners hear of. Cameras and alarms go by the cameras' names. */
record Outline(Map<String, Camera.State> cameras, Map<String, String> alarms, List<View> views) {
    record View(String layout, Optional<String> enlarged) {}

    static final Outline NOTHING = new Outline(Map.of(), Map.of(), List.of());

    static Outline of(WallSnapshot wall) {
        Map<String, Camera.State> cameras = new LinkedHashMap<>();
        wall.cameras().forEach(camera -> cameras.put(camera.name(), Camera.State.of(camera)));
        List<View> views = wall.screens().stream()
                .map(screen -> new View(
                        screen.view().layout(),
                        Optional.ofNullable(screen.view().enlargedCamera())))
                .toList();
        return new Outline(cameras, alarmsOf(wall), views);
    }

    static Map<String, String> alarmsOf(WallSnapshot wall) {
        Map<String, String> texts = new LinkedHashMap<>();
        wall.alarms()
                .open()
                .forEach(alarm -> texts.merge(alarm.camera(), alarm.text(), (first, next) -> first + "; " + next));
        if (!texts.isEmpty()) {
            texts.keySet()
                    .retainAll(wall.cameras().stream().map(CameraStatus::name).collect(Collectors.toSet()));
        }
        return texts;
    }

    /** The calls that bring a listener here from there. An alarm begins and ends while its camera is known. */
    List<Consumer<WallListener>> callsSince(Outline before) {
        List<Consumer<WallListener>> calls = new ArrayList<>();
        gone(before.alarms, alarms).forEach(camera -> calls.add(listener -> listener.onAlarmEnded(camera)));
        gone(before.cameras, cameras).forEach(camera -> calls.add(listener -> listener.onCameraRemoved(camera)));
        changed(before.cameras, cameras)
                .forEach((camera, state) -> calls.add(listener -> listener.onCameraState(camera, state)));
        changed(before.alarms, alarms).forEach((camera, text) -> calls.add(listener -> listener.onAlarm(camera, text)));
        for (int i = 0; i < views.size(); i++) {
            int screen = i + 1;
            View view = views.get(i);
            if (i >= before.views.size() || !view.equals(before.views.get(i))) {
                calls.add(listener -> listener.onView(screen, view.layout, view.enlarged));
            }
        }
        return calls;
    }

    private static List<String> gone(Map<String, ?> before, Map<String, ?> now) {
        return before.keySet().stream().filter(name -> !now.containsKey(name)).toList();
    }

    private static <T> Map<String, T> changed(Map<String, T> before, Map<String, T> now) {
        Map<String, T> changed = new LinkedHashMap<>(now);
        changed.entrySet().removeIf(entry -> entry.getValue().equals(before.get(entry.getKey())));
        return changed;
    }
}
