package dev.camwall.client.e2e.fault;

import static dev.camwall.client.e2e.story.Stories.COLOUR;
import static dev.camwall.client.e2e.story.Stories.COUNTER;
import static dev.camwall.client.e2e.story.Stories.OTHER_COLOUR;
import static dev.camwall.client.e2e.story.Stories.PATIENT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Clips;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.story.Sight;
import dev.camwall.client.e2e.story.Stories;
import dev.camwall.client.e2e.story.WatchedTile;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.Fault;
import dev.camwall.simulator.server.SimulatedCamera;
import dev.camwall.simulator.server.Simulator;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Cameras that fail outright, or change, and come back. */
@Tag("slow")
class RecoveryIT {
    private static final CameraSpec LARGER =
            CameraSpec.counter("Larger", OTHER_COLOUR).withSize(480, 270);

    @RegisterExtension
    final Rig rig = new Rig();

    private final Stories stories = new Stories(rig);

    @TestFactory
    List<DynamicTest> run_camerasFailAndChange_tellsWhyAndRecovers() throws Exception {
        outage(Fault.STALL, "offline", "no answer");
        outage(Fault.DOWN, "offline", "connection lost");
        outage(Fault.NO_SUCH_STREAM, "offline", "no such stream");
        outage(Fault.DEVICE_FULL, "offline", "device full");
        outage(Fault.UNSUPPORTED_CODEC, "offline", "unsupported codec");
        outage(Fault.NO_KEY_FRAMES, "stale", "waiting for a key frame");
        reboot("reboot_otherResolution_playsIt", LARGER, "h264", 480);
        reboot("reboot_otherCodec_playsIt", Clips.h265Counter(rig, OTHER_COLOUR), "h265", 384);
        resolutionInBand();
        passwordChanged();
        refused();
        absentAtStart();
        movedAddress();
        return stories.play(Map.of("JAVA_OPTS", "-Djdk.net.hosts.file=" + rig.file("hosts")));
    }

    @TestFactory
    List<DynamicTest> run_camerasPassLimitsUnderASmallHeap_refusesThemAlone() throws Exception {
        List<Fault> faults = List.of(Fault.HUGE_HEADER, Fault.HUGE_SDP, Fault.HUGE_FRAME, Fault.HUGE_PICTURE);
        CountDownLatch running = new CountDownLatch(faults.size());
        for (Fault fault : faults) {
            stories.add("inject_" + fault + "_isOverALimitUntilMended", COUNTER, PATIENT, tile -> {
                try {
                    failAndMend(tile, fault, "offline", "over a limit");
                } finally {
                    running.countDown();
                }
            });
        }
        stories.add("neighbour_meanwhile_keepsPlaying", COUNTER, PATIENT, tile -> {
            tile.begin();
            int plays = tile.camera().plays();
            do {
                tile.look().assertLive(COLOUR);
            } while (running.getCount() > 0);
            tile.awaitFresh(COLOUR);
            assertThat(tile.camera().plays()).isEqualTo(plays);
            tile.awaitOutagesLogged(0);
        });
        return stories.play(Map.of("JAVA_OPTS", "-Xmx48m"));
    }

    private void outage(Fault fault, String state, String cause) throws IOException {
        stories.add(
                "inject_" + fault + "_saysWhyUntilMended",
                COUNTER,
                PATIENT,
                tile -> failAndMend(tile, fault, state, cause));
    }

    private static void failAndMend(WatchedTile tile, Fault fault, String state, String cause) throws Exception {
        tile.begin();
        tile.camera().inject(fault);
        tile.awaitDown(state, cause);
        Sight first = tile.look();
        tile.await(later -> {
            assertThat(later.ageSeconds()).isGreaterThan(first.ageSeconds() + 1);
            assertThat(later.tile().middle().sameAs(first.tile().middle()))
                    .as("the banner's age stands still")
                    .isFalse();
        });

        tile.camera().inject(Fault.NONE);
        tile.awaitFresh(COLOUR);
        tile.awaitOutagesLogged(1);
        assertThat(tile.outageLines().get(1)).endsWith("(" + cause + ")");
    }

    private void reboot(String title, CameraSpec after, String codec, int width) throws IOException {
        stories.add(title, COUNTER, PATIENT, tile -> {
            tile.begin();
            tile.camera().inject(Fault.DOWN);
            tile.awaitDown("offline", "connection lost");

            tile.camera().change(after, true);
            tile.camera().inject(Fault.NONE);
            tile.awaitFresh(OTHER_COLOUR);
            tile.await(sight ->
                    assertThat(sight.text("codec") + " " + sight.text("width")).isEqualTo(codec + " " + width));
            tile.awaitOutagesLogged(1);
        });
    }

    private void resolutionInBand() throws IOException {
        stories.add("change_resolutionInBand_playsOnWithNoOutage", COUNTER, PATIENT, tile -> {
            tile.begin();
            int plays = tile.camera().plays();
            tile.always(sight -> sight.assertState("live"));

            tile.camera().change(LARGER, false);
            tile.awaitFresh(OTHER_COLOUR);
            tile.await(sight -> assertThat(sight.text("height")).isEqualTo("270"));
            assertThat(tile.camera().plays()).isEqualTo(plays);
            tile.awaitOutagesLogged(0);
        });
    }

    private void passwordChanged() throws IOException {
        SimulatedCamera camera = stories.device(COUNTER.withLogin("viewer", "old"));
        List<String> keys = List.of(PATIENT, "username: viewer", "password: old");
        stories.add("inject_WRONG_PASSWORD_saysSoAndStopsTrying", camera, camera.url(), keys, tile -> {
            tile.begin();
            camera.inject(Fault.WRONG_PASSWORD);
            tile.awaitDown("unauthorized", "wrong password");
            tile.hold(6, sight -> assertThat(camera.refusedLogins()).isBetween(1, 2));
            assertThat(tile.outageLines()).hasSize(1);
        });
    }

    private void refused() throws IOException {
        Simulator first = listen("127.0.0.4", 0);
        stories.add("close_port_isRefusedUntilItOpens", only(first), only(first).url(), List.of(PATIENT), tile -> {
            tile.begin();
            first.close();
            tile.awaitDown("offline", "refused");

            tile.follow(only(listen("127.0.0.4", first.port())));
            tile.awaitFresh(COLOUR);
            tile.awaitOutagesLogged(1);
        });
    }

    private void absentAtStart() throws IOException {
        Simulator gone = listen("127.0.0.5", 0);
        gone.close();
        stories.add(
                "start_cameraAbsent_playsOnceItIsThere", only(gone), only(gone).url(), List.of(PATIENT), tile -> {
                    tile.await(sight -> {
                        sight.assertDown("offline", "refused");
                        assertThat(sight.api().path("picture_age_seconds").isNull())
                                .isTrue();
                    });

                    tile.follow(only(listen("127.0.0.5", gone.port())));
                    tile.awaitFresh(COLOUR);
                    tile.awaitOutagesLogged(1);
                });
    }

    private void movedAddress() throws IOException {
        Simulator first = listen("127.0.0.2", 0);
        Files.writeString(rig.file("hosts"), "127.0.0.2 door.test\n");
        String url = only(first).url().replace("127.0.0.2", "door.test");
        stories.add("move_hostNameToOtherAddress_followsIt", only(first), url, List.of(PATIENT), tile -> {
            tile.begin();
            first.close();
            tile.awaitDown("offline", "refused");

            tile.follow(only(listen("127.0.0.3", first.port())));
            Files.writeString(rig.file("hosts"), "127.0.0.3 door.test\n");
            double triesBefore = refusals(tile.look());
            tile.awaitFresh(COLOUR);
            assertThat(refusals(tile.look()) - triesBefore)
                    .as("further tries at the old address")
                    .isLessThanOrEqualTo(2);
            tile.awaitOutagesLogged(1);
        });
    }

    private static double refusals(Sight sight) {
        return sight.metrics().reconnects(sight.name(), "refused");
    }

    /** Outgoing connections take their ports on 127.0.0.1, so a closed port on another loopback address stays free. */
    private Simulator listen(String address, int port) throws IOException {
        return rig.own(Simulator.start(new InetSocketAddress(address, port), List.of(COUNTER)));
    }

    private static SimulatedCamera only(Simulator simulator) {
        return simulator.cameras().get(0);
    }
}
