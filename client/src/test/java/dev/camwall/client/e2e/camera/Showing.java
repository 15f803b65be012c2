package dev.camwall.client.e2e.camera;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Quarters;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.util.List;
import java.util.Map;

/** A headless wall of cameras that all show the quarters. */
final class Showing {
    private Showing() {}

    /** Returns once every tile is live, right and moving on. */
    static Camwall allRight(Rig rig, WallFile file) throws Exception {
        Camwall wall = Camwall.run(rig, Map.of(), file, "--headless", "--size", "1600x960");
        List<String> names = wall.cameras().findValuesAsText("name");
        eventually(() -> assertThat(wall.cameras())
                .allMatch(camera -> camera.get("state").asText().equals("live")));
        for (String name : names) {
            wall.awaitFrames(name, 2);
        }
        eventually(() -> {
            Pixels pixels = wall.snapshot();
            for (int i = 0; i < names.size(); i++) {
                Pixels tile = pixels.tile(i, names.size());
                assertThatCode(() -> Quarters.assertShownOn(tile))
                        .as(names.get(i))
                        .doesNotThrowAnyException();
            }
        });
        // The quarters never move, so after 10 s they rightly count as frozen.
        assertThat(wall.process().err().replace("is down: picture not changing", ""))
                .as("no fall-back and no outage")
                .doesNotContain("; trying", "is down");
        return wall;
    }
}
