package dev.camwall.client.e2e.packages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bytedeco.ffmpeg.global.avutil;
import org.junit.jupiter.api.Test;

class LicencesIT {
    private static final Path FOLDER = Path.of("target/camwall/licenses");

    /** What FFmpeg's configuration enables that is no library. */
    private static final Set<String> SWITCHES = Set.of(
            "shared", "version3", "runtime-cpudetect", "hwaccel", "pthreads", "indev", "cross-compile", "omx-rpi");

    @Test
    void jars_all_haveAnEntry() throws IOException {
        Stream<String> jars = Stream.of(Path.of("target/camwall/lib").toFile().list())
                .filter(name -> name.endsWith(".jar") && !name.startsWith("camwall-"))
                .map(name -> name.replaceFirst("-\\d.*", ""));

        assertThat(jars).contains("ffmpeg").isSubsetOf(named());
    }

    @Test
    void ffmpeg_asBuilt_isLgplAndHasAnEntryForEachLibrary() throws IOException {
        List<String> enabled =
                groups("--enable-([\\w-]+)", avutil.avutil_configuration().getString());

        assertThat(avutil.avutil_license().getString()).isEqualTo("LGPL version 3 or later");
        assertThat(enabled).doesNotContain("gpl", "nonfree");
        assertThat(enabled.stream().filter(name -> !SWITCHES.contains(name)))
                .contains("openssl")
                .isSubsetOf(named());
    }

    @Test
    void texts_inTheFolder_areThoseThatTheIndexLinksTo() throws IOException {
        assertThat(groups("\\(([\\w.-]+\\.txt)\\)", index()))
                .hasSameElementsAs(List.of(FOLDER.toFile().list((folder, name) -> name.endsWith(".txt"))));
    }

    private static List<String> named() throws IOException {
        return groups("`([^`]+)`", index());
    }

    private static String index() throws IOException {
        return Files.readString(FOLDER.resolve("README.md"));
    }

    private static List<String> groups(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .toList();
    }
}
