package dev.camwall.client.replay.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.camwall.client.compat.Pinned;
import dev.camwall.media.archive.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SidecarTest {
    @Test
    void write_aClip_givesEveryFieldOfTheFrozenVersion1(@TempDir Path folder) throws IOException {
        ZonedDateTime start = ZonedDateTime.parse("2026-03-01T12:00+01:00[Europe/Paris]");
        Path written = folder.resolve("clip.json");

        new Sidecar("Entrée", start, start.plus(Duration.ofMillis(2360)), false, "", null, List.of(), List.of())
                .write(
                        written,
                        "Entrée_2026-03-01_12-00-00.mp4",
                        Sidecar.sha256(Files.writeString(folder.resolve("clip"), "abc")));

        ObjectMapper json = new ObjectMapper();
        assertThat(json.readTree(written.toFile()).properties())
                .containsAll(
                        json.readTree(Pinned.FOLDER.resolve("sidecar-1.json").toFile())
                                .properties());
    }

    @Test
    void readBeside_theFrozenVersion1_givesItsTimesAndNoGaps(@TempDir Path folder) throws IOException {
        Files.copy(Pinned.FOLDER.resolve("sidecar-1.json"), folder.resolve("old.mp4.json"));
        Files.writeString(folder.resolve("garbled.mp4.json"), "{\"start\": 1}");

        Sidecar old = Sidecar.readBeside(folder.resolve("old.mp4")).orElseThrow();

        assertThat(old.taken())
                .isEqualTo(new Span(Instant.parse("2026-03-01T11:00:00Z"), Instant.parse("2026-03-01T11:00:02.400Z")));
        assertThat(old.gaps()).isEmpty();
        assertThat(Sidecar.readBeside(folder.resolve("garbled.mp4"))).isEmpty();
        assertThat(Sidecar.readBeside(folder.resolve("missing.mp4"))).isEmpty();
    }
}
