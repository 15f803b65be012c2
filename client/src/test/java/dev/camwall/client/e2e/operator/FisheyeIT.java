package dev.camwall.client.e2e.operator;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Guard;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Quarters;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.renderer.overlay.Theme;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The fisheye sees {@link Quarters}: from the top and clockwise, the second, fourth, third and first. */
@Tag("slow")
class FisheyeIT {
    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void views_ofOneCamera_areAimedMaskedReplayedAndSaved() throws Exception {
        Quarters.encoded(rig, "quarters.mp4", 30, "-pix_fmt yuv420p -g 10");
        Files.createDirectory(rig.file("saved"));
        Guard guard = Guard.at(
                rig,
                new WallFile()
                        .camera(
                                "Hall",
                                "file:quarters.mp4",
                                "fisheye: {mount: ceiling}",
                                "masks: [[[0, 0], [0.5, 0], [0.5, 0.5], [0, 0.5]]]")
                        .with(
                                "evidence: {folder: saved}",
                                "layouts: [{name: A, grid: 2x2, tiles: [Hall, {camera: Hall, view: {pan: 45, tilt: 55, fov: 30}},",
                                "  {camera: Hall, view: {pan: 315, tilt: 55, fov: 30}}]}]"));
        guard.sees(window -> {
            window.tile(1, 4).middle().assertColour(Quarters.colour(1));
            assertThat(window.tile(2, 4).has(Quarters.colour(0))).isFalse();
        });

        guard.click(0.3, 0.35);
        guard.sees(window -> window.tile(1, 4).middle().assertColour(Quarters.colour(3)));

        guard.click(0.75, 0.2);
        guard.press("r");
        guard.sees(window -> {
            assertThat(window.tile(1, 4).has(Theme.REPLAY)).isTrue();
            window.aboveTimeline().tile(1, 4).middle().assertColour(Quarters.colour(3));
        });
        guard.press("s");
        eventually(() -> {
            try (Stream<Path> saved = Files.list(rig.file("saved"))) {
                List<Path> pictures =
                        saved.filter(file -> file.toString().endsWith(".png")).toList();
                assertThat(pictures).hasSize(1);
                Pixels.ofPng(Files.readAllBytes(pictures.get(0))).assertColour(Quarters.colour(3));
            }
        });
    }
}
