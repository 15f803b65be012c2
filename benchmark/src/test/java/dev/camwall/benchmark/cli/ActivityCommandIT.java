package dev.camwall.benchmark.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ActivityCommandIT {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    private int bench(String... arguments) {
        return Bench.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(arguments);
    }

    @Test
    void activity_passingLorry_isMadeAndScoredAsAHit() {
        assertThat(bench("activity", "--cache=" + folder, "lorry-dock"))
                .as(err.toString())
                .isZero();

        assertThat(err.toString()).contains("lorry-dock, 10 fps: ", "activity 1 of 1 after");
        assertThat(out.toString())
                .contains("| Development | camwall |", "| Development | FFmpeg's scene score |")
                .doesNotContain("Held out");
    }

    @Test
    void activity_folderWithoutTheClips_namesWhatIsMissing() {
        assertThat(bench("activity", "--cache=" + folder, "--footage=" + folder, "small-road"))
                .isEqualTo(2);

        assertThat(err.toString()).contains("has no car-detection.mp4");
    }
}
