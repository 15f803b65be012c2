package dev.camwall.client.e2e.operator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Desktop;
import dev.camwall.client.e2e.rig.Guard;
import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class MonitorsIT {
    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void screens_monitorUnpluggedAndBack_getsItsWindowAgain() throws Exception {
        Files.writeString(rig.file("dummy.conf"), """
            Section "ServerFlags"
              Option "AutoAddDevices" "false"
              Option "AutoAddGPU" "false"
            EndSection
            Section "Device"
              Identifier "dummy"
              Driver "dummy"
              VideoRam 32768
            EndSection
            """);
        Child server = rig.start(
                Map.of(),
                List.of(
                        "/usr/lib/xorg/Xorg",
                        "-displayfd",
                        "1",
                        "-config",
                        "dummy.conf",
                        "-logfile",
                        "xorg.log",
                        "-nolisten",
                        "tcp",
                        "-noreset",
                        "-nocursor"));
        Map<String, String> display = Map.of("DISPLAY", ":" + server.awaitOutput("(?m)^(\\d+)\\n"));
        xrandr(display, "--newmode small 17 640 650 660 670 360 370 380 390");
        for (String output : List.of("DUMMY0", "DUMMY1")) {
            xrandr(display, "--addmode " + output + " small");
        }
        String both = "--output DUMMY0 --mode small --pos 0x0 --output DUMMY1 --mode small --pos 640x0";
        xrandr(display, both);
        rig.start(display, List.of("openbox", "--sm-disable", "--startup", "echo managing"))
                .awaitOutput("(?m)^(managing)$");
        Cards cards = Cards.start(rig, 3);
        Camwall wall = Camwall.run(
                rig,
                display,
                cards.file()
                        .with(
                                "layouts:",
                                "  - {name: A, grid: 2x1, tiles: [Card 0, Card 1]}",
                                "  - {name: B, grid: 2x1, tiles: [Card 2, Card 0]}",
                                "screens: [{monitor: 1, layout: A}, {monitor: DUMMY1, layout: B}]"));
        awaitRow(display, 0, 1, 2, 0);
        assertThat(cards.get(0).plays()).isOne();

        xrandr(display, "--output DUMMY1 --off");
        wall.awaitStates("live", "live", "idle");
        awaitRow(display, 0, 1);
        assertThat(wall.metrics().value("camwall_screen_connected", "screen=\"2\""))
                .isZero();

        xrandr(display, both);
        awaitRow(display, 0, 1, 2, 0);
        wall.awaitAllLive();
    }

    /** The dummy driver counts an output as plugged in only once it is probed. */
    private void xrandr(Map<String, String> display, String arguments) throws IOException {
        rig.run(display, ("xrandr " + arguments).split(" "));
        rig.run(display, "xrandr", "--query");
    }

    private void awaitRow(Map<String, String> display, int... cards) {
        Patience.eventually(() -> {
            rig.run(
                    display,
                    "ffmpeg",
                    "-nostdin",
                    "-y",
                    "-f",
                    "x11grab",
                    "-draw_mouse",
                    "0",
                    "-i",
                    display.get("DISPLAY"),
                    "-frames:v",
                    "1",
                    "screen.png");
            Pixels screen = Pixels.ofPng(Files.readAllBytes(rig.file("screen.png")));
            for (int i = 0; i < cards.length; i++) {
                screen.part((i + 0.1) / cards.length, 0.45, (i + 0.9) / cards.length, 0.55)
                        .assertColour(Cards.colour(cards[i]));
            }
        });
    }

    @Test
    void fullscreen_onWeston_fillsItsOutput() throws Exception {
        Desktop desktop = new Desktop(rig);
        Path sockets = Files.createDirectory(
                rig.file("run"), PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        Map<String, String> outer = new HashMap<>(desktop.environment());
        outer.put("XDG_RUNTIME_DIR", sockets.toString());
        rig.start(
                outer,
                List.of(
                        "weston",
                        "--backend=x11-backend.so",
                        "--use-pixman",
                        "--no-config",
                        "--socket=wall",
                        "--width=1024",
                        "--height=600"));
        Patience.eventually(() -> assertThat(sockets.resolve("wall")).exists());
        Cards cards = Cards.start(rig, 4);

        Camwall.run(
                rig,
                Map.of("XDG_RUNTIME_DIR", sockets.toString(), "WAYLAND_DISPLAY", "wall"),
                cards.file(),
                "--fullscreen");

        Patience.eventually(() -> cards.assertShownOn(desktop.screen()));
    }

    @Test
    void kiosk_askedToQuit_staysFullscreenAndKeepsTheScreenAwake() throws Exception {
        Guard guard = Guard.at(rig, Cards.start(rig, 4).file(), "--kiosk");
        guard.seesCards(0, 1, 2, 3);

        guard.press("ctrl+q", "F11");
        guard.desktop().run("wmctrl", "-i", "-c", guard.window());
        guard.press("Return");

        guard.seesCards(0);
        assertThat(guard.desktop().wall().size()).isEqualTo(Desktop.SIZE);
        AtomicLong idle = new AtomicLong();
        Patience.eventually(() -> {
            long now = Long.parseLong(guard.desktop().run("xprintidle").strip());
            assertThat(now).as("the idle time starts again with no input").isLessThan(idle.getAndSet(now));
        });
    }
}
