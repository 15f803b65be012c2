package dev.camwall.client.e2e.operator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Guard;
import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** OpenAL's wave driver is the device. It opens while its file's folder exists, and disconnects when a write fails. */
@Tag("slow")
class ChimeIT {
    private static final String ALARM = "/api/cameras/Gate/alarm";
    private static final WallFile FILE = new WallFile().camera("Gate", "pattern:bars");

    @RegisterExtension
    final Rig rig = new Rig();

    private Map<String, String> waveDriver() throws IOException {
        Path settings = Files.writeString(
                rig.file("alsoft.conf"),
                "drivers=wave\nchannels=quad\nsample-type=int16\nfrequency=96000\n[wave]\nfile="
                        + rig.file("device/heard.wav") + "\n");
        return Map.of("ALSOFT_CONF", settings.toString());
    }

    private void awaitChime() {
        Patience.eventually(() -> {
            assertThat(rig.file("device/heard.wav")).exists();
            ByteBuffer wave = ByteBuffer.wrap(Files.readAllBytes(rig.file("device/heard.wav")))
                    .order(ByteOrder.LITTLE_ENDIAN);
            assertThat(IntStream.range(100, wave.limit() / 2).anyMatch(at -> wave.getShort(2 * at) > 2000))
                    .isTrue();
        });
    }

    private static void awaitTroubles(Camwall wall, int count) {
        Patience.eventually(
                () -> assertThat(wall.metrics().value("camwall_troubles")).isEqualTo(count));
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void chime_withNoDevice_isATroubleUntilOneOpensAlsoAfterItsAlarm() throws Exception {
        Camwall wall = Guard.at(rig, waveDriver(), FILE).wall();
        wall.json("POST", ALARM, "");
        wall.process().awaitOutput("(The alarm chime cannot be heard)");
        wall.json("DELETE", ALARM, "");
        wall.awaitFrames("Gate", 75);
        awaitTroubles(wall, 1);

        Files.createDirectory(rig.file("device"));

        awaitTroubles(wall, 0);
        assertThat(wall.process().err()).containsOnlyOnce("cannot be heard").doesNotContain("ALSOFT");
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void chime_whoseDeviceGoesAway_saysSoAndRingsOnceItIsBack() throws Exception {
        Files.createDirectory(rig.file("device"));
        Camwall wall = Camwall.run(rig, waveDriver(), FILE, "--headless", "--size", "320x180");
        wall.json("POST", ALARM, "");
        awaitChime();

        Files.move(rig.file("device"), rig.file("unplugged"));
        // The wave is the only file of the wall that grows so large.
        limitFileSize(wall, "2000000");
        awaitTroubles(wall, 1);
        limitFileSize(wall, "unlimited");
        Files.createDirectory(rig.file("device"));

        awaitChime();
        awaitTroubles(wall, 0);
    }

    private void limitFileSize(Camwall wall, String bytes) throws IOException {
        rig.run(Map.of(), "prlimit", "--pid", String.valueOf(wall.process().pid()), "--fsize=" + bytes + ":");
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void chime_onAHeadlessWallThatNeverHadADevice_isNoTroubleAndAlsaComplainsOnce() throws Exception {
        Path noDevices = Files.writeString(rig.file("asound.conf"), "");
        Map<String, String> alsa = Map.of("ALSOFT_DRIVERS", "alsa", "ALSA_CONFIG_PATH", noDevices.toString());
        Camwall wall = Camwall.run(rig, alsa, FILE, "--headless", "--size", "320x180");

        for (int spell = 0; spell < 2; spell++) {
            wall.json("POST", ALARM, "");
            wall.process().awaitOutput("(Unknown PCM)");
            wall.awaitFrames("Gate", 10);
            wall.json("DELETE", ALARM, "");
            wall.awaitFrames("Gate", 75);
        }

        assertThat(wall.metrics().value("camwall_troubles")).isZero();
        assertThat(wall.process().err()).containsOnlyOnce("Unknown PCM").doesNotContain("cannot be heard");
    }
}
