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
import dev.camwall.client.e2e.rig.WallFile;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class MonitorsIT {
    @RegisterExtension
    final Rig rig = new Rig();

    private Map<String, String> startXorg() throws IOException {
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
        return Map.of("DISPLAY", ":" + server.awaitOutput("(?m)^(\\d+)\\n"));
    }

    private void startOpenbox(Map<String, String> display) throws IOException {
        rig.start(display, List.of("openbox", "--sm-disable", "--startup", "echo managing"))
                .awaitOutput("(?m)^(managing)$");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " Interlace"})
    void fullscreen_monitorHasAFasterMode_keepsItsOwn(String flags) throws Exception {
        Map<String, String> display = startXorg();
        xrandr(display, "--newmode slow 13.065 640 650 660 670 360 370 380 390" + flags);
        xrandr(display, "--newmode fast 31.356 640 650 660 670 360 370 380 390");
        xrandr(display, "--addmode DUMMY0 slow");
        xrandr(display, "--addmode DUMMY0 fast");
        xrandr(display, "--output DUMMY0 --mode slow");
        startOpenbox(display);

        Camwall.run(rig, display, Cards.start(rig, 1).file(), "--fullscreen");

        // Once as the window opens, and once after F11.
        for (int round = 0; round < 2; round++) {
            awaitWindow(display, "640x360");
            awaitRow(display, 0);
            assertThat(rig.run(display, "xrandr")).containsPattern("slow +\\S+\\*");
            rig.run(display, "xdotool", "key", "F11");
            awaitWindow(display, "512x288");
            rig.run(display, "xdotool", "key", "F11");
        }
    }

    private void awaitWindow(Map<String, String> display, String size) {
        Patience.eventually(() ->
                assertThat(rig.run(display, "xwininfo", "-name", "camwall")).contains("-geometry " + size));
    }

    @Test
    void screens_monitorUnpluggedAndBack_getsItsWindowAgain() throws Exception {
        Map<String, String> display = startXorg();
        xrandr(display, "--newmode small 17 640 650 660 670 360 370 380 390");
        for (String output : List.of("DUMMY0", "DUMMY1")) {
            xrandr(display, "--addmode " + output + " small");
        }
        String both = "--output DUMMY0 --mode small --pos 0x0 --output DUMMY1 --mode small --pos 640x0";
        xrandr(display, both);
        startOpenbox(display);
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

        xrandr(display, "--output DUMMY0 --off --output DUMMY1 --pos 0x0");
        wall.awaitStates("live", "idle", "live");
        awaitRow(display, 2, 0);
        xrandr(display, both);
        awaitRow(display, 0, 1, 2, 0);

        xrandr(display, "--output DUMMY0 --pos 640x0 --output DUMMY1 --pos 0x0");
        awaitRow(display, 2, 0, 0, 1);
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

    /** Returns what a program needs to open its windows there. */
    private Map<String, String> startWeston(Desktop desktop, String flags) throws IOException {
        Path sockets = Files.createDirectory(
                rig.file("run"), PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        Map<String, String> outer = new HashMap<>(desktop.environment());
        outer.put("XDG_RUNTIME_DIR", sockets.toString());
        String command = "weston --backend=x11-backend.so --use-pixman --no-config --socket=wall " + flags;
        rig.start(outer, List.of(command.split(" "))).awaitOutput("(launching) .*weston-desktop-shell");
        return Map.of("XDG_RUNTIME_DIR", sockets.toString(), "WAYLAND_DISPLAY", "wall");
    }

    @Test
    void fullscreen_onWeston_fillsItsOutput() throws Exception {
        Desktop desktop = new Desktop(rig);
        Map<String, String> wayland = startWeston(desktop, "--width=1024 --height=600");
        Cards cards = Cards.start(rig, 4);

        Camwall.run(rig, wayland, cards.file(), "--fullscreen");

        Patience.eventually(() -> cards.assertShownOn(desktop.screen()));
    }

    @Test
    void window_onWestonAtScale2_fitsAndPresentsNoMoreThanTheMonitorShows() throws Exception {
        Map<String, String> wayland = startWeston(new Desktop(rig), "--width=320 --height=180 --scale=2");
        WallFile file = new WallFile();
        for (int fps : new int[] {53, 57, 59, 60}) {
            file.camera("At " + fps, "pattern:bars", "raw: {size: 160x90, fps: " + fps + "}");
        }
        Camwall wall = Camwall.run(rig, wayland, file);
        Patience.eventually(() -> assertThat(wall.snapshot().size()).isEqualTo("512x288"));
        wall.awaitAllLive();

        long start = System.nanoTime();
        double before = wall.metrics().value("camwall_presents_total", "screen=\"1\"");
        wall.awaitFrames("At 60", 100);
        double presents = wall.metrics().value("camwall_presents_total", "screen=\"1\"") - before;

        // A slower machine presents less.
        assertThat(presents).isLessThan(60 * (System.nanoTime() - start) / 1e9 + 5);
    }

    @Test
    void f11_onWestonsSecondMonitor_fillsThatOne() throws Exception {
        Desktop desktop = new Desktop(rig);
        Map<String, String> wayland = startWeston(desktop, "--output-count=2 --width=512 --height=600");
        String second =
                desktop.run("xwininfo", "-root", "-tree").replaceFirst("(?s).*?(0x\\w+) \"[^\"]*screen1.*", "$1");
        desktop.run("xdotool", "windowmove", second, "512", "0", "windowfocus", second);
        // Weston opens a window on the monitor with the pointer.
        desktop.run("xdotool", "mousemove", "760", "300", "mousemove", "768", "300");
        Camwall wall = Camwall.run(rig, wayland, Cards.start(rig, 1).file(), "--size", "320x180");
        Patience.eventually(() -> assertThat(desktop.screen().part(0.5, 0, 1, 1).shareOf(Cards.colour(0)))
                .isGreaterThan(0.1));

        desktop.run("xdotool", "key", "F11");

        Patience.eventually(() -> assertThat(wall.snapshot().size()).isEqualTo("512x600"));
        Patience.eventually(() -> desktop.screen().part(0.52, 0.4, 0.98, 0.48).assertColour(Cards.colour(0)));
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
