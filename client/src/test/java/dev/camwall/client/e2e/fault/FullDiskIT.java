package dev.camwall.client.e2e.fault;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The history on a small file system of the test's own, which really fills up. */
@Tag("slow")
class FullDiskIT {
    @RegisterExtension
    final Rig rig = new Rig();

    private List<String> inside;

    private void mountDisk() throws IOException {
        Files.createDirectory(rig.file("disk"));
        String mount = "mount -t tmpfs -o size=32m tmpfs disk";
        assumeTrue(
                rig.start(Map.of(), List.of("sh", "-c", "unshare -rm " + mount)).exitStatus() == 0,
                "this system allows no mount namespace");
        Child owner = rig.start(Map.of(), List.of("unshare", "-rm", "sh", "-ec", mount + "; echo ready; exec cat"));
        owner.awaitOutput("(ready)");
        inside = List.of("nsenter", "--preserve-credentials", "-U", "-m", "-w", "-t", String.valueOf(owner.pid()));
    }

    private void shell(String script) throws IOException {
        rig.run(
                Map.of(),
                Stream.concat(inside.stream(), Stream.of("sh", "-c", script)).toArray(String[]::new));
    }

    private void fillDisk() throws IOException {
        shell("cat /dev/zero >>disk/filler; true");
    }

    private Camwall start() throws IOException {
        String file = new WallFile()
                .camera("Gate", "pattern:bars", "raw: {size: 64x36, fps: 1}")
                .camera("Yard", "pattern:bars", "raw: {size: 64x36, fps: 1}")
                .with("alarms: {chime: false}", "history: {file: disk/history.db}")
                .save(rig);
        Child wall = Camwall.command(
                rig, inside, Map.of(), "run", file, "--headless", "--size", "320x180", "--listen", "127.0.0.1:0");
        return new Camwall(wall, Integer.parseInt(wall.awaitOutput("Listening on http://127.0.0.1:(\\d+)\\s")));
    }

    /** Each is a row of its own, as the camera has no room for more alarms. */
    private static void storm(Camwall wall, int from, int count) throws Exception {
        for (int i = from; i < from + count; i++) {
            wall.json("POST", "/api/cameras/Yard/alarm", "{\"text\": \"" + i + "x".repeat(190) + "\"}");
        }
    }

    private static void stop(Camwall wall) {
        wall.process().terminate();
        assertThat(wall.process().exitStatus()).isZero();
    }

    @Test
    void alarm_answeredOnAFullDisk_staysAnswered_andWritingRecovers() throws Exception {
        mountDisk();
        Camwall wall = start();
        wall.json("POST", "/api/cameras/Gate/alarm", "{\"text\": \"Door\"}");
        shell("until [ \"$(stat -c %s disk/history.db.reserve)\" = 8388608 ]; do sleep 0.1; done");
        fillDisk();
        storm(wall, 0, 5000);
        wall.process().awaitOutput("(The history cannot be saved: No space left on device)");
        assertThat(wall.json("/api/history?camera=Yard&kind=alarm&limit=10000")).hasSize(5000);

        fillDisk();
        wall.json("DELETE", "/api/cameras/Gate/alarm", "");
        stop(wall);
        fillDisk();
        Camwall again = start();

        assertThat(again.json("/api/history?camera=Gate&kind=alarm").findValuesAsText("outcome"))
                .containsExactly("acknowledged");
        storm(again, 5000, 100);
        again.process().awaitOutput("(The history.*(No space left|nearly full))");
        shell("rm disk/filler");
        eventually(() -> assertThat(again.json("/api/history?kind=trouble&outcome=open&q=history"))
                .isEmpty());
        again.process().kill();
        again.process().exitStatus();

        assertThat(start().json("/api/history?kind=alarm&q=5099x")).hasSize(1);
    }
}
