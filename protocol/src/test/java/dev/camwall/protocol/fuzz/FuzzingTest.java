package dev.camwall.protocol.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.Jazzer;
import dev.camwall.protocol.fuzz.EveryTarget.Target;
import dev.camwall.protocol.testing.Bytes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs Jazzer in a JVM of its own, as libFuzzer needs. A run starts with the inputs in {@code src/test/resources/fuzz},
 * which hold every past finding. With {@code -Dfuzz.seconds=N}, each target also runs that long from a random seed, and
 * keeps its corpus in {@code target/fuzz}.
 */
@Tag("slow")
class FuzzingTest {
    private static final int SECONDS = Integer.getInteger("fuzz.seconds", 0);

    /** Most of them cost nothing, as they pick a target that has had its share. */
    private static final int QUICK_RUNS = 300_000;

    private static final Path KEPT = Path.of("src", "test", "resources", "fuzz").toAbsolutePath();

    static List<Target> targets() {
        return EveryTarget.TARGETS;
    }

    @Test
    void fuzz_everyTargetFromTheKeptInputs_findsNothing(@TempDir Path corpus) throws Exception {
        for (int i = 0; i < targets().size(); i++) {
            try (Stream<Path> inputs = Files.list(KEPT.resolve(targets().get(i).name()))) {
                for (Path input : inputs.toList()) {
                    byte[] picked = Bytes.join(List.of(new byte[] {(byte) i}, Files.readAllBytes(input)));
                    Files.write(corpus.resolve(i + "-" + input.getFileName()), picked);
                }
            }
        }
        String output = fuzz(EveryTarget.class, "-seed=1", "-runs=" + QUICK_RUNS, corpus.toString());
        targets()
                .forEach(target -> assertThat(output).contains(target.name() + " ran " + target.mostRuns() + " times"));
    }

    @ParameterizedTest
    @MethodSource("targets")
    @EnabledIfSystemProperty(named = "fuzz.seconds", matches = "[1-9]\\d*")
    void fuzz_oneTargetForTheGivenTime_findsNothing(Target target) throws Exception {
        Path corpus = Files.createDirectories(folderOf(target.type()).resolve("corpus"));
        String kept = KEPT.resolve(target.name()).toString();
        fuzz(target.type(), "-max_total_time=" + SECONDS, corpus.toString(), kept);
    }

    private static Path folderOf(Class<?> target) {
        return Path.of("target", "fuzz", target.getSimpleName()).toAbsolutePath();
    }

    /** Returns what the fuzzer printed. */
    private static String fuzz(Class<?> target, String... arguments) throws Exception {
        Path folder = Files.createDirectories(folderOf(target));
        Path log = folder.resolve("log.txt");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Jazzer.class.getName(),
                "--target_class=" + target.getName(),
                "--instrumentation_includes=dev.camwall.**",
                "--custom_hook_includes=dev.camwall.**",
                "-timeout=20",
                "-max_len=8192"));
        command.addAll(List.of(arguments));
        Process jazzer = new ProcessBuilder(command)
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
        assertThat(jazzer.exitValue())
                .as("%s%nThe input is under %s", end, folder.getParent())
                .isZero();
        assertThat(output).containsPattern("Done \\d{3,} runs");
        return output;
    }
}
