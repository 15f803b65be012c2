package dev.camwall.client.view;

import dev.camwall.client.command.Refusal;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.SiteMap;
import dev.camwall.config.model.SiteMap.Standing;
import dev.camwall.config.model.WallConfig;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Where the cameras stand: as the file says, or as the operator has moved them since. It never changes. */
public final class CameraPositions {
    public static final CameraPositions NONE = new CameraPositions(SiteMap.NONE, Map.of(), Map.of(), Map.of());

    private final SiteMap site;
    private final List<String> floors;
    private final Map<String, CameraConfig> cameras;
    private final Map<String, Standing> filed;
    private final Map<String, Standing> moved;

    private CameraPositions(
            SiteMap site, Map<String, CameraConfig> cameras, Map<String, Standing> filed, Map<String, Standing> moved) {
        this.site = site;
        floors = site.floors().stream().map(SiteMap.Floor::name).toList();
        this.cameras = cameras;
        this.filed = filed;
        this.moved = moved;
    }

    /** A move lasts until the file says something new of that camera. */
    public CameraPositions configured(WallConfig wall) {
        CameraPositions next = new CameraPositions(
                wall.map(),
                wall.cameras().stream().collect(Collectors.toMap(CameraConfig::name, camera -> camera)),
                new LinkedHashMap<>(),
                new LinkedHashMap<>(moved));
        for (SiteMap.Floor floor : wall.map().floors()) {
            floor.posts().forEach(post -> next.filed.put(post.camera(), new Standing(floor.name(), post)));
        }
        next.moved
                .entrySet()
                .removeIf(move -> !next.floors.contains(move.getValue().floor())
                        || !next.cameras.containsKey(move.getKey())
                        || !Objects.equals(filed.get(move.getKey()), next.filed.get(move.getKey())));
        return next;
    }

    /** Throws a {@link Refusal} if a reload has taken the floor or the camera away. */
    public CameraPositions with(String floor, SiteMap.Post post) {
        if (!floors.contains(floor) || !cameras.containsKey(post.camera())) {
            throw Refusal.unknown(floors.contains(floor) ? "camera" : "floor");
        }
        Map<String, Standing> more = new LinkedHashMap<>(moved);
        more.put(post.camera(), new Standing(floor, post));
        return new CameraPositions(site, cameras, filed, more);
    }

    public CameraPositions asFiled() {
        return new CameraPositions(site, cameras, filed, Map.of());
    }

    /** Those that the file does not have yet. */
    public List<Standing> moves() {
        return List.copyOf(moved.values());
    }

    /** Without these moves, which the file has now. A camera that has been moved again since stays moved. */
    public CameraPositions without(List<Standing> saved) {
        Map<String, Standing> left = new LinkedHashMap<>(moved);
        left.values().removeAll(saved);
        return new CameraPositions(site, cameras, filed, left);
    }

    public Optional<Standing> filedOf(String camera) {
        return Optional.ofNullable(filed.get(camera));
    }

    /** As the file has it. */
    public SiteMap site() {
        return site;
    }

    public List<String> floors() {
        return floors;
    }

    public List<SiteMap.Post> on(String floor) {
        return all().values().stream()
                .filter(standing -> standing.floor().equals(floor))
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
