package dev.camwall.client.e2e.fault;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.ThreadReference;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Debugger;
import dev.camwall.client.e2e.rig.Desktop;
import dev.camwall.client.e2e.rig.Mosquitto;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.client.e2e.story.Stories;
import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Halts each of a wall's long-lived threads in turn. Its cameras never go stale by age, so only the halt can end "live". */
@Tag("slow")
class HaltedThreadsIT {
    /** What is promised. The wait can only be longer on a busy machine, so nothing is timed. */
    private static final Duration PROMISE = Duration.ofSeconds(3);

    private static final List<String> VITAL =
            List.of("camwall-wall", "camwall-render", "camwall-net", "camwall-decode");
    private static final List<String> OF_ONE_CAMERA = List.of("camwall-demux", "camwall-raw");
    /** With the words that the screens and the log then have. */
    private static final Map<String, String> OTHERS = Map.ofEntries(
            Map.entry("main", "Keys and mouse do not work"),
            Map.entry("camwall-onvif", "ONVIF events and steering do not work"),
            Map.entry("camwall-sound", "The chime and sound do not play"),
            Map.entry("camwall-mqtt", "No connection to the MQTT broker"),
            Map.entry("camwall-store", "The history is not being saved"),
            Map.entry("camwall-reload", "Changes to the file are not being read"),
            Map.entry("camwall-watchdog", "The watchdog has stopped"),
            Map.entry("camwall-log", "The log is not being written"),
            Map.entry("camwall-snapshot", "Pictures over HTTP are not served"));
    /** They would keep the test itself from reading the others' troubles. */
    private static final List<String> OF_HTTP = List.of("camwall-http", "camwall-reply");
    /** These end soon after their work. A look-up that does not end is its camera's fault, by a time-out. */
    private static final List<String> SHORT_LIVED =
            List.of("camwall-dns", "camwall-evidence", "camwall-evidence-upkeep", "camwall-search", "camwall-scan");

    @RegisterExtension
    final Rig rig = new Rig();

    private Mosquitto broker;
    private Camwall wall;
    private Debugger debugger;

    private void start(Map<String, String> environment, String... flags) throws Exception {
        Cards cards = Cards.start(rig, 1);
        broker = new Mosquitto(rig);
        rig.run(
                Map.of(),
                "ffmpeg",
                "-v",
                "error",
                "-f",
                "lavfi",
                "-i",
                "testsrc=s=64x36:r=10:d=1",
                "-pix_fmt",
                "yuv420p",
                "clip.mp4");
        WallFile file = new WallFile()
                .camera(cards.get(0), "onvif: 'onvif://127.0.0.1:" + rig.refusingPort() + "'", "events: []")
                .camera("File", "file:clip.mp4", Stories.USUAL)
                .camera("Bars", "pattern:bars", "raw: {size: 64x36, fps: 10}", Stories.USUAL)
                .with("screens: [{}, {}]", "mqtt: {url: 'mqtt://127.0.0.1:" + broker.port() + "', wall: a}");
        Map<String, String> variables = new HashMap<>(environment);
        variables.putAll(Debugger.ENVIRONMENT);
        wall = Camwall.run(rig, variables, file, flags);
        debugger = new Debugger(rig, wall);
        wall.awaitAllLive();
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void thread_thatPicturesNeed_whenHalted_leavesNothingLiveAndBlamesNoCamera() throws Exception {
        start(Map.of(), "--headless", "--size", "640x360");
        for (String name : VITAL) {
            eventually(() -> assertThat(wall.snapshot().has(Pixels.LIVE)).isTrue());
            eventually(() -> assertThat(broker.retained("camwall/walls/a/cameras/+/state"))
                    .hasSize(3)
                    .allMatch(state -> state.contains("\"live\"")));
            List<ThreadReference> threads = debugger.threads(name);
            // The first screen must be left to say so.
            Runnable resume = debugger.halt(name.equals("camwall-render") ? threads.subList(1, 2) : threads);

            Thread.sleep(PROMISE.toMillis());

            assertThat(wall.states()).as(name).containsOnly("stale");
            assertThat(wall.metrics().text())
                    .as(name)
                    .doesNotContainPattern("camwall_camera_up\\{.*} 1")
                    .contains("camwall_camera_up");
            assertThat(wall.health()).as(name).isEqualTo(503);
            Pixels screen = wall.snapshot();
            assertThat(screen.has(Pixels.LIVE)).as("%s: a green dot", name).isFalse();
            assertThat(screen.part(0, 0.95, 1, 1).shareOf(Pixels.WARNING))
                    .as("%s: the band", name)
                    .isGreaterThan(0.5);
            eventually(() -> assertThat(broker.retained("camwall/walls/a/cameras/+/state"))
                    .hasSize(3)
                    .allMatch(state -> state.contains("wall stopped")));
            resume.run();
            wall.awaitAllLive();
        }
        eventually(() -> assertThat(wall.json("/api/history").findValuesAsText("kind"))
                .hasSizeGreaterThanOrEqualTo(VITAL.size())
                .containsOnly("gap"));
        assertThat(wall.process().err()).doesNotContain(" is down");

        for (String name : OF_ONE_CAMERA) {
            Runnable resume = debugger.halt(debugger.threads(name));
            Thread.sleep(PROMISE.toMillis());
            int tile = 1 + OF_ONE_CAMERA.indexOf(name);
            assertThat(wall.states().get(tile)).as(name).isNotEqualTo("live");
            assertThat(wall.snapshot().tile(tile, 3).has(Pixels.LIVE)).as(name).isFalse();
            resume.run();
        }
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void anyOtherThread_whenHalted_isNamedOnTheScreenWhileThePicturesGoOn() throws Exception {
        Desktop desktop = new Desktop(rig);
        start(desktop.environment(), "--size", "640x360");
        Child events = rig.start(
                Map.of("no_proxy", "*"), List.of("curl", "-sN", "http://127.0.0.1:" + wall.port() + "/api/events"));
        wall.snapshot();
        wall.json("POST", "/api/cameras/File/alarm", "");
        eventually(() -> assertThat(debugger.threadNames()).containsAll(OTHERS.keySet()));
        assertThat(debugger.threadNames())
                .as("each thread has a place in this test")
                .isSubsetOf(Stream.of(VITAL, OF_ONE_CAMERA, OTHERS.keySet(), OF_HTTP, SHORT_LIVED)
                        .flatMap(Collection::stream)
                        .toList());

        // One after another, and not each resumed first, as the waits would add up to minutes.
        List<Runnable> resumes = OTHERS.keySet().stream()
                .map(name -> debugger.halt(debugger.threads(name)))
                .toList();
        wall.json("DELETE", "/api/cameras/File/alarm", "");
        rig.start(
                Map.of("no_proxy", "*"),
                List.of("curl", "-s", "-o", "/dev/null", "http://127.0.0.1:" + wall.port() + "/snapshot.png"));

        eventually(() -> assertThat(events.out()).contains(OTHERS.values()));
        assertThat(wall.states()).containsOnly("live");
        assertThat(wall.metrics().value("camwall_troubles")).isEqualTo(OTHERS.size());
        assertThat(broker.retained("camwall/walls/a/status")).containsExactly("camwall/walls/a/status offline");
        eventually(() -> assertThat(showsTrouble(desktop)).isTrue());
        resumes.forEach(Runnable::run);
        eventually(() -> assertThat(showsTrouble(desktop)).isFalse());
        eventually(() ->
                assertThat(broker.retained("camwall/walls/a/status")).containsExactly("camwall/walls/a/status online"));

        for (String name : OF_HTTP) {
            Runnable resume = debugger.halt(debugger.threads(name));
            rig.start(
                    Map.of("no_proxy", "*"), List.of("curl", "-s", "http://127.0.0.1:" + wall.port() + "/api/cameras"));
            eventually(() -> assertThat(showsTrouble(desktop)).as(name).isTrue());
            resume.run();
            eventually(() -> assertThat(showsTrouble(desktop)).as(name).isFalse());
        }
    }

    /** Both windows lie at the top left, and both say it. */
    private static boolean showsTrouble(Desktop desktop) throws IOException {
        return desktop.screen().shareOf(Pixels.WARNING) > 0.01;
    }
}
