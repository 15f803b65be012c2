package dev.camwall.embed;

import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.wall.WallSnapshot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** As much of a snapshot as listeners hear of. Cameras and alarms go by the cameras' names. */
record Outline(
        Map<String, Camera.State> cameras,
        Map<String, String> alarms,
        List<View> views,
        Set<String> active,
        Map<String, Camera.Tampering> tampered) {
    record View(String layout, Optional<String> enlarged) {}

    static final Outline NOTHING = new Outline(Map.of(), Map.of(), List.of(), Set.of(), Map.of());

    static Outline of(WallSnapshot wall) {
        Map<String, Camera.State> cameras = new LinkedHashMap<>();
        Set<String> active = new LinkedHashSet<>();
        Map<String, Camera.Tampering> tampered = new LinkedHashMap<>();
        for (CameraStatus camera : wall.cameras()) {
            cameras.put(camera.name(), Camera.State.of(camera));
            if (camera.attention().isActive()) {
                active.add(camera.name());
            }
            Camera.Tampering.of(camera).ifPresent(state -> tampered.put(camera.name(), state));
        }
        List<View> views = wall.screens().stream()
                .map(screen -> new View(
                        screen.view().layout(),
                        Optional.ofNullable(screen.view().enlargedCamera())))
                .toList();
        return new Outline(cameras, alarmsOf(wall), views, active, tampered);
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

    /** The calls that bring a listener here from there. Alarms, activity and tampering begin and end while its camera is known. */
    List<Consumer<WallListener>> callsSince(Outline before) {
        List<Consumer<WallListener>> calls = new ArrayList<>();
        gone(before.alarms, alarms).forEach(camera -> calls.add(listener -> listener.onAlarmEnded(camera)));
        without(before.active, active).forEach(camera -> calls.add(listener -> listener.onActivity(camera, false)));
        gone(before.tampered, tampered)
                .forEach(camera -> calls.add(listener -> listener.onTampering(camera, Optional.empty())));
        gone(before.cameras, cameras).forEach(camera -> calls.add(listener -> listener.onCameraRemoved(camera)));
        changed(before.cameras, cameras)
                .forEach((camera, state) -> calls.add(listener -> listener.onCameraState(camera, state)));
        without(active, before.active).forEach(camera -> calls.add(listener -> listener.onActivity(camera, true)));
        changed(before.tampered, tampered)
                .forEach((camera, state) -> calls.add(listener -> listener.onTampering(camera, Optional.of(state))));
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
        return without(before.keySet(), now.keySet());
    }

    private static List<String> without(Set<String> some, Set<String> others) {
        return some.stream().filter(name -> !others.contains(name)).toList();
    }

    private static <T> Map<String, T> changed(Map<String, T> before, Map<String, T> now) {
        Map<String, T> changed = new LinkedHashMap<>(now);
        changed.entrySet().removeIf(entry -> entry.getValue().equals(before.get(entry.getKey())));
        return changed;
    }
}
