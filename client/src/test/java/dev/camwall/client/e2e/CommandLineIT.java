package dev.camwall.client.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.renderer.overlay.Theme;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The commands that need a process of their own. None of them has a display. */
@Tag("slow")
class CommandLineIT {
    private static final String STATS =
            "\\d/\\d live, \\d+ reduced \\| frames/s: \\d+ received, \\d+ decoded, \\d+ presented \\| \\d+ dropped"
                    + " \\| mean ms: decode \\S+ upload \\S+ draw \\S+ present \\S+";

    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void demo_noDisplay_savesAPictureAndSaysHowToWatch() throws Exception {
        Child demo = Camwall.command(
                rig,
                Map.of(),
                "demo",
                "--cameras",
                "2",
                "--size",
                "640x180",
                "--duration",
                "10m",
                "--listen",
                "127.0.0.1:0");
        demo.awaitOutput("(2/2 live)");

        demo.terminate();

        assertThat(demo.exitStatus()).isZero();
        assertThat(demo.out()).containsPattern(STATS).contains("camwall-demo.png", "ssh -L 9464:127.0.0.1:9464 ");
        Pixels saved = Pixels.ofPng(Files.readAllBytes(rig.file("camwall-demo.png")));
        assertThat(saved.size()).isEqualTo("640x180");
        assertThat(saved.tile(0, 2).shareOf(Theme.PANEL)).isLessThan(0.5);
        assertThat(saved.tile(1, 2).shareOf(Theme.PANEL)).isLessThan(0.5);
        assertThat(saved.tile(0, 2).middle().sameAs(saved.tile(1, 2).middle())).isFalse();
    }

    @Test
    void run_statsAndScreenshot_printsLinesAndSavesTheWallAtExit() throws Exception {
        Cards cards = Cards.start(rig, 3);
        Child wall = Camwall.run(
                        rig,
                        Map.of(),
                        cards.file(),
                        "--headless",
                        "--size",
                        "501x333",
                        "--stats",
                        "--screenshot",
                        "the wall.png")
                .process();
        wall.awaitOutput("(3/3 live).* [1-9]\\d* presented");

        wall.terminate();

        assertThat(wall.exitStatus()).isZero();
        assertThat(wall.out().lines()).allSatisfy(line -> assertThat(line).containsPattern(STATS));
        Pixels saved = Pixels.ofPng(Files.readAllBytes(rig.file("the wall.png")));
        assertThat(saved.size()).isEqualTo("501x333");
        cards.assertShownOn(saved);
    }

    @Test
    void run_noDisplay_failsWithOneLine() throws Exception {
        Child run = Camwall.command(rig, Map.of(), "run", refusingUrl(), "--listen", "127.0.0.1:0");

        assertFailsWithOneLine(run, "--headless");
    }

    @Test
    void run_cudaWithNoGpu_failsWithOneLine() throws Exception {
        Child run = Camwall.command(
                rig,
                Map.of("CUDA_VISIBLE_DEVICES", ""),
                "run",
                refusingUrl(),
                "--headless",
                "--decoder",
                "cuda",
                "--listen",
                "127.0.0.1:0");

        assertFailsWithOneLine(run, "NVIDIA GPU");
    }

    @Test
    void run_decoderOfAnotherSystem_failsWithOneLine() throws Exception {
        assertFailsWithOneLine(
                Camwall.command(
                        rig,
                        Map.of(),
                        "run",
                        refusingUrl(),
                        "--headless",
                        "--decoder",
                        "d3d11va",
                        "--listen",
                        "127.0.0.1:0"),
                "needs Windows");
    }

    @Test
    void run_withTheSystemsLibva_bindsFfmpegToIt() throws Exception {
        Child run = Camwall.command(
                rig,
                Map.of("LD_DEBUG", "bindings", "LD_BIND_NOW", "1"),
                "run",
                refusingUrl(),
                "--headless",
                "--duration",
                "1ms",
                "--listen",
                "127.0.0.1:0");

        assertThat(run.exitStatus()).isZero();
        assertThat(run.err().lines().filter(line -> line.contains("libavutil") && line.contains("`vaInitialize'")))
                .singleElement()
                .asString()
                .containsPattern(" to (/usr)?/lib/");
    }

    @Test
    void run_chosenPortBusy_failsWithOneLine() throws Exception {
        String busy = "127.0.0.1:" + rig.silentPort();

        assertFailsWithOneLine(
                Camwall.command(rig, Map.of(), "run", refusingUrl(), "--headless", "--listen", busy),
                "cannot listen on " + busy);
    }

    @Test
    void run_defaultPortBusy_warnsAndRunsForItsDuration() throws Exception {
        try {
            rig.own(new ServerSocket())
                    .bind(new InetSocketAddress(ListenAddress.DEFAULT.host(), ListenAddress.DEFAULT.port()));
        } catch (IOException taken) {
            abort("Another program has port 9464, and may let go of it during the test");
        }

        Child run = Camwall.command(
                rig,
                Map.of(),
                "run",
                refusingUrl(),
                "--headless",
                "--size",
                "320x180",
                "--duration",
                "200ms",
                "--screenshot",
                "wall.png");

        assertThat(run.exitStatus()).isZero();
        assertThat(run.err()).containsPattern("WARN.*127.0.0.1:9464.*--listen").doesNotContain("Listening on");
        assertThat(Pixels.ofPng(Files.readAllBytes(rig.file("wall.png"))).size())
                .isEqualTo("320x180");
    }

    @Test
    void check_mistake_exitsTwoWithOneLine() throws Exception {
        Files.writeString(rig.file("wall.yaml"), "cameras:\n  - url: rtsp://door.example/\n    nmae: Door\n");

        Child check = Camwall.command(rig, Map.of(), "check", "wall.yaml");

        assertThat(check.exitStatus()).isEqualTo(2);
        assertThat(check.err().lines()).singleElement().asString().startsWith("wall.yaml:3:");
    }

    private String refusingUrl() throws IOException {
        return "rtsp://127.0.0.1:" + rig.refusingPort() + "/";
    }

    private static void assertFailsWithOneLine(Child command, String words) throws IOException {
        assertThat(command.exitStatus()).isOne();
        assertThat(command.output().lines())
                .singleElement()
                .asString()
                .startsWith("camwall: ")
                .contains(words);
    }
}
