package dev.camwall.client.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.client.Walls;
import dev.camwall.config.model.SiteMap;
import org.junit.jupiter.api.Test;

class CameraPositionsTest {
    private CameraPositions positions = CameraPositions.NONE;

    private void configure(String ground) {
        positions = positions.configured(Walls.load("""
            cameras: [{name: "Cam {n}", url: "rtsp://nvr.example/{n}", channels: 1-3}]
            map: {floors: [{name: Ground, file: g.png, cameras: [%s]}, {name: Roof, file: r.png}]}
            """.formatted(ground)));
    }

    private void move(String camera, String floor, double x) {
        positions = positions.with(
                floor, positions.ofAnyOrUsual(camera, 0).orElseThrow().at(x, 0, 2));
    }

    @Test
    void moves_ofWhichOneIsPasted_areKeptOrFollowTheFile() {
        configure("{camera: Cam 1, at: [1, 0]}, {camera: Cam 2, at: [2, 0]}");
        move("Cam 1", "Ground", 10.004);
        move("Cam 2", "Ground", 20);
        move("Cam 3", "Ground", 30);

        configure("{camera: Cam 1, at: [10, 0]}, {camera: Cam 2, at: [2, 0]}");
        assertThat(positions.on("Ground")).extracting(SiteMap.Post::x).containsExactly(10.0, 20.0, 30.0);

        positions = positions.asFiled();
        assertThat(positions.on("Ground")).extracting(SiteMap.Post::x).containsExactly(10.0, 2.0);
    }

    @Test
    void place_onAnotherFloor_takesTheCameraOffItsOwnAndKeepsItsHeading() {
        configure("{camera: Cam 1, at: [1, 0], heading: 45}");

        move("Cam 1", "Roof", 5);

        assertThat(positions.on("Ground")).isEmpty();
        assertThat(positions.on("Roof")).extracting(SiteMap.Post::heading).containsExactly(45.0);
    }

    @Test
    void place_ofWhatAReloadHasTakenAway_isRefused() {
        configure("");

        assertThatThrownBy(() -> move("Cam 1", "Cellar", 5)).hasMessage("no floor has that name");
        assertThatThrownBy(() -> positions.with("Ground", new SiteMap.Post("Gone", 0, 0, 0, 0, 0, 70, 10)))
                .hasMessage("no camera has that name");
    }
}
