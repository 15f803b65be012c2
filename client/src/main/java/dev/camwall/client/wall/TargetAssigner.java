package dev.camwall.client.wall;

import dev.camwall.client.camera.CameraTarget;
import dev.camwall.client.camera.RunningCamera;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.screen.SceneOutput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Gives a screen's tiles their targets. A camera keeps one from scene to scene, and so its picture. */
final class TargetAssigner {
    /** A tile that needs a target. The views of a fisheye are {@code shared}: they have one between them. */
    record Want(RunningCamera camera, Rect bounds, boolean shared) {}

    private record Taken(CameraTarget own, Rect bounds) {}

    private final SceneOutput screen;
    private Map<RunningCamera, List<Taken>> taken = new HashMap<>();

    TargetAssigner(SceneOutput screen) {
        this.screen = screen;
    }

    /** Tiles that have not moved are served first, and then the others in order. */
    List<CameraTarget> assign(List<Want> wants) {
        Map<RunningCamera, List<Taken>> free = taken;
        taken = new HashMap<>();
        List<Optional<CameraTarget>> unmoved = wants.stream()
                .map(want -> take(free, want.camera, old -> !want.shared && old.bounds.equals(want.bounds)))
                .toList();
        List<CameraTarget> assigned = new ArrayList<>();
        for (Want want : wants) {
            List<Taken> others = taken.get(want.camera);
            if (want.shared && others != null) {
                assigned.add(others.get(0).own);
                continue;
            }
            CameraTarget own = unmoved.get(assigned.size())
                    .or(() -> take(free, want.camera, old -> true))
                    .orElseGet(() -> new CameraTarget(want.camera, screen::newTarget));
            taken.computeIfAbsent(want.camera, camera -> new ArrayList<>()).add(new Taken(own, want.bounds));
            assigned.add(own);
        }
        return assigned;
    }

    private static Optional<CameraTarget> take(
            Map<RunningCamera, List<Taken>> free, RunningCamera camera, Predicate<Taken> fits) {
        List<Taken> ofCamera = free.getOrDefault(camera, List.of());
        for (int i = 0; i < ofCamera.size(); i++) {
            if (fits.test(ofCamera.get(i))) {
                return Optional.of(ofCamera.remove(i).own);
            }
        }
        return Optional.empty();
    }
}
