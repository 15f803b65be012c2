package dev.camwall.client.camera;

import dev.camwall.client.camera.ring.Ring;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Scheme;
import dev.camwall.config.model.SourceGroup;
import dev.camwall.config.model.StreamUrl;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The running cameras, which follow the configuration. Wall thread, unless noted. */
public final class Roster {
    /** Makes cameras. One has no effect before its first update. */
    public interface Opener {
        /** The predecessor is the camera that has had the same URL until now, under this name or one that has gone. */
        RunningCamera open(CameraConfig config, @Nullable RunningCamera predecessor);
    }

    private record Entry(CameraConfig config, RunningCamera camera) {}

    private final Opener opener;
    private final List<CompletableFuture<Void>> leaving = new ArrayList<>();
    private Map<String, Entry> byName = Map.of();
    private Map<String, String> groups = Map.of();
    private volatile List<RunningCamera> cameras = List.of();

    public Roster(Opener opener) {
        this.opener = opener;
    }

    /** A camera goes on undisturbed unless the way to its video has changed. If one cannot be made, nothing changes. */
    public void configure(List<CameraConfig> configs) {
        Map<String, Entry> next = new LinkedHashMap<>();
        Map<String, String> earlierNames = new HashMap<>();
        renames(configs).forEach((from, to) -> earlierNames.put(to, from));
        for (CameraConfig config : configs) {
            Entry old = byName.get(earlierNames.getOrDefault(config.name(), config.name()));
            next.put(config.name(), new Entry(config, cameraFor(config, old)));
        }
        leaving.removeIf(CompletableFuture::isDone);
        Collection<Entry> before = byName.values();
        byName = next;
        groups = configs.stream()
                .filter(config -> config.group() != null)
                .collect(Collectors.toUnmodifiableMap(CameraConfig::name, CameraConfig::group));
        cameras = next.values().stream().map(Entry::camera).toList();
        for (SourceGroup group : SourceGroup.allOf(configs)) {
            group.cameras().forEach(config -> camera(config.name()).configureWatch(config, group.masks()));
        }
        Set<Ring> kept = cameras.stream().map(RunningCamera::ring).collect(Collectors.toSet());
        before.stream().filter(old -> !has(old.camera)).forEach(old -> leaving.add(old.camera.close()));
        before.stream()
                .map(old -> old.camera.ring())
                .filter(ring -> !kept.contains(ring))
                .forEach(Ring::close);
    }

    /** The present cameras' new names, by their old. A camera is renamed if its URL leaves its name for another. */
    public Map<String, String> renames(List<CameraConfig> configs) {
        Set<String> staying = configs.stream()
                .filter(config -> byName.containsKey(config.name())
                        && config(config.name()).url().equals(config.url()))
                .map(CameraConfig::name)
                .collect(Collectors.toSet());
        Map<StreamUrl, Queue<String>> gone = new HashMap<>();
        byName.values().stream()
                .map(Entry::config)
                .filter(old -> !staying.contains(old.name()))
                .forEach(old -> gone.computeIfAbsent(old.url(), any -> new ArrayDeque<>())
                        .add(old.name()));
        Map<String, String> renames = new LinkedHashMap<>();
        for (CameraConfig config : configs) {
            Queue<String> names = gone.get(config.url());
            // All pushed sources have one URL.
            if (names != null
                    && !names.isEmpty()
                    && !staying.contains(config.name())
                    && config.url().scheme() != Scheme.PUSHED) {
                renames.put(names.remove(), config.name());
            }
        }
        return renames;
    }

    /** The present cameras whose recent video would outlast that configuration. */
    public Set<String> keepingTheirRings(List<CameraConfig> configs) {
        Map<String, String> renames = renames(configs);
        Map<String, CameraConfig> next =
                configs.stream().collect(Collectors.toMap(CameraConfig::name, config -> config));
        return cameras.stream()
                .filter(camera -> Optional.ofNullable(next.get(renames.getOrDefault(camera.name(), camera.name())))
                        .filter(camera::passesRingTo)
                        .isPresent())
                .map(RunningCamera::name)
                .collect(Collectors.toSet());
    }

    private RunningCamera cameraFor(CameraConfig config, @Nullable Entry old) {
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

    /** By camera, of those that have one. */
    public Map<String, String> groups() {
        return groups;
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
        cameras.forEach(camera -> camera.ring().close());
        return CompletableFuture.allOf(leaving.toArray(CompletableFuture[]::new));
    }
}
