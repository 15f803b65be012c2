package dev.camwall.client.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Desktop;
import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a wall with nobody beside it relies on: its log file, its messages to systemd, and the units. */
@Tag("slow")
class UnattendedIT {
    private static final Path UNITS = Path.of("../packaging/systemd");
    private static final String NOTIFY_SOCKET = """
            import socket
            inbox = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
            inbox.bind("notify")
            print("bound", flush=True)
            while True:
                print(inbox.recv(4096).decode(), flush=True)
            """;

    /** Runs its arguments with a full pipe for standard error, whose other end is open and never read. */
    private static final String FULL_PIPE = """
            import fcntl, os, sys
            unread, errors = os.pipe()
            os.write(errors, bytes(fcntl.fcntl(errors, fcntl.F_GETPIPE_SZ)))
            os.set_inheritable(unread, True)
            os.dup2(errors, 2)
            os.execv(sys.argv[1], sys.argv[1:])
            """;

    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void run_asAService_reportsToItsManagerAndLogsNoSecret() throws Exception {
        Child manager = rig.start(Map.of(), List.of("python3", "-c", NOTIFY_SOCKET));
        manager.awaitOutput("(bound)");
        Files.writeString(rig.file("secret"), "hunter2\n");
        Files.writeString(rig.file("wall.yaml"), """
                http: {listen: '127.0.0.1:0', token_file: secret}
                cameras:
                  - {name: Hof Süd, url: 'rtsp://guard:hunter2@127.0.0.1:%d/?key=hunter2'}
                """.formatted(rig.refusingPort()));
        Child wall = Camwall.command(
                rig,
                Map.of("NOTIFY_SOCKET", rig.file("notify").toString(), "WATCHDOG_USEC", "200000"),
                "run wall.yaml --headless --size 320x180 --log-file wall.log".split(" "));

        manager.awaitOutput("^bound\nREADY=1\n(WATCHDOG=1\n){3}");
        wall.awaitOutput("(Hof Süd)");
        wall.terminate();

        assertThat(wall.exitStatus()).isZero();
        String log = Files.readString(rig.file("wall.log"));
        assertThat(log).contains("Listening on", "Hof Süd").doesNotContain("hunter2");
        assertThat(wall.err()).endsWith(log);
    }

    @Test
    void run_wrongFile_leavesItsMistakeInTheLogFile() throws Exception {
        Files.writeString(rig.file("wall.yaml"), "camras: []\n");

        Child wall = Camwall.command(rig, Map.of(), "run", "wall.yaml", "--log-file", "wall.log");

        assertThat(wall.exitStatus()).isEqualTo(2);
        assertThat(rig.file("wall.log")).content().containsPattern("(?s)^\\d{4}-.*\nwall.yaml:1: .*camras");
    }

    @Test
    void run_withAFullPipeForErrors_startsLogsToItsFileAndExits() throws Exception {
        Files.writeString(
                rig.file("wall.yaml"), "cameras: [{url: 'rtsp://127.0.0.1:%d/'}]".formatted(rig.refusingPort()));
        List<String> command = new ArrayList<>(List.of(
                "python3",
                "-c",
                FULL_PIPE,
                Path.of("target/camwall/bin/camwall").toAbsolutePath().toString()));
        command.addAll(
                List.of("run wall.yaml --headless --size 320x180 --listen 127.0.0.1:0 --log-file wall.log".split(" ")));
        Child wall = rig.start(Map.of("XDG_STATE_HOME", rig.file("state").toString()), command);

        Patience.eventually(() -> assertThat(rig.file("wall.log")).content().contains("Listening on", " is down"));
        wall.terminate();

        assertThat(wall.exitStatus()).isZero();
    }

    @Test
    void kiosk_onThePackagedWeston_fillsEachOfTwoMonitors() throws Exception {
        Desktop desktop = new Desktop(rig);
        Path sockets = Files.createDirectory(
                rig.file("run"), PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        Map<String, String> outer = new HashMap<>(desktop.environment());
        outer.put("XDG_RUNTIME_DIR", sockets.toString());
        Files.copy(UNITS.resolve("weston.ini"), rig.file("weston.ini"));
        List<String> weston = new ArrayList<>(List.of(
                "weston --backend=x11-backend.so --use-pixman --output-count=2 --width=512 --height=600 --socket=wall"
                        .split(" ")));
        weston.add("--config=" + rig.file("weston.ini"));
        rig.start(outer, weston).awaitOutput("(launching) .*weston-desktop-shell");
        String second = desktop.run("xwininfo", "-root", "-tree")
                .lines()
                .filter(window -> window.contains("screen1"))
                .findFirst()
                .orElseThrow();
        desktop.run("xdotool", "windowmove", second.strip().split(" ")[0], "512", "0");
        WallFile file = Cards.start(rig, 2)
                .file()
                .with(
                        "layouts: [{name: A, grid: 1x1, tiles: [Card 0]}, {name: B, grid: 1x1, tiles: [Card 1]}]",
                        "screens: [{monitor: 1, layout: A}, {monitor: 2, layout: B}]");

        Camwall.run(rig, Map.of("WAYLAND_DISPLAY", sockets.resolve("wall").toString()), file, "--kiosk");

        Patience.eventually(() -> {
            desktop.screen().part(0.05, 0.4, 0.45, 0.6).assertColour(Cards.colour(0));
            desktop.screen().part(0.55, 0.4, 0.95, 0.6).assertColour(Cards.colour(1));
        });
    }

    /** It exits with 0 after an unknown key or a wrong value, so it must also say nothing of these units. */
    @Test
    void units_all_passSystemdAnalyze() throws Exception {
        List<String> command = new ArrayList<>(List.of("systemd-analyze", "verify"));
        for (String name : List.of("camwall.service", "camwall-display.service", "camwall-headless.service")) {
            String unit = Files.readString(UNITS.resolve(name)).replace("/usr/bin/camwall ", "/bin/true ");
            command.add(Files.writeString(rig.file(name), unit).toString());
        }

        Child verify = rig.start(Map.of(), command);

        assertThat(verify.exitStatus()).as(verify.output()).isZero();
        assertThat(verify.output()).doesNotContain(".service:", "camwall");
    }

    @Test
    void headlessUnit_besideTheKiosks_differsOnlyInItsScreen() throws Exception {
        assertThat(serviceOf("camwall-headless.service"))
                .isEqualTo(serviceOf("camwall.service")
                        .replace("--kiosk", "--headless")
                        .replaceFirst("Environment=WAYLAND_DISPLAY=.*\n", ""));
    }

    private static String serviceOf(String name) throws Exception {
        String unit = Files.readString(UNITS.resolve(name));
        return unit.substring(unit.indexOf("[Service]"));
    }
}
