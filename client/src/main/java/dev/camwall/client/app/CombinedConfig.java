package dev.camwall.client.app;

import dev.camwall.client.camera.source.PushedSources;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.wall.Wall;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.SiteMap;
import dev.camwall.config.model.WallConfig;
import dev.camwall.decoder.raw.PushedSource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * Gives the wall its configuration, followed by the cameras that a program has added, which so outlast a reload. Any
 * thread. Each future completes when the wall has the change.
 */
public final class CombinedConfig {
    /** A camera that waits for frames. */
    public record Pushed(PushedSource source, CompletableFuture<Void> applied) {}

    private final Wall wall;
    private final PushedSources pushed;
    private final Map<String, CameraConfig> added = new LinkedHashMap<>();
    private WallConfig filed;
    private HeldMasks held = HeldMasks.NONE;

    CombinedConfig(WallConfig first, Wall wall, PushedSources pushed) {
        filed = first;
        this.wall = wall;
        this.pushed = pushed;
    }

    /** Throws a {@link Refusal}, like the next two. */
    public synchronized CompletableFuture<Void> add(CameraConfig camera) {
        admit(camera);
        return wall.configure(whole());
    }

    public synchronized Pushed addPushed(CameraConfig camera) {
        admit(camera);
        return new Pushed(pushed.add(camera.name()), wall.configure(whole()));
    }

    /** The name is spelt as the wall has it. */
    public synchronized CompletableFuture<Void> remove(String camera) {
        if (added.remove(camera) == null) {
            throw Refusal.impossible("only a camera that the program has added can be removed");
        }
        pushed.remove(camera);
        return wall.configure(whole());
    }

    synchronized SiteMap map() {
        return filed.map();
    }

    private void admit(CameraConfig camera) {
        List<CameraConfig> present = whole().cameras();
        if (present.stream().anyMatch(other -> other.name().equals(camera.name()))) {
            throw Refusal.impossible("another camera has that name");
        }
        if (present.size() >= WallConfig.MAX_CAMERAS) {
            throw Refusal.impossible("a wall has at most " + WallConfig.MAX_CAMERAS + " cameras");
        }
        added.put(camera.name(), camera);
    }

    /** No mask is lifted unless the file is {@code settled}, since it may be half-written. */
    synchronized CompletableFuture<Void> reload(WallConfig next, boolean settled, String warning, Executor reloadThread)
            throws ConfigException {
        if (next.cameras().stream().map(CameraConfig::name).anyMatch(added::containsKey)) {
            throw new ConfigException("a camera in the file has the name of one that the program has added");
        }
        WallConfig before = filed;
        HeldMasks heldBefore = held;
        held = settled ? HeldMasks.NONE : held.plus(whole());
        filed = next;
        return wall.reload(whole(), warning)
                .whenCompleteAsync(
                        (applied, failure) -> {
                            if (failure != null) {
                                takeBack(next, before, heldBefore);
                            }
                        },
                        reloadThread);
    }

    /** What the file said when it was last taken. */
    synchronized WallConfig filed() {
        return filed;
    }

    /** As the wall has them, with the masks that are held. */
    synchronized List<CameraConfig> cameras() {
        return whole().cameras();
    }

    /** Whether masks of earlier readings wait for the file to settle. */
    synchronized boolean holdsMasks() {
        return !held.equals(HeldMasks.NONE);
    }

    private synchronized void takeBack(WallConfig refused, WallConfig before, HeldMasks heldBefore) {
        if (filed.equals(refused)) {
            filed = before;
            held = heldBefore;
        }
    }

    private WallConfig whole() {
        return held.over(filed.plus(List.copyOf(added.values())));
    }
}
