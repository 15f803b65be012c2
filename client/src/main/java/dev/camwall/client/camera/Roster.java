package dev.camwall.client.camera;

import dev.camwall.config.model.CameraConfig;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The running cameras, which follow the configuration. Wall thread, unless noted. */
public final class Roster {
    /** Makes cameras. One has no effect before its first update. */
    public interface Opener {
        /** The predecessor is the camera that has had the same name and URL until now. */
        RunningCamera open(CameraConfig config, @Nullable RunningCamera predecessor);
    }

    private record Entry(CameraConfig config, RunningCamera camera) {}

    private final Opener opener;
    private final List<CompletableFuture<Void>> leaving = new ArrayList<>();
    private Map<String, Entry> byName = Map.of();
    private volatile List<RunningCamera> cameras = List.of();

    public Roster(Opener opener) {
        this.opener = opener;
    }

    /** A camera goes on undisturbed unless the way to its video has changed. If one cannot be made, nothing changes. */
    public void configure(List<CameraConfig> configs) {
        Map<String, Entry> next = new LinkedHashMap<>();
        configs.forEach(config -> next.put(config.name(), new Entry(config, cameraFor(config))));
        leaving.removeIf(CompletableFuture::isDone);
        Collection<Entry> before = byName.values();
        byName = next;
        cameras = next.values().stream().map(Entry::camera).toList();
        before.stream().filter(old -> !has(old.camera)).forEach(old -> leaving.add(old.camera.close()));
    }

    private RunningCamera cameraFor(CameraConfig config) {
        Entry old = byName.get(config.name());
        if (old != null && old.config.bare().equals(config.bare())) {
            return old.camera;
        }
        return opener.open(config, old != null && old.config.url().equals(config.url()) ? old.camera : null);
    }

    /** False for one that a reload has removed or replaced. */
    public boolean has(RunningCamera camera) {
        Entry present = byName.get(camera.name());
        return present != null && present.camera == camera;
    }

    /** In the configuration's order. Any thread. */
    public List<RunningCamera> cameras() {
        return cameras;
    }

    public List<CameraStatus> statuses() {
        return cameras.stream().map(RunningCamera::status).toList();
    }

    public Optional<RunningCamera> find(String name) {
        return Optional.ofNullable(byName.get(name)).map(Entry::camera);
    }

    /** Of a name in the present configuration, like the next. */
    public RunningCamera camera(String name) {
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
