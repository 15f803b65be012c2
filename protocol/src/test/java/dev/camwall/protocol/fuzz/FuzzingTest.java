package dev.camwall.protocol.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.Jazzer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Runs each fuzz target in a JVM of its own, as libFuzzer needs. A run starts with the inputs in {@code
 * src/test/resources/fuzz}, which hold every past finding. With {@code -Dfuzz.seconds=N}, each target runs that long
 * from a random seed and keeps its corpus in {@code target/fuzz}.
 */
@Tag("slow")
class FuzzingTest {
    private static final int SECONDS = Integer.getInteger("fuzz.seconds", 0);

    @ParameterizedTest
    @CsvSource({
        "rtsp.TextFuzz, 3000",
        "rtsp.ConversationFuzz, 2000",
        "nal.PacketFuzz, 5000",
        "jpeg.JpegFuzz, 5000",
        "av1.Av1Fuzz, 5000",
        "payload.SoundFuzz, 5000",
        "mjpeg.BodyFuzz, 5000"
    })
    void fuzz_fromTheKeptInputs_findsNothing(String target, int runs, @TempDir Path emptyCorpus) throws Exception {
        String name = target.substring(target.indexOf('.') + 1);
        Path folder = Files.createDirectories(Path.of("target", "fuzz", name)).toAbsolutePath();
        Path corpus = SECONDS > 0 ? Files.createDirectories(folder.resolve("corpus")) : emptyCorpus;
        Path log = folder.resolve("log.txt");
        Process jazzer = new ProcessBuilder(List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Jazzer.class.getName(),
                        "--target_class=dev.camwall.protocol." + target,
                        "--instrumentation_includes=dev.camwall.**",
                        "--custom_hook_includes=dev.camwall.**",
                        "-timeout=20",
                        "-max_len=8192",
                        "-seed=" + (SECONDS > 0 ? 0 : 1),
                        SECONDS > 0 ? "-max_total_time=" + SECONDS : "-runs=" + runs,
                        corpus.toString(),
                        Path.of("src", "test", "resources", "fuzz", name)
                                .toAbsolutePath()
                                .toString()))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(jazzer.waitFor(SECONDS + 300L, TimeUnit.SECONDS))
                    .as("ended; see %s", log)
                    .isTrue();
        } finally {
            jazzer.destroyForcibly();
        }
        String output = Files.readString(log, ISO_8859_1);
        String end = output.substring(Math.max(0, output.length() - 6000));
        assertThat(jazzer.exitValue()).as("%s%nThe input is in %s", end, folder).isZero();
        assertThat(output).containsPattern("Done \\d{3,} runs");
    }
}
