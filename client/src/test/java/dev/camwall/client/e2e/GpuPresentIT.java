package dev.camwall.client.e2e;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Desktop;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.simulator.server.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A GPU on an X server that cannot take its buffers. Under another name, Mesa's software driver passes for one. */
@Tag("slow")
class GpuPresentIT {
    private static final String FALLBACKS = "camwall_present_fallbacks_total";

    @RegisterExtension
    final Rig rig = new Rig();

    private Camwall open(Desktop desktop, WallFile file) throws IOException {
        Map<String, String> environment = new HashMap<>(desktop.environment());
        environment.put("force_gl_renderer", "FakeGPU");
        Camwall wall = Camwall.run(rig, environment, file, "--size", "480x270");
        wall.awaitAllLive();
        assertThat(wall.process().output()).contains("renderer shader on FakeGPU");
        return wall;
    }

    @Test
    void window_resizedAndThenWithNewCaptions_isAsItsSnapshot() throws Exception {
        Cards cards = Cards.start(rig, 4);
        Desktop desktop = new Desktop(rig);
        WallFile file = new WallFile().byDefault("activity: false");
        cards.cameras().forEach(camera -> file.camera(camera, "stale_after: 1s"));
        Camwall wall = open(desktop, file);
        eventually(() -> cards.assertShownOn(desktop.wall()));

        desktop.run("xdotool", "windowsize", desktop.wallWindowId(), "601", "333");
        eventually(() -> {
            Pixels window = desktop.wall();
            assertThat(window.size()).isEqualTo("601x333");
            cards.assertShownOn(window);
        });
        cards.cameras().forEach(camera -> camera.inject(Fault.STALL));
        wall.awaitStates("stale", "stale", "stale", "stale");

        eventually(() -> assertThat(desktop.wall()
                        .withoutMovingMark()
                        .sameAs(wall.snapshot().withoutMovingMark()))
                .as("the window is as its snapshot")
                .isTrue());
        assertThat(wall.metrics().value(FALLBACKS)).isZero();
        assertThat(Files.readAllLines(Path.of("/proc/" + desktop.serverPid() + "/maps")))
                .as("the server shares the memory of the present size, and no other")
                .filteredOn(line -> line.contains("camwall-tile"))
                .hasSize(1);
    }

    @Test
    void window_onAServerWithoutSharedMemory_isSwapped() throws Exception {
        Cards cards = Cards.start(rig, 2);
        Desktop desktop = new Desktop(rig, "-extension", "MIT-SHM");
        Camwall wall = open(desktop, cards.file());

        eventually(() -> cards.assertShownOn(desktop.wall()));
        assertThat(wall.metrics().value(FALLBACKS)).isOne();
    }
}
