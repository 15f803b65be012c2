package dev.camwall.client.e2e.packages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Builds the .deb, which plays a wall on its own Java as it goes, and unpacks it. One test, as that takes a while. */
@Tag("slow")
class DebIT {
    private static final long BUILD_MINUTES = 5;

    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void deb_unpacked_hasItsPartsAndRunsWithNoOtherJava() throws Exception {
        assumeTrue(Files.exists(Path.of("/etc/debian_version")), "A .deb is built on Debian or Ubuntu");
        String deb = build();
        rig.run(Map.of(), "dpkg-deb", "--extract", deb, "root");

        assertThat(rig.run(Map.of(), "dpkg-deb", "--field", deb))
                .containsPattern("Depends: libc6 \\(>= [\\d.]+\\).*, libegl1,")
                .containsPattern("Recommends: .*va-driver-all \\| va-driver")
                .containsPattern("Suggests: .*libnvcuvid1")
                .doesNotContain("jdk", "jre");
        assertThat(rig.run(Map.of(), "dpkg-deb", "--contents", deb))
                .contains(
                        "/usr/lib/systemd/system/camwall.service\n",
                        "/usr/lib/sysusers.d/camwall.conf\n",
                        "/usr/share/applications/camwall.desktop\n",
                        "/usr/share/icons/hicolor/scalable/apps/camwall.svg\n",
                        "/usr/share/doc/camwall/docs/wall.schema.json\n",
                        "/usr/share/doc/camwall/licenses/LGPL-3.0.txt\n",
                        "/usr/lib/camwall/runtime/legal/java.base/LICENSE\n")
                .doesNotContain("-natives-linux", ".wants/");
        assertThat(rig.file("root/usr/lib/camwall/lib/classes.list")).content().contains("dev/camwall/client/app/App");
        assertThat(rig.run(Map.of(), "zcat", "root/usr/share/man/man1/camwall.1.gz"))
                .contains("camwall discover\n", "\\-\\-size WIDTHxHEIGHT\n");
        assertThat(completionsOf("camwall run --fulls")).isEqualTo("--fullscreen");
        assertThat(completionsOf("camwall disc")).isEqualTo("discover");

        rig.run(Map.of(), "dpkg-deb", "--control", deb, "control");
        rig.run(Map.of("DPKG_ROOT", rig.file("root").toRealPath().toString()), "sh", "control/postinst", "configure");

        // A floor is read by a second JVM, with the unpacked Assimp. -Xshare:on insists on the archived classes.
        Files.writeString(rig.file("floor.obj"), "v 0 0 0\nv 9 0 0\nv 0 2 9\nf 1 2 3\n");
        Files.copy(rig.file("root/usr/share/doc/camwall/wall.example.yaml"), rig.file("wall.yaml"));
        Files.writeString(
                rig.file("wall.yaml"), "map: {floors: [{name: Yard, file: floor.obj}]}\n", StandardOpenOption.APPEND);
        Map<String, String> nothing = Map.of(
                "JAVA_HOME",
                "/absent",
                "JAVA_OPTS",
                "-Xshare:on -Duser.home=/dev/null/home -Djava.io.tmpdir=/dev/null/tmp");
        Child check = rig.start(nothing, List.of(rig.file("root/usr/bin/camwall") + "", "check", "wall.yaml"));
        assertThat(check.exitStatus()).isZero();
        assertThat(check.out()).contains("Front door", "Yard");
        assertThat(rig.file(".lwjgl")).doesNotExist();
    }

    private String build() throws IOException, InterruptedException {
        Path log = rig.file("build.log");
        ProcessBuilder builder = new ProcessBuilder("../packaging/deb.sh", log.getParent() + "")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("DPKG_DEB_COMPRESSOR_TYPE", "none");
        Process script = builder.start();
        rig.own(script::destroy);
        assertThat(script.waitFor(BUILD_MINUTES, TimeUnit.MINUTES)).isTrue();
        assertThat(script.exitValue()).as(Files.readString(log)).isZero();
        return Files.readAllLines(log).stream()
                .filter(line -> line.endsWith(".deb"))
                .findFirst()
                .orElseThrow();
    }

    private String completionsOf(String line) throws IOException {
        String script = ". root/usr/share/bash-completion/completions/camwall; COMP_LINE=$0; COMP_WORDS=($0);"
                + " COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _complete_camwall; echo \"${COMPREPLY[@]}\"";
        return rig.run(Map.of(), "bash", "-c", script, line).strip();
    }
}
