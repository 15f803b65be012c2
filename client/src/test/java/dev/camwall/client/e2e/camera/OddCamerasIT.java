package dev.camwall.client.e2e.camera;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.camera.OddCamera.Habit;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Quarters;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class OddCamerasIT {
    @RegisterExtension
    final Rig rig = new Rig();

    @BeforeEach
    void encode() throws IOException {
        Quarters.encoded(
                rig, "clip.ts", 50, "-vf fps=25 -g 25 -bf 0 -c:v libx264 -qp 10 -preset ultrafast -pix_fmt yuv420p");
    }

    @Test
    void run_camerasWithOddHabits_showsEachOnOneConnectionAtItsFullRate() throws Exception {
        Map<Habit, OddCamera> cameras = new EnumMap<>(Habit.class);
        WallFile file = new WallFile();
        for (Habit habit : Habit.values()) {
            cameras.put(habit, rig.own(new OddCamera(rig, habit)));
            file.camera(habit.name(), cameras.get(habit).url());
        }
        Camwall wall = Camwall.run(rig, Map.of(), file, "--headless", "--size", "960x720");

        wall.awaitAllLive();

        for (Habit habit : Habit.values()) {
            int index = List.copyOf(cameras.keySet()).indexOf(habit);
            eventually(() -> {
                Quarters.assertShownOn(wall.snapshot().tile(index, cameras.size()));
                assertThat(wall.cameras().get(index).get("fps").asDouble())
                        .as("%s", habit)
                        .isGreaterThan(20);
            });
            assertThat(cameras.get(habit).connections()).as("%s", habit).isEqualTo(1);
        }
        assertThat(wall.metrics().ofCamera("camwall_stray_bytes_total", "STRAY_BYTES"))
                .isPositive();
        assertThat(wall.metrics().ofCamera("camwall_stray_bytes_total", "SRTP")).isZero();
    }

    @Test
    void probe_strayBytes_playsAndTellsOfThem() throws Exception {
        Child probe = Camwall.command(
                rig,
                Map.of(),
                "probe",
                rig.own(new OddCamera(rig, Habit.STRAY_BYTES)).url());
        assertThat(probe.exitStatus()).isZero();
        assertThat(probe.out()).contains("bytes that belong to no packet", "It plays.");
    }
}
