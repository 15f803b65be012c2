package dev.camwall.config.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.camwall.config.model.CameraConfig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LimitsTest extends WallFiles {
    private static String mergingCameras(int count) {
        return "x-a: &a {username: u, password: p}\ncameras:\n" + "- {<<: *a, url: 'rtsp://h/'}\n".repeat(count);
    }

    private static String chain(int links, String link) {
        return "x-0: &a0 {username: u}\n"
                + IntStream.rangeClosed(1, links)
                        .mapToObj(i -> "x-" + i + ": &a" + i + " " + link.replace("*", "*a" + (i - 1)) + "\n")
                        .collect(Collectors.joining());
    }

    static Stream<Arguments> pastALimit() {
        return Stream.of(
                arguments("1024 KiB", CAMERA + "#".repeat(1 << 20)),
                arguments("32 levels", "x-a: " + "[".repeat(100_000)),
                arguments("100000 keys and values", "x-a: [" + "a,".repeat(400_000) + "]"),
                arguments("aliases expand", chain(40, "[*, *, *]") + CAMERA),
                arguments("aliases expand", chain(40, "{<<: [*, *]}") + CAMERA),
                arguments("64 anchors", chain(100, "{<<: *}") + CAMERA + "    <<: *a100"),
                arguments("10000 anchors", chain(10_001, "[]")),
                arguments("inside the anchor", "cameras:\n- &a {<<: *a}"),
                arguments("1024 cameras", mergingCameras(1025)),
                arguments("1024 cameras", "cameras: [{url: 'rtsp://h/{n}', channels: 1-999999999}]"),
                arguments("1024 cameras", "cameras:\n" + "- {url: 'rtsp://h/{n}', channels: 1-600}\n".repeat(2)),
                arguments("128 characters", CAMERA + "    name: " + "n".repeat(129)),
                arguments("4096 characters", CAMERA + "    password: " + "p".repeat(900_000)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("pastALimit")
    void load_pastALimit_namesIt(String limit, String yaml) {
        assertThat(refusal(yaml)).contains(limit).hasLineCount(1);
    }

    @Test
    void load_mostCamerasEachMergingOneAnchor_works() throws Exception {
        List<CameraConfig> cameras = load(mergingCameras(1024)).cameras();
        assertThat(cameras).hasSize(1024).map(CameraConfig::name).doesNotHaveDuplicates();
        assertThat(cameras).map(CameraConfig::login).containsOnly(login("u", "p"));
    }

    @Test
    void load_endlessDevice_isRefused() {
        Path endless = Path.of("/dev/zero");
        assumeTrue(Files.exists(endless), "this system has no /dev/zero");
        assertThatThrownBy(() -> new ConfigLoader(Map.of()).load(endless)).hasMessageContaining("1024 KiB");
        assertThat(refusal(CAMERA + "    password_file: /dev/zero"))
                .startsWith("wall.yaml:3: ")
                .contains("4 KiB");
    }

    @Test
    void load_hundredsOfMistakes_listsTwenty() {
        assertThat(refusal("cameras:\n" + "- url: x\n".repeat(500)))
                .hasLineCount(21)
                .endsWith("there are more mistakes");
    }

    @Test
    void fromUrls_tooMany_isRefused() {
        assertThatThrownBy(() -> new ConfigLoader(Map.of()).fromUrls(Collections.nCopies(1025, "rtsp://h/")))
                .hasMessage("URL 1025: more than the limit of 1024 cameras");
    }
}
