package dev.camwall.client.replay;

import dev.camwall.client.camera.Roster;
import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.camera.ring.Ring;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.media.archive.Archive;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Each camera's archive, following the configuration. Any thread, unless noted. */
public final class Archives {
    private record Entry(CameraConfig config, Ring ring, CameraArchive archive) {}

    private final Function<CameraConfig, Optional<Archive>> recorders;
    private final Player.Surroundings shared;
    private final Set<Player> players = ConcurrentHashMap.newKeySet();
    private volatile Map<String, Entry> byName = Map.of();

    public Archives(Function<CameraConfig, Optional<Archive>> recorders, Player.Surroundings shared) {
        this.recorders = recorders;
        this.shared = shared;
    }

    /** Wall thread, after the roster. A camera keeps its archive unless the way to its video or its recorder has changed. */
    public void configure(Roster roster) {
        Map<String, Entry> next = new HashMap<>();
        for (RunningCamera camera : roster.cameras()) {
            CameraConfig config = roster.config(camera.name());
            Entry old = byName.get(camera.name());
            boolean same = old != null && old.ring.equals(camera.ring()) && isSameRecorder(old.config, config);
            next.put(camera.name(), old != null && same ? old : open(config, camera.ring()));
        }
        byName = next;
    }

    private static boolean isSameRecorder(CameraConfig one, CameraConfig other) {
        return one.bare().equals(other.bare())
                && Objects.equals(one.archive(), other.archive())
                && (one.archive() == null || Objects.equals(one.onvif(), other.onvif()));
    }

    private Entry open(CameraConfig config, Ring ring) {
        RingArchive recent = new RingArchive(ring, shared.calendar());
        return new Entry(
                config, ring, new CameraArchive(recent, recorders.apply(config).orElse(null), shared.calendar()));
    }

    /** Of a name in the present configuration. A player whose archive is no longer this one is out of date. */
    public CameraArchive of(String camera) {
        return Objects.requireNonNull(byName.get(camera)).archive;
    }

    public Optional<CameraArchive> find(String camera) {
        return Optional.ofNullable(byName.get(camera)).map(Entry::archive);
    }

    /** The caller closes it. */
    public Player play(Archive archive, Playhead start, Runnable onChange) {
        Player player = new Player(archive, start, shared, onChange);
        players.add(player);
        var unused = player.released().thenRun(() -> players.remove(player));
        return player;
    }

    /** Completes once no player holds anything. The decode pool must work until then. */
    public CompletableFuture<Void> closePlayers() {
        players.forEach(Player::close);
        return CompletableFuture.allOf(players.stream().map(Player::released).toArray(CompletableFuture<?>[]::new));
    }
}
