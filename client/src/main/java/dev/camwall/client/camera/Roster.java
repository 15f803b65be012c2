package dev.camwall.client.camera;

import dev.camwall.config.model.CameraConfig;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** The running cameras, which follow the configuration. Wall thread, unless noted. */
public final class Roster {
    /** Makes cameras, and hears of their end. */
    public interface Equipment {
        Camera open(CameraConfig config);

        void onClosed(Camera camera);
    }

    private record Entry(CameraConfig config, Camera camera) {}

    private final Equipment equipment;
    private final List<CompletableFuture<Void>> leaving = new ArrayList<>();
    private Map<String, Entry> byName = Map.of();
    private volatile List<Camera> cameras = List.of();

    public Roster(Equipment equipment) {
        this.equipment = equipment;
    }

    /** A camera goes on undisturbed unless the way to its video has changed. */
    public void configure(List<CameraConfig> configs) {
        Set<CameraConfig> wanted = configs.stream().map(CameraConfig::bare).collect(Collectors.toSet());
        Map<String, Camera> kept = new HashMap<>();
        leaving.removeIf(CompletableFuture::isDone);
        byName.forEach((name, entry) -> {
            if (wanted.contains(entry.config.bare())) {
                kept.put(name, entry.camera);
            } else {
                leaving.add(entry.camera.close());
                equipment.onClosed(entry.camera);
            }
        });
        byName = new LinkedHashMap<>();
        configs.forEach(config -> byName.put(
                config.name(), new Entry(config, kept.computeIfAbsent(config.name(), name -> equipment.open(config)))));
        cameras = byName.values().stream().map(Entry::camera).toList();
    }

    /** In the configuration's order. Any thread. */
    public List<Camera> cameras() {
        return cameras;
    }

    public List<CameraStatus> statuses() {
        return cameras.stream().map(Camera::status).toList();
    }

    /** Of a name in the present configuration, like the next. */
    public Camera camera(String name) {
        return Objects.requireNonNull(byName.get(name)).camera;
    }

    public CameraConfig config(String name) {
        return Objects.requireNonNull(byName.get(name)).config;
    }

    /** Completes when every camera has been told and its decoders are freed, also one that was taken out just now. */
    public CompletableFuture<Void> close() {
        cameras.forEach(camera -> leaving.add(camera.close()));
        return CompletableFuture.allOf(leaving.toArray(CompletableFuture[]::new));
    }
}
