package dev.camwall.client.e2e.fault;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Guard;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.PretendedVaapi;
import dev.camwall.client.e2e.rig.PretendedVaapi.DriverFault;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.Fault;
import dev.camwall.simulator.server.SimulatedCamera;
import dev.camwall.simulator.server.Simulator;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The wall on a pretended VA-API driver, sound and faulty. A tile's colour tells what decoded it. */
@Tag("slow")
class HardwareDecoderIT {
    @RegisterExtension
    final Rig rig = new Rig();

    private PretendedVaapi driver;
    private Cards cards;

    @BeforeEach
    void start() throws IOException {
        driver = new PretendedVaapi(rig);
        cards = Cards.start(rig, 4);
    }

    @Test
    void run_soundDriver_showsItsPictures() throws Exception {
        Camwall wall = driver.run(rig, cards.file());

        awaitDriversPictures(wall, 4);
        assertThat(wall.metrics().value("camwall_decoder_fallbacks_total")).isZero();
    }

    @Test
    void run_driverRefuses_decodesOnTheCpu() throws Exception {
        driver.inject(DriverFault.REFUSE, 1);
        Camwall wall = driver.run(rig, cards.file());

        eventually(() -> cards.assertShownOn(wall.snapshot()));
        eventually(() -> assertThat(wall.metrics().value("camwall_decoder_fallbacks_total"))
                .isEqualTo(4));
    }

    @ParameterizedTest
    @CsvSource({
        "FAIL_NON_KEY, 1, errors, fails on pictures",
        "FAIL_EVERY, 70, errors, fails on pictures",
        "FAIL_SYNC, 1, errors, fails on pictures",
        "DOWNLOAD_MS, 200, slow, is too slow",
        "HANG, 1, hang, has stopped answering"
    })
    void run_driverTurnsFaulty_leavesItForTheCpu(DriverFault fault, int number, String reason, String words)
            throws Exception {
        Camwall wall = driver.run(rig, cards.file());
        awaitDriversPictures(wall, 4);

        driver.inject(fault, number);

        eventually(() -> assertThat(faults(wall, reason)).isEqualTo(4));
        eventually(() -> cards.assertShownOn(wall.snapshot()));
        wall.process().awaitOutput("(Card 0: vaapi " + words + ")");
        // Neither a worker that comes back nor a driver that seems well again brings a tile back soon.
        driver.inject(fault, 0);
        wall.awaitFrames("Card 0", 50);
        assertThat(wall.cameras().findValuesAsText("decoder")).containsOnly("software");
        assertThat(wall.health()).isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource({"FAIL_NON_KEY", "FAIL_SYNC"})
    void replay_driverTurnsFaulty_goesOnWithTheCpu(DriverFault fault) throws Exception {
        Guard guard = Guard.at(rig, driver.environment(), new WallFile().camera(cards.get(0)), "--decoder", "vaapi");
        guard.wall().awaitFrames("Card 0", 25);
        guard.press("Return", "r", "space");
        guard.sees(window -> assertReplays(window, PretendedVaapi.COLOUR));

        driver.inject(fault, 1);
        guard.press("period", "period");

        guard.sees(window -> assertReplays(window, Cards.colour(0)));
        assertThat(guard.wall().process().output()).doesNotContain("Exception");
    }

    private static void assertReplays(Pixels window, int colour) {
        assertThat(window.has(Theme.REPLAY)).isTrue();
        window.part(0.3, 0.3, 0.7, 0.55).assertColour(colour);
    }

    /** The driver reports each GOP's damage some pictures late, as one that decodes in the background may. */
    @Test
    void run_cameraIsDamaged_doesNotBlameTheDriver() throws Exception {
        SimulatedCamera camera = cards.get(0);
        Camwall wall = driver.run(rig, new WallFile().camera(camera));
        awaitDriversPictures(wall, 1);
        camera.inject(Fault.DAMAGE);
        wall.awaitFrames(camera.name(), 25);

        driver.inject(DriverFault.FAIL_EVERY, 20);

        eventually(() ->
                assertThat(wall.metrics().dropped(camera.name(), "damaged")).isGreaterThanOrEqualTo(4));
        assertThat(faults(wall, "errors")).isZero();
        awaitDriversPictures(wall, 1);
    }

    @ParameterizedTest
    @CsvSource({"yuv420p, baseline, vaapi", "yuv420p10le, high10, software"})
    void run_profileThatTheDriverDoesNotList_isGivenToItOnlyIfBaseline(String pixels, String profile, String decoder)
            throws Exception {
        String encode = "ffmpeg -nostdin -f lavfi -i testsrc2=s=128x72:r=25 -frames:v 25 -c:v libx264 -bf 0";
        rig.run(Map.of(), (encode + " -pix_fmt " + pixels + " -profile:v " + profile + " clip.h264").split(" "));
        byte[] clip = Files.readAllBytes(rig.file("clip.h264"));
        // x264 marks Baseline as constrained, in the byte after the profile of the first NAL unit, its SPS.
        clip[6] = 0;
        CameraSpec spec = CameraSpec.recorded("Clip", Files.write(rig.file("clip.h264"), clip));
        SimulatedCamera camera =
                rig.own(Simulator.start(Rig.FREE_PORT, List.of(spec))).cameras().get(0);

        Camwall wall = driver.run(rig, new WallFile().camera(camera));

        wall.awaitFrames("Clip", 5);
        eventually(() -> assertThat(wall.cameras().findValuesAsText("decoder")).containsExactly(decoder));
    }

    private static double faults(Camwall wall, String reason) throws IOException, InterruptedException {
        return wall.metrics().value("camwall_decoder_faults_total", "reason=\"" + reason + "\"");
    }

    private static void awaitDriversPictures(Camwall wall, int tiles) {
        eventually(() -> {
            var shown = wall.snapshot();
            for (int tile = 0; tile < tiles; tile++) {
                shown.tile(tile, tiles).picture(Cards.ASPECT).middle().assertColour(PretendedVaapi.COLOUR);
            }
        });
    }
}
