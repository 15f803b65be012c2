package dev.camwall.client.view;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.State;
import dev.camwall.config.model.SiteMap;
import dev.camwall.renderer.map.Marker;
import dev.camwall.renderer.map.SitePoint;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a floor shows of its cameras. */
public final class Markers {
    private Markers() {}

    public static List<Marker> of(
            List<SiteMap.Post> posts, List<CameraStatus> cameras, List<Alarm> alarms, @Nullable String selected) {
        Map<String, CameraStatus> states =
                cameras.stream().collect(Collectors.toMap(CameraStatus::name, camera -> camera));
        Set<String> alarmed = alarms.stream().map(Alarm::camera).collect(Collectors.toSet());
        return posts.stream()
                .map(post -> new Marker(
                        post.camera(),
                        new SitePoint(post.x(), post.y(), post.z()),
                        post.heading(),
                        post.tilt(),
                        post.fov(),
                        post.range(),
                        stateOf(Objects.requireNonNull(states.get(post.camera()))),
                        alarmed.contains(post.camera()),
                        post.camera().equals(selected)))
                .toList();
    }

    private static Marker.State stateOf(CameraStatus camera) {
        return switch (camera.countsAsDown() && !camera.state().isDown() ? State.STALE : camera.state()) {
            case LIVE -> Marker.State.LIVE;
            case CONNECTING -> Marker.State.CONNECTING;
            case STALE -> Marker.State.STALE;
            case OFFLINE, UNAUTHORIZED -> Marker.State.DOWN;
            case IDLE -> Marker.State.IDLE;
        };
    }
}
