package dev.camwall.config.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.config.load.ConfigLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MakerArchivesTest {
    @Test
    void read_channelsOfMakersRecorders_getAnArchiveAndLoneCamerasNone(@TempDir Path folder) throws Exception {
        Path list = Files.writeString(folder.resolve("cameras.m3u"), """
                #EXTM3U
                rtsp://one.example/Streaming/Channels/101
                rtsp://one.example:554/ISAPI/Streaming/channels/1202
                rtsp://two.example/cam/realmonitor?channel=3&subtype=0
                rtsp://lone.example/Streaming/Channels/101
                rtsp://forwarded.example:10554/Streaming/Channels/201
                """);
        Path wall = Files.writeString(
                folder.resolve("wall.yaml"), Importer.read(list, null).yaml());

        assertThat(new ConfigLoader(Map.of()).load(wall).cameras())
                .extracting(camera -> camera.archive() == null
                        ? ""
                        : camera.archive().kind().id() + " " + camera.archive().channel())
                .containsExactly("hikvision 1", "hikvision 12", "dahua 3", "", "");
    }
}
