package dev.camwall.client.e2e.packages;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.app.Version;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Desktop;
import dev.camwall.client.e2e.rig.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bytedeco.javacpp.Loader;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** This machine's archive, unpacked in a folder with a blank. With -Dquick, it takes -Parchive to build one. */
@Tag("slow")
class ArchiveIT {
    private static final String TOP = "camwall-" + Version.NUMBER;
    private static final Path ARCHIVE =
            Path.of("target", TOP + "-" + Loader.getPlatform() + ".tar.gz").toAbsolutePath();

    @RegisterExtension
    final Rig rig = new Rig();

    private final Map<String, String> environment = new HashMap<>();
    private Path home;

    @BeforeEach
    void unpack() throws IOException {
        Path folder = Files.createDirectory(rig.file("my programs"));
        rig.run(Map.of(), "tar", "-xf", ARCHIVE.toString(), "-C", folder.toString());
        assertThat(folder.toFile().list()).containsExactly(TOP);
        home = folder.resolve(TOP);
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("XDG_CONFIG_HOME", rig.file("config").toString());
    }

    @Test
    void contents_asUnpacked_areTheProgramItsVersionAndItsPapers() throws IOException {
        assertThat(home.resolve("lib").toFile().list())
                .containsExactlyInAnyOrder(
                        Path.of("target/camwall/lib").toFile().list((folder, name) -> !name.equals("classes.jsa")))
                .noneMatch(name -> name.matches(".*(windows|macos).*"));
        assertThat(Stream.of("LICENSE", "README.md", "docs/wall.schema.json", "licenses/LGPL-3.0.txt"))
                .allSatisfy(name -> assertThat(home.resolve(name)).isNotEmptyFile());
        String commit = Files.exists(Path.of("../.git")) ? "[0-9a-f]{7,}(-dirty)?" : "\\w+";
        assertThat(rig.run(environment, launcher(), "--version"))
                .matches("camwall " + Version.NUMBER + " \\(commit " + commit + "\\)\n");
    }

    @Test
    void demo_userWithNoHome_playsWithNoWarningAndLeavesTheCurrentFolderAlone() throws IOException {
        Path current = Files.createDirectory(rig.file("current"));
        Path temporary = Files.createDirectory(rig.file("temporary"));
        Path link = Files.createSymbolicLink(rig.file("camwall"), Path.of(launcher()));
        environment.putAll(Map.of("HOME", "", "XDG_CACHE_HOME", "", "XDG_STATE_HOME", ""));
        environment.put("JAVA_OPTS", "-Duser.home=? -Djava.io.tmpdir=" + temporary);
        String line =
                "cd current && exec \"$0\" demo --cameras 1 --headless --size 320x180 --stats --listen 127.0.0.1:0";

        Child demo = rig.start(environment, List.of("sh", "-c", line, link.toString()));
        demo.awaitOutput("(1/1 live)");
        demo.terminate();

        assertThat(demo.exitStatus()).isZero();
        assertThat(demo.err()).doesNotContainIgnoringCase("warning").doesNotContain("[LWJGL]");
        assertThat(current).isEmptyDirectory();
        assertThat(temporary)
                .isDirectoryRecursivelyContaining("glob:**/.cache/camwall/**/liblwjgl.so")
                .isDirectoryRecursivelyContaining("glob:**/.cache/camwall/**/libjniavcodec.so");
    }

    @Test
    void doubleClick_mistakeInTheFileBesideTheLauncher_staysInViewUntilDismissed() throws IOException {
        Files.writeString(home.resolve("bin/wall.yaml"), "cameras:\n  - url: pattern:bars\n    nmae: Door\n");

        // script gives it a terminal.
        Child inTerminal = rig.start(environment, List.of("script", "-qec", "'" + launcher() + "'", "/dev/null"));
        inTerminal.awaitOutput("(?s)(wall.yaml:3:).*Press Enter");
        inTerminal.feed("\n");
        assertThat(inTerminal.exitStatus()).isEqualTo(2);

        Desktop desktop = new Desktop(rig);
        environment.putAll(desktop.environment());
        Child onDesktop = rig.start(environment, List.of(launcher()));
        eventually(desktop::wallWindowId);
        desktop.run("xdotool", "windowkill", desktop.wallWindowId());
        assertThat(onDesktop.exitStatus()).isEqualTo(2);
    }

    private String launcher() {
        return home.resolve("bin/camwall").toString();
    }
}
