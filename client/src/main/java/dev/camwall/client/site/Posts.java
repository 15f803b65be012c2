package dev.camwall.client.site;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.SiteMap;
import dev.camwall.config.model.WallConfig;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Where the cameras stand: as the file says, or as the operator has moved them since. Wall thread. */
public final class Posts {
    private record Standing(String floor, SiteMap.Post post) {}

    private List<String> floors = List.of();
    private Map<String, CameraConfig> cameras = Map.of();
    private Map<String, Standing> filed = Map.of();
    private final Map<String, Standing> moved = new LinkedHashMap<>();

    /** A move lasts until the file says something new of that camera, so moves can be pasted one at a time. */
    public void configure(WallConfig wall) {
        Map<String, Standing> before = filed;
        floors = wall.map().floors().stream().map(SiteMap.Floor::name).toList();
        cameras = wall.cameras().stream().collect(Collectors.toMap(CameraConfig::name, camera -> camera));
        filed = new LinkedHashMap<>();
        for (SiteMap.Floor floor : wall.map().floors()) {
            floor.posts().forEach(post -> filed.put(post.camera(), new Standing(floor.name(), post)));
        }
        moved.entrySet()
                .removeIf(move -> !isKnown(move.getValue())
                        || !Objects.equals(before.get(move.getKey()), filed.get(move.getKey())));
    }

    private boolean isKnown(Standing standing) {
        return floors.contains(standing.floor) && cameras.containsKey(standing.post.camera());
    }

    /** It does nothing if a reload has taken the floor or the camera away. */
    public void place(String floor, SiteMap.Post post) {
        Standing standing = new Standing(floor, post);
        if (isKnown(standing)) {
            moved.put(post.camera(), standing);
        }
    }

    public void reset() {
        moved.clear();
    }

    public List<String> floors() {
        return floors;
    }

    public List<SiteMap.Post> on(String floor) {
        return all().values().stream()
                .filter(standing -> standing.floor.equals(floor))
                .map(Standing::post)
                .toList();
    }

    public Optional<String> floorOf(String camera) {
        return standingOf(camera).map(Standing::floor);
    }

    public Optional<SiteMap.Post> of(String camera) {
        return standingOf(camera).map(Standing::post);
    }

    /** Its present post if it has one, or else a usual one. */
    public Optional<SiteMap.Post> ofAnyOrUsual(String camera, double floorHeight) {
        return of(camera)
                .or(() -> Optional.ofNullable(cameras.get(camera))
                        .map(known -> SiteMap.Post.of(known, 0, 0, floorHeight + SiteMap.Post.USUAL_HEIGHT)));
    }

    private Optional<Standing> standingOf(String camera) {
        return Optional.ofNullable(moved.getOrDefault(camera, filed.get(camera)));
    }

    private Map<String, Standing> all() {
        Map<String, Standing> all = new LinkedHashMap<>(filed);
        all.putAll(moved);
        return all;
    }
}
