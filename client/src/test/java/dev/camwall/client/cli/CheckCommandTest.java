package dev.camwall.client.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    @TempDir
    Path folder;

    @Test
    void check_rawFile_isPrintedOrRefusedWithTheSizes() throws IOException {
        String wall =
                "cameras: [{url: 'file:a.yuv', raw: {format: i420, size: 5x3}, effects: [blur: 3], masks: [[[0, 0], [1, 0], [1, 1]]]}]";
        Files.write(folder.resolve("a.yuv"), new byte[54]);
        assertThat(check(wall).out()).contains("raw i420 5x3 at 25 fps", "solid mask of 3 points", "blur (radius 3)");

        Files.write(folder.resolve("a.yuv"), new byte[55]);
        assertThat(check(wall).status()).isEqualTo(2);
        assertThat(check(wall).err()).contains("55 bytes", "i420 at 5x3 has 27");
    }

    @Test
    void check_secondEntryOfAMaskedStream_saysWhoseMaskItInherits() throws IOException {
        String out = check("""
            cameras:
              - {name: Crop, url: 'rtsp://CAM:554/live'}
              - {name: Yard, url: 'rtsp://cam/live', masks: [[[0, 0], [1, 0], [1, 1]]]}
              - {name: Dock, url: 'rtsp://dock/live'}
            """).out();

        assertThat(out.lines().filter(line -> line.contains("inherited")))
                .singleElement()
                .asString()
                .startsWith("Crop")
                .contains("solid mask of 3 points inherited from Yard");
    }

    @Test
    void check_secretsInEveryPlace_printsTheCamerasWithoutThem() throws IOException {
        Files.writeString(folder.resolve("password"), "hush-file\n");
        Outcome outcome = check("""
                http: {token: hush-token}
                cameras:
                  - {name: Door, url: 'rtsp://door.example/live', username: guard, password: 'hush@#%!'}
                  - {name: Yard, url: 'rtsp://admin:hush@#%!@yard.example/live', stale_after: 5s}
                  - {name: Dock, url: 'rtsp://dock.example/live', username: guard, password_file: password}
                  - {name: 'Shop {n}', url: 'rtsp://nvr.example/{n}?password=hush', channels: 1-2}
                """);

        assertThat(outcome.status()).isZero();
        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.out())
                .doesNotContain("hush")
                .containsSubsequence(
                        "Door",
                        "rtsp://door.example/live",
                        "user guard with a password",
                        "Yard",
                        "rtsp://yard.example/live",
                        "user admin with a password",
                        "5.0 s",
                        "Dock",
                        "Shop 1",
                        "nvr.example/1",
                        "Shop 2",
                        "nvr.example/2",
                        "OK: 5 cameras",
                        "with a token");
    }

    @Test
    void check_misspeltKey_givesFileLineAndNearestKey() throws IOException {
        Outcome outcome = check("""
                cameras:
                  - url: rtsp://door.example/live
                    pasword: hush
                """);

        assertThat(outcome.refusal()).contains("wall.yaml:3:", "pasword", "password");
        assertThat(outcome.err()).doesNotContain("hush");
    }

    @Test
    void check_missingFile_namesIt() {
        assertThat(Outcome.of("check", folder.resolve("absent.yaml").toString()).refusal())
                .contains("absent.yaml");
    }

    @Test
    void check_outputOfSimulate_acceptsIt() throws IOException {
        Outcome simulated = Outcome.of("simulate", "--cameras", "1", "--listen", "127.0.0.1:0", "--duration", "1ms");
        assertThat(simulated.status()).isZero();

        Outcome checked = check(simulated.out());

        assertThat(checked.status()).isZero();
        assertThat(checked.out())
                .containsPattern("rtsp://127.0.0.1:[1-9]\\d*/cam/1")
                .contains("OK: 1 camera;");
    }

    private Outcome check(String yaml) throws IOException {
        return Outcome.of(
                "check", Files.writeString(folder.resolve("wall.yaml"), yaml).toString());
    }
}
