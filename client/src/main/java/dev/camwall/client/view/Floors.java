package dev.camwall.client.view;

import dev.camwall.config.model.SiteMap;
import dev.camwall.media.presentation.GroundFile;
import dev.camwall.renderer.site.Ground;
import dev.camwall.renderer.site.Grounds;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;

/** The floors' drawings, which all screens share. Each is loaded when it is first shown. Wall thread, unless noted. */
public final class Floors implements AutoCloseable {
    private final Grounds loader = new Grounds();
    private final Map<GroundFile, Ground> open = new ConcurrentHashMap<>();
    private Map<String, GroundFile> drawings = Map.of();

    public void configure(SiteMap map) {
        drawings = map.floors().stream().collect(Collectors.toMap(SiteMap.Floor::name, SiteMap.Floor::drawing));
        forget(open.keySet().stream()
                .filter(drawing -> !drawings.containsValue(drawing))
                .toList());
    }

    /** Of a floor in the present configuration. It is borrowed. */
    public Ground groundOf(String floor) {
        return open.computeIfAbsent(Objects.requireNonNull(drawings.get(floor)), loader::open);
    }

    /** Loads every floor, and says why those that fail do. It blocks, and is for a program that shows no wall. */
    public static List<String> faultsOf(SiteMap map) {
        List<String> faults = new ArrayList<>();
        try (Floors floors = new Floors()) {
            floors.configure(map);
            for (SiteMap.Floor floor : map.floors()) {
                Ground ground = floors.groundOf(floor.name());
                Semaphore changes = new Semaphore(0);
                ground.addListener(changes::release);
                while (ground.state() instanceof Ground.Loading) {
                    changes.acquireUninterruptibly();
                }
                if (ground.state() instanceof Ground.Failed failed) {
                    faults.add("floor " + floor.name() + ": " + failed.message());
                }
                floors.forget(List.of(floor.drawing()));
            }
        }
        return faults;
    }

    /** All that the open floors are drawn from. The list grows while one loads. Any thread. */
    public List<Path> files() {
        return open.values().stream().flatMap(ground -> ground.files().stream()).toList();
    }

    /** Those whose files have changed. It asks the disk, so it is for a thread other than the wall's. */
    public List<GroundFile> outdated() {
        return open.entrySet().stream()
                .filter(each -> each.getValue().fileChanged())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** They are loaded again when they are next shown. */
    public void forget(List<GroundFile> gone) {
        gone.stream().map(open::remove).filter(Objects::nonNull).forEach(Ground::close);
    }

    @Override
    public void close() {
        forget(List.copyOf(open.keySet()));
        loader.close();
    }
}
