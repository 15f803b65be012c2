package dev.camwall.client.wall;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.camera.ring.Recording;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.Event;
import dev.camwall.client.wall.FakeCameras.Condition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes of the clip that an alarm promises, through the real loop and real files. */
class ClipRulesTest {
    @RegisterExtension
    final LoopRig rig = new LoopRig();

    @TempDir
    Path folder;

    private String file;

    @BeforeEach
    void open() {
        file = """
                defaults: {username: u, password: old}
                cameras: [{name: Gate, url: "rtsp://gate.example/"}, {name: Hall, url: "rtsp://hall.example/"}]
                alarms: {chime: false, offline_after: 30s, clip: {before: 5s, after: 10s}}
                evidence: {folder: '%s'}
                """.formatted(folder.resolve("saved"));
        rig.open(file).pass(20_000);
    }

    private void raise(String text) {
        rig.send(new Command.Raise("Gate", text, 0, null, null, null));
    }

    /** Once none is still being saved. */
    private List<Event> clips() {
        eventually(() -> {
            rig.pass(100);
            assertThat(rig.rows())
                    .noneMatch(row -> row.kind() == Event.Kind.CLIP && row.outcome() == Event.Outcome.OPEN);
        });
        List<Event> clips =
                rig.rows().stream().filter(row -> row.kind() == Event.Kind.CLIP).toList();
        assertThat(clips).allMatch(row -> row.outcome() == Event.Outcome.FAILED || Files.exists(Path.of(row.file())));
        return clips;
    }

    private List<Event.Outcome> clipsOf(String camera) {
        return rig.rows().stream()
                .filter(row -> row.kind() == Event.Kind.CLIP && row.camera().equals(camera))
                .map(Event::outcome)
                .toList();
    }

    @Test
    void alarm_whoseVideoHasLeftMemory_hasItsClipInTheHistoryAndPlaysThat() {
        raise("Door");
        rig.pass(11_000);
        Event clip = clips().get(0);
        rig.restartAfter(Duration.ofHours(1));
        rig.type("hDoor");
        rig.pass(300);
        rig.click("1 clip");
        assertThat(rig.words()).contains("Play the clip");

        rig.send(new Command.PlayRow(1, clip.alarm()));
        assertThat(rig.snapshot().screen(1).past().clip().camera()).isEqualTo("Gate");
    }

    @Test
    void snapshot_savedAtTheWall_isConfirmedWithItsFolder() {
        rig.type("s");
        eventually(() -> {
            rig.pass(100);
            assertThat(rig.words())
                    .anyMatch(words -> words.startsWith("Saved in " + folder.resolve("saved") + " as Gate_"));
        });
    }

    private Stream<String> results() {
        return clips().stream().map(row -> (row.camera() + " " + row.outcome().id() + " " + row.note()).strip());
    }

    @Test
    void eachNewAlarm_butNoRepeat_hasAClipOfItsOwn() {
        raise("Motion");
        rig.pass(2000);
        raise("Motion");
        raise("Fire");
        rig.pass(10_000);
        assertThat(results()).containsExactly("Gate saved", "Gate saved");
        assertThat(clips())
                .extracting(Event::alarm)
                .containsExactlyElementsOf(
                        rig.snapshot().alarms().open().stream().map(Alarm::id).toList());
    }

    @Test
    void pendingClip_atAnOrderlyExit_isSavedWithWhatThereIs() {
        raise("Door");
        rig.pass(3000);
        rig.restartAfter(Duration.ofSeconds(1));
        assertThat(results())
                .containsExactly("Gate partial ends 3 s after the alarm, cut short as the wall was closed");
    }

    @Test
    void pendingClip_afterAKill_isListedAndShownAsFailed() {
        raise("Door");
        rig.killAndRestart();
        assertThat(results()).containsExactly("Gate failed");
        assertThat(rig.words()).contains("⚠ An alarm's clip of Gate was not saved: the wall stopped first");
    }

    @ParameterizedTest
    @CsvSource({"Gate, Porch, Porch", "old, new, Gate"})
    void pendingClip_throughARenameOrANewLogin_hasBothSidesOfTheChange(String from, String to, String camera) {
        raise("Door");
        rig.pass(3000);
        rig.reload(file.replaceFirst(from, to));
        rig.pass(7000);
        assertThat(results()).containsExactly(camera + " saved", camera + " saved");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{name: Gate, url: \"rtsp://other.example/\"}, ", ""})
    void pendingClip_whoseCameraGetsAnotherUrlOrGoes_keepsTheAlarmsOwnPictures(String entry) {
        raise("Door");
        rig.pass(3000);
        rig.reload(file.replace("{name: Gate, url: \"rtsp://gate.example/\"}, ", entry));
        assertThat(results())
                .containsExactly("Gate partial ends 3 s after the alarm, cut short as the camera's entry was changed");
    }

    @Test
    void cutCamera_longAfterTheCut_hasItsLastPicturesInItsClipAndInReplay() {
        long cutNanos = rig.clock.nanos();
        rig.cameras.set("Gate", Condition.DOWN);
        rig.pass(43_000);
        assertThat(results()).containsExactly("Gate partial ends 32 s before the alarm");

        rig.cameras.set("Gate", Condition.WELL);
        rig.pass(300_000);
        try (Recording kept = rig.wall.cameras().get(0).ring().hold().orElseThrow()) {
            assertThat(IntStream.range(0, kept.size()).filter(unit -> kept.takenNanos(unit) <= cutNanos))
                    .hasSizeGreaterThan(150);
            assertThat(kept.size()).isLessThan(900);
        }
    }

    @Test
    void clip_thatTheDiskRefuses_isShownAndListed() throws IOException {
        Files.createFile(folder.resolve("saved"));
        raise("Door");
        rig.pass(10_000);
        assertThat(results()).containsExactly("Gate failed");
        eventually(() -> assertThat(rig.wall.troubles())
                .anyMatch(line -> line.startsWith("An alarm's clip of Gate was not saved")));
    }

    @Test
    void mask_addedWhileMaskedClipsWait_isInTheirLaterFramesAndItsLossIsShown() {
        String one = "[[0, 0], [1, 0], [1, 1]]";
        rig.reload(file.replace("name: Gate,", "name: Gate, masks: [" + one + "],"));
        rig.screen().holdPhotos();
        var unused = rig.wall.send(new Command.Clip("Gate", null), Sender.HTTP);
        rig.step();
        rig.reload(file.replace("name: Gate,", "name: Gate, masks: [" + one + ", [[0, 0], [0, 1], [1, 1]]],"));
        rig.screen().releasePhotos();
        assertThat(results()).containsExactly("Gate saved");
        assertThat(rig.screen().lastPhotographed.masks()).hasSize(2);

        rig.reload(file);
        assertThat(rig.wall.troubles()).contains("The file has taken the privacy masks off Gate");
    }

    @Test
    void panic_inAStormOfLesserAlarms_stillGetsItsClip() {
        for (int i = 0; i < 260; i++) {
            rig.send(new Command.Raise("Hall", "Motion", 0, null, null, null));
            rig.send(new Command.Acknowledge("Hall"));
        }
        rig.send(new Command.Raise("Gate", "Panic", 100, null, null, null));
        rig.pass(10_000);
        // One clip is begun in a round, so the panic's is saved only if it has gone first.
        assertThat(clipsOf("Hall")).filteredOn(Event.Outcome.OPEN::equals).hasSizeGreaterThan(200);
        eventually(() -> assertThat(clipsOf("Gate")).containsExactly(Event.Outcome.SAVED));
    }

    @Test
    void snapshot_askedFor_isListedWithItsFileAndWhoAsked() {
        String name = rig.send(new Command.Snapshot("Hall", null)).files().get(0);
        assertThat(rig.rows()).singleElement().satisfies(row -> {
            assertThat(List.of(row.kind().id(), row.outcome().id(), row.text(), row.by()))
                    .containsExactly("snapshot", "saved", name, "http");
            assertThat(Path.of(row.file())).exists();
        });
    }
}
