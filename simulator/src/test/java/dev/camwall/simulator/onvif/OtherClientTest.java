package dev.camwall.simulator.onvif;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import dev.camwall.simulator.device.DeviceSpec;
import dev.camwall.simulator.device.Quirk;
import dev.camwall.simulator.login.Login;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.SimulatedCamera;
import dev.camwall.simulator.server.Simulator;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.parallel.Execution;

/**
 * libonvif's onvif-util, as a client that shares nothing with the server. Both run in a network namespace of their own,
 * so no probe can leave the machine.
 */
@Tag("slow")
@EnabledOnOs(OS.LINUX)
@Execution(CONCURRENT)
class OtherClientTest {
    private static final String NETWORK =
            "ip link set lo up multicast on; ip route add 239.0.0.0/8 dev lo src 127.0.0.1; exec \"$@\"";

    @Test
    void onvifUtil_byMulticast_findsAndReadsTheDevices() throws Exception {
        Process allowed = new ProcessBuilder("unshare", "-rn", "true").start();
        assumeTrue(allowed.waitFor() == 0, "this system allows no network namespace");
        Process inside = new ProcessBuilder(
                        "unshare",
                        "-rn",
                        "sh",
                        "-ec",
                        NETWORK,
                        "sh",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Inside.class.getName())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(inside.getInputStream().readAllBytes(), UTF_8)).endsWith("all read\n");
    }

    static final class Inside {
        private Inside() {}

        public static void main(String[] arguments) throws IOException {
            CameraSpec card = CameraSpec.ptzCard("Gate").withSize(128, 72).withSubStream(112, 64);
            try (Simulator rtsp = Simulator.start(new InetSocketAddress(0), List.of(card));
                    OnvifSimulator onvif = new OnvifSimulator()) {
                SimulatedCamera camera = rtsp.cameras().get(0);
                SimulatedDevice gate = onvif.add(
                        new InetSocketAddress("127.0.0.2", 8000),
                        DeviceSpec.camera(camera)
                                .withLogin(Login.TOKEN, "admin", "right")
                                .with(Quirk.REPLAY_ALLOWED)
                                .withClockOffset(Duration.ofMinutes(20)));
                onvif.add(new InetSocketAddress("127.0.0.3", 80), DeviceSpec.recorder(List.of(camera)));
                onvif.announceOn("lo");

                assertThat(until("Found 2 cameras", "", "-a"))
                        .contains("127.0.0.2", "SIM-CAM", "127.0.0.3", "recorder", "SIM-NVR1");

                String commands = "get rtsp\nget rtsp 1\nget profiles\nget video 1\nget capabilities\n";
                String stream = "rtsp://127.0.0.2:" + rtsp.port() + "/cam/1";
                assertThat(until("found host", commands, "-u", "admin", "-p", "right", "127.0.0.2"))
                        .contains(gate.identity().serialNumber(), stream + "\n", stream + "/sub\n")
                        .contains("profile_1_main", "profile_1_sub", "112 x 64", "/onvif/events");
                assertThat(gate.exchanges()).extracting(Exchange::status).containsOnly(200);

                assertThat(until("found host", commands, "-u", "admin", "-p", "wrong", "127.0.0.2"))
                        .contains("NotAuthorized")
                        .doesNotContain("rtsp://");
                assertThat(gate.refusedLogins()).isPositive();
            }
            System.out.println("all read");
        }

        /** It waits only half a second for answers to its probe, which a busy machine may miss. */
        private static String until(String sign, String commands, String... arguments) {
            return await().atMost(Duration.ofSeconds(60))
                    .until(() -> run(commands, arguments), output -> output.contains(sign));
        }

        private static String run(String commands, String... arguments) throws IOException {
            Process util = new ProcessBuilder(
                            Stream.concat(Stream.of("timeout", "30", "onvif-util"), Stream.of(arguments))
                                    .toList())
                    .redirectErrorStream(true)
                    .start();
            try (OutputStream keys = util.getOutputStream()) {
                keys.write((commands + "quit\n").getBytes(UTF_8));
            }
            String output = new String(util.getInputStream().readAllBytes(), UTF_8);
            System.out.print(output);
            return output;
        }
    }
}
