package dev.camwall.config.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.config.draft.Keys;
import dev.camwall.config.draft.WallDraft;
import dev.camwall.config.draft.WallWriter;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.HostPort;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MakerTest {
    private static List<CameraConfig> loaded(Maker maker, String host, int first, int last) throws ConfigException {
        WallDraft wall = WallDraft.of("", maker.cameras(HostPort.parse(host).orElseThrow(), first, last, Keys.NONE));
        return new ConfigLoader(Map.of()).fromText(WallWriter.write(wall)).cameras();
    }

    @Test
    void all_areTheManualsAndLoad() throws IOException, ConfigException {
        String manual = Files.readString(Path.of("../docs/cameras.md"));
        for (Maker maker : Maker.ALL) {
            String port = maker.port().isPresent() ? ":" + maker.port().getAsInt() : "";
            assertThat(manual)
                    .contains(
                            "| " + maker.name() + " | `" + port + maker.mainPath() + "` | `" + port + maker.subPath());
            assertThat(loaded(maker, "cam.example", 1, 1).get(0).url().reveal())
                    .isEqualTo("rtsp://cam.example" + port + maker.mainPath().replace("{n}", "1"));
            assertThat(loaded(maker, "[2001:db8::1]:8554", 1, 1).get(0).url().port())
                    .isEqualTo(8554);
        }
    }

    @Test
    void cameras_ofARecorder_areNumberedAndHaveItsArchive() throws ConfigException {
        List<CameraConfig> cameras = loaded(Maker.ALL.get(0), "nvr.example", 9, 10);
        assertThat(cameras).extracting(CameraConfig::name).containsExactly("nvr.example 9", "nvr.example 10");
        assertThat(cameras.get(1).subUrl()).hasToString("rtsp://nvr.example/Streaming/Channels/1002");
        assertThat(cameras).allMatch(camera -> camera.archive() != null);
    }
}
