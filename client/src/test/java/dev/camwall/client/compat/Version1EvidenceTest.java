package dev.camwall.client.compat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.app.store.OpenStore;
import dev.camwall.client.replay.evidence.SavedClip;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.RecordedUnit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Release 0.1.0 wrote the files in evidence-1: a clip of 16 frames, its sidecar, and the history that lists it. */
class Version1EvidenceTest {
    private static final String CLIP = "Gate_2027-01-04_14-59-35.mp4";

    @Test
    void clip_foundByItsOldRow_playsEveryFrameAtTheSidecarsTimes(@TempDir Path folder) throws IOException {
        for (String name : List.of("history.json", CLIP, CLIP + ".json")) {
            Files.copy(Pinned.FOLDER.resolve("evidence-1").resolve(name), folder.resolve(name));
        }
        List<Instant> taken = new ArrayList<>();

        try (OpenStore open = new OpenStore(folder.resolve("history.json"));
                ReadBuffer read = new ReadBuffer(() -> {})) {
            SavedClip clip = SavedClip.find(open.journal, 1).join().orElseThrow();
            clip.archive().read(clip.span(), Archive.Frames.ALL, read);
            read.over().join();
            while (!read.isDrained()) {
                try (RecordedUnit unit = read.poll()) {
                    taken.add(unit.taken());
                }
            }
            assertThat(read.fault()).isNull();
            assertThat(clip.camera()).isEqualTo("Gate");
        }

        assertThat(taken).hasSize(16).isSorted().startsWith(Instant.parse("2027-01-04T13:59:35.334Z"));
        assertThat(taken.get(15)).isBetween("2027-01-04T13:59:38.330Z", "2027-01-04T13:59:38.340Z");
    }
}
