package dev.camwall.client.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DoubleClickTest {
    @TempDir
    Path folder;

    @Test
    void folders_ofAnArchive_goFromTheLauncherToTheMachine() {
        assertThat(DoubleClick.folders("/opt/cam wall/bin/camwall", Map.of(), "/home/guard"))
                .map(Path::toString)
                .containsExactly("/opt/cam wall/bin", "/opt/cam wall", "/home/guard/.config/camwall", "/etc/camwall");
    }

    @Test
    void folders_noLauncher_leaveOutTheCurrentFolder() {
        assertThat(DoubleClick.folders("", Map.of("XDG_CONFIG_HOME", "/settings"), "/home/guard"))
                .map(Path::toString)
                .containsExactly("/settings/camwall", "/etc/camwall");
    }

    @ParameterizedTest
    @ValueSource(strings = {"wall.yaml", "wall.yml", "wall.yaml.txt"})
    void find_inTwoFolders_takesTheNearer(String name) throws IOException {
        Path near = Files.createDirectory(folder.resolve("bin"));
        Files.createFile(folder.resolve("wall.yaml"));
        Path wanted = Files.createFile(near.resolve(name));

        assertThat(DoubleClick.find(List.of(near, folder))).contains(wanted);
    }

    @Test
    void find_linkToNowhere_isNotPassedOverForTheDemo() throws IOException {
        assertThat(DoubleClick.find(List.of(folder))).isEmpty();

        Path link = Files.createSymbolicLink(folder.resolve("wall.yaml"), folder.resolve("unmounted/wall.yaml"));

        assertThat(DoubleClick.find(List.of(folder))).contains(link);
    }
}
