package dev.camwall.client.e2e.packages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shell launcher, with stand-ins for the Javas and systems that a test machine does not have. */
class LauncherTest {
    private static final String PRINT_ARGUMENTS = "printf '%s\\n' \"$@\"";

    @RegisterExtension
    final Rig rig = new Rig();

    private final Map<String, String> environment = new HashMap<>();
    private Path launcher;

    @BeforeEach
    void install() throws IOException {
        launcher = Files.createDirectories(rig.file("cam wall/bin")).resolve("camwall");
        rig.run(Map.of(), "install", Path.of("src/dist/bin/camwall").toAbsolutePath() + "", launcher.toString());
        environment.put("JAVA_HOME", rig.file("my jdk").toString());
        environment.put("PATH", rig.file("tools") + ":" + System.getenv("PATH"));
    }

    @Test
    void start_noJava_saysWhereItLooked() throws IOException {
        assertRefused(start(launcher, "demo"), "found no " + rig.file("my jdk/bin/java"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.8.0_392", "11.0.21", "16-ea"})
    void start_oldJava_namesItsVersion(String version) throws IOException {
        script(
                "my jdk/bin/java",
                "echo 'Picked up _JAVA_OPTIONS: -Xss1m' >&2; echo 'openjdk version \"" + version + "\" 2023' >&2");

        assertRefused(start(launcher, "demo"), "is version " + version);
    }

    @Test
    void start_oldJavaLinkedFromThePath_namesItsVersion() throws IOException {
        Path java = java("my jdk", "11.0.21");
        Files.createSymbolicLink(Files.createDirectory(rig.file("tools")).resolve("java"), java);
        environment.put("JAVA_HOME", "");

        assertRefused(start(launcher, "demo"), "is version 11.0.21");
    }

    @Test
    void start_stubOfMacOs_saysThatItDoesNotRun() throws IOException {
        script("my jdk/bin/java", "echo 'Unable to locate a Java Runtime.' >&2; exit 1");

        assertRefused(start(launcher, "demo"), "does not run");
    }

    @Test
    void start_doubleClickWithNoJava_showsADialog() throws IOException {
        script("tools/zenity", PRINT_ARGUMENTS + " >dialog.txt");
        environment.put("DISPLAY", ":none");

        assertRefused(start(launcher, "demo"), "found no");
        assertThat(rig.file("dialog.txt")).doesNotExist();

        assertRefused(start(launcher), "found no");
        assertThat(rig.file("dialog.txt")).content().contains("--text=camwall needs Java 17");
    }

    @Test
    void start_throughLinksOnAnOldMac_findsItsFolderAndKeepsArgumentsWhole() throws IOException {
        java("my jdk", "21.0.4");
        script("tools/uname", "echo Darwin");
        script("tools/readlink", "case $1 in -*) exit 1 ;; esac; PATH=${PATH#*:} exec readlink \"$1\"");
        Files.createSymbolicLink(rig.file("tools/near"), Path.of("../cam wall/bin/camwall"));
        Path link = Files.createSymbolicLink(rig.file("far"), rig.file("tools/near"));
        environment.put("JAVA_OPTS", "-Xmx1g -Dstar=*");

        Child started = start(link, "run", "my wall.yaml", "*");

        assertThat(started.exitStatus()).isZero();
        Path lib = rig.file("cam wall").toRealPath().resolve("lib");
        assertThat(started.out().lines())
                .startsWith("@" + lib.resolve("jvm.options"), "-XstartOnFirstThread")
                .containsSequence("-Xmx1g", "-Dstar=*", "-cp", lib + "/*")
                .endsWith("run", "my wall.yaml", "*");
    }

    @Test
    void start_withItsOwnJava_passesOverJavaHome() throws IOException {
        java("my jdk", "1.8.0_392");
        java("cam wall/runtime", "17.0.15");

        assertThat(start(launcher, "demo").exitStatus()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "C", "xx_YY.UTF-8"})
    void start_noUsableLocale_givesJavaOneForAnyName(String locale) throws IOException {
        java("my jdk", "17.0.15");
        script("my jdk/bin/java", "locale charmap");
        environment.putAll(Map.of("LANG", "", "LC_CTYPE", "", "LC_ALL", locale));

        assertThat(rig.run(environment, launcher.toString(), "demo")).isEqualTo("UTF-8\n");
    }

    private Path java(String home, String version) throws IOException {
        Path java = script(home + "/bin/java", PRINT_ARGUMENTS);
        Files.writeString(
                rig.file(home + "/release"), "JAVA_VERSION=\"" + version + "\"\nJAVA_VERSION_DATE=\"2024\"\n");
        return java;
    }

    private Path script(String name, String body) throws IOException {
        Path file = rig.file(name);
        Files.createDirectories(file.getParent());
        assertThat(Files.writeString(file, "#!/bin/sh\n" + body + "\n").toFile().setExecutable(true))
                .isTrue();
        return file;
    }

    private Child start(Path program, String... arguments) throws IOException {
        List<String> command = Stream.concat(Stream.of(program.toString()), Stream.of(arguments))
                .toList();
        return rig.start(environment, command);
    }

    private static void assertRefused(Child started, String cause) throws IOException {
        assertThat(started.exitStatus()).isOne();
        assertThat(started.output().lines()).singleElement().asString().contains("needs Java 17 or later", cause);
    }
}
