package dev.camwall.benchmark.scene;

import dev.camwall.simulator.model.AnimatedScene;
import dev.camwall.simulator.model.Atmosphere;
import dev.camwall.simulator.model.Vec;
import dev.camwall.simulator.paint.PerspectivePainter;
import dev.camwall.simulator.picture.YuvPicture;
import dev.camwall.simulator.scene.Shot;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** A backdrop that the simulator paints. It is deserted unless it is busy with the demo's people and vehicles. */
record Place(AnimatedScene scene, Atmosphere light, double panDegrees, boolean busy) implements Layer {
    static Place named(String name) {
        AnimatedScene scene = IntStream.range(0, 16)
                .mapToObj(camera -> Shot.forCamera(camera).scene())
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        return new Place(scene, scene.atmosphere(), 0, false);
    }

    Place in(Atmosphere other) {
        return new Place(scene, other, panDegrees, busy);
    }

    Place panned(double degrees) {
        return new Place(scene, light, degrees, busy);
    }

    Place withTraffic() {
        return new Place(scene, light, panDegrees, true);
    }

    @Override
    public Painter open(Path footageFolder) {
        Vec sight = scene.target().minus(scene.eye());
        double sin = Math.sin(Math.toRadians(panDegrees));
        double cos = Math.cos(Math.toRadians(panDegrees));
        Vec panned = new Vec(sight.x() * cos + sight.z() * sin, sight.y(), sight.z() * cos - sight.x() * sin);
        YuvPicture picture = new YuvPicture(WIDTH, HEIGHT);
        PerspectivePainter painter = new PerspectivePainter(
                new AnimatedScene(
                        scene.name(),
                        scene.seconds(),
                        light,
                        scene.eye(),
                        scene.eye().plus(panned, 1),
                        scene.fovDegrees(),
                        scene.set(),
                        busy ? scene.action() : (space, time) -> {}),
                false,
                picture);
        painter.paint(0);
        return (luma, seconds) -> {
            if (busy) {
                painter.paint(seconds / scene.seconds() % 1);
            }
            byte[] painted = picture.luma();
            for (int at = 0; at < PIXELS; at++) {
                luma[at] = painted[at] & 255;
            }
        };
    }
}
