package dev.camwall.benchmark.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import dev.camwall.benchmark.rig.Player;
import dev.camwall.benchmark.rig.StreetClip;
import dev.camwall.benchmark.rig.Workload;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** That every player can be started and read. How fast they are is for the benchmark to say. */
@Tag("slow")
@Execution(CONCURRENT)
class BenchIT {
    @TempDir
    static Path folder;

    @BeforeAll
    static void nameTheProgramAndEncodeTheClip() throws IOException {
        new StreetClip(folder, null).file(Workload.Quality.SUB);
        System.setProperty(
                "camwall.program",
                Path.of("../client/target/camwall/bin/camwall").toAbsolutePath().toString());
    }

    /** The cells of each row of the first table. */
    private static List<List<String>> bench(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Bench.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(Stream.concat(
                                Stream.of(arguments),
                                Stream.of("--runs=1", "--seconds=1", "--warm-up=0", "--cache=" + folder))
                        .toArray(String[]::new));
        assertThat(status).as(err.toString()).isZero();
        return out.toString()
                .lines()
                .skip(2)
                .takeWhile(line -> !line.isEmpty())
                .map(line -> List.of(line.substring(2).split(" \\| ?")))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"CAMWALL, GSTREAMER", "FFMPEG, MPV"})
    void peers_twoCameras_haveAllTheirTilesRead(Player one, Player other) throws Exception {
        Path chart = folder.resolve(one + ".svg");

        assertThat(bench("2x360p", "--players=" + one + "," + other, "--chart=" + chart))
                .hasSize(2)
                .allSatisfy(row -> {
                    assertThat(Double.parseDouble(row.get(3)))
                            .as("worst tile of %s", row)
                            .isPositive();
                    assertThat(row).doesNotContain("none");
                });
        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(chart.toFile())
                        .getDocumentElement()
                        .getTextContent())
                .contains("2 x 360p", one.title(), other.title());
    }

    /** The benchmark writes the rows itself, and checks what each search finds. */
    @Test
    void history_filledByTheBenchmark_isOpenedAndSearched() {
        assertThat(bench("feature", "history", "--rows=2000"))
                .hasSize(2)
                .allSatisfy(row -> assertThat(row).doesNotContain("none"));
    }

    @Test
    void parts_twoCameras_namesTheThreadsThatCarryTheVideo() {
        assertThat(bench("parts", "2x360p"))
                .extracting(row -> row.get(0))
                .contains("camwall-net", "camwall-render", "All");
    }

    @Test
    void gpu_onTheCpu_countsPicturesOfCamwallAndOfBareDecoding() {
        assertThat(bench("gpu", "--decoder=software", "2x360p"))
                .hasSize(2)
                .allSatisfy(row -> assertThat(Double.parseDouble(row.get(3)))
                        .as("worst stream of %s", row)
                        .isPositive());
    }
}
