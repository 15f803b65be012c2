package dev.camwall.client.wall;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.Outcome;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.Event;
import dev.camwall.client.replay.evidence.ExportJob;
import dev.camwall.client.replay.evidence.ExportProgress;
import dev.camwall.client.replay.evidence.SavedClip;
import dev.camwall.client.replay.evidence.TimedMask;
import dev.camwall.renderer.input.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Exports from the ring, through the real loop and real files. */
class ExportRulesTest {
    @RegisterExtension
    final LoopRig rig = new LoopRig();

    @TempDir
    Path folder;

    private String file;
    private Instant now;

    @BeforeEach
    void open() {
        file = """
                cameras: [{name: Gate, url: "rtsp://gate.example/"}, {name: Hall, url: "rtsp://hall.example/"}]
                evidence: {folder: '%s'}
                """.formatted(folder.resolve("saved"));
        rig.open(file).pass(6000);
        now = rig.clock.instant();
    }

    private Command.Export export(int fromSeconds, int toSeconds, String... cameras) {
        return new Command.Export(List.of(cameras), now.plusSeconds(fromSeconds), now.plusSeconds(toSeconds), null);
    }

    private void awaitState(ExportProgress.State state) {
        eventually(() -> {
            rig.step();
            assertThat(rig.snapshot().exports())
                    .last()
                    .extracting(ExportProgress::state)
                    .isEqualTo(state);
            assertThat(rig.rows()).noneMatch(row -> row.outcome() == Event.Outcome.OPEN);
        });
    }

    @Test
    void clip_ofASpan_isListedWithItsNoteAndItsTimesAndPlaysAsAnArchive() {
        Outcome outcome = rig.send(new Command.Clip("Gate", null, now.minusSeconds(4), now.minusSeconds(2), "A van"));
        awaitState(ExportProgress.State.SAVED);

        Event row = rig.rows().get(0);
        assertThat(outcome.result()).isIn("saved", "exporting");
        assertThat(List.of(row.note(), row.by(), row.outcome().id())).containsExactly("A van", "http", "saved");
        assertThat(SavedClip.spanOf(row).start()).isBetween(now.minusMillis(4200), now.minusMillis(3800));
        assertThat(SavedClip.find(rig.journal, row.id())
                        .join()
                        .orElseThrow()
                        .span()
                        .end())
                .isBetween(now.minusMillis(2200), now.minusMillis(1800));
    }

    @Test
    void export_thatBeginsBeforeTheVideo_isPartialInEachRowAndEndsNow() {
        assertThat(rig.send(export(-16, 3600, "Gate", "Hall", "Gate")).result()).isEqualTo("exporting");
        awaitState(ExportProgress.State.SAVED);

        assertThat(rig.snapshot().exports().get(0).span().end()).isEqualTo(now);
        assertThat(rig.rows())
                .extracting(row -> row.camera() + " " + row.outcome().id() + " " + row.note())
                .containsExactly("Gate partial lacks 10 s", "Hall partial lacks 10 s");
    }

    @Test
    void export_atTheWallOfMoreThanThereIs_saysThatVideoIsMissing() {
        rig.on(new Input.Pressed(Input.Key.F4, false, false, false));
        rig.on(new Input.Pressed(Input.Key.ENTER, false, false, false));

        eventually(() -> {
            rig.step();
            assertThat(rig.words()).anyMatch(words -> words.startsWith("Some video is missing. Saved 2 files"));
        });
    }

    @Test
    void export_ofAMaskedCamera_waitsForTheScreenIsBoundedAndCanBeCancelled() {
        rig.reload(file.replace("name: Gate,", "name: Gate, masks: [[[0, 0], [1, 0], [1, 1]]],"));
        rig.screen().holdPhotos();
        List<Long> ids = Stream.generate(() -> rig.send(export(-4, -2, "Gate")).id())
                .limit(Exports.MOST_AT_ONCE)
                .toList();

        assertThatThrownBy(() -> rig.send(export(-4, -2, "Hall"))).hasMessageContaining("under way already");
        ids.forEach(id -> rig.send(new Command.CancelExport(id)));

        awaitState(ExportProgress.State.CANCELLED);
        assertThat(rig.rows())
                .filteredOn(row -> !row.kind().isAct())
                .isNotEmpty()
                .allMatch(row -> row.text().equals("the export was cancelled"));
        assertThat(rig.rows())
                .filteredOn(row -> row.kind().isAct())
                .extracting(Event::text)
                .containsExactlyElementsOf(
                        ids.stream().map(id -> "Cancelled export " + id).toList());
        assertThat(folder.resolve("saved").toFile().list()).isNullOrEmpty();
    }

    @Test
    void masks_ofSavedFiles_areThoseThatTheirCameraHadThen() {
        assertThat(rig.wall.masks("Attic")).contains(List.of());
        rig.send(new Command.Snapshot("Gate", null));
        rig.reload(file.replace("name: Gate,", "name: Gate, masks: [[[0, 0], [1, 0], [0.1, 0.7]]],"));
        rig.send(new Command.Snapshot("Gate", null));

        List<TimedMask> masks = rig.wall.masks("Gate").orElseThrow();
        assertThat(rig.rows())
                .filteredOn(row -> row.kind() == Event.Kind.SNAPSHOT)
                .extracting(row -> TimedMask.areOn(Path.of(row.file()), masks))
                .containsExactly(false, true);
        rig.reload(file.replace("name: Gate, url: \"rtsp://gate", "name: Attic, url: \"rtsp://attic"));
        assertThat(rig.wall.masks("Gate")).isEmpty();
    }

    @Test
    void export_overMqtt_failsItsCommandSoThatTheErrorTopicTells() {
        CompletableFuture<Outcome> outcome = rig.wall.send(export(-900, -800, "Gate"), Sender.MQTT);
        awaitState(ExportProgress.State.FAILED);

        assertThatThrownBy(outcome::join).hasMessageContaining(ExportJob.NO_VIDEO);
    }

    @Test
    void export_thatCannotBeMade_saysWhy() throws IOException {
        Map.<Command, String>of(
                        export(-2, -4, "Gate"),
                        "'from' must be before 'to'",
                        export(60, 70, "Gate"),
                        "'from' must be in the past",
                        export(-8 * 86_400, 0, "Gate"),
                        "at most 7 days",
                        new Command.Export(List.of("Gate"), Instant.MIN, Instant.MIN.plusSeconds(9), null),
                        "1970",
                        export(-4, -2),
                        "from 1 to 64 cameras",
                        export(-4, -2, "Gate", "Attic"),
                        "no camera has that name",
                        new Command.CancelExport(99),
                        "no export has that ID")
                .forEach((command, why) ->
                        assertThatThrownBy(() -> rig.send(command)).hasMessageContaining(why));
        assertThat(rig.rows()).isEmpty();

        rig.send(export(-900, -800, "Gate", "Hall"));
        awaitState(ExportProgress.State.FAILED);
        assertThat(rig.rows()).allMatch(row -> row.text().equals(ExportJob.NO_VIDEO));
        assertThat(folder.resolve("saved")).isEmptyDirectory();

        Files.delete(folder.resolve("saved"));
        Files.createFile(folder.resolve("saved"));
        rig.send(export(-4, -2, "Gate"));
        awaitState(ExportProgress.State.FAILED);
        assertThat(rig.snapshot().exports().get(1).problem()).isEqualTo("a file is in the folder's place");
    }
}
