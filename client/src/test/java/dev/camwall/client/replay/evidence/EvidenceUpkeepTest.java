package dev.camwall.client.replay.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.TestClock;
import dev.camwall.client.Walls;
import dev.camwall.client.app.store.OpenStore;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.History;
import dev.camwall.client.journal.Troubles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvidenceUpkeepTest {
    private static final long ALARM = 7;

    private final TestClock clock = new TestClock();
    private final Troubles troubles = new Troubles(clock);
    private final Drafts drafts = new Drafts();
    private OpenStore store;
    private History history;
    private EvidenceUpkeep upkeep;
    private int jobs;

    @TempDir
    Path folder;

    @BeforeEach
    void open(@TempDir Path state) throws IOException {
        store = new OpenStore(state.resolve("history.db")).writing();
        history = new History(store.journal, List.of(), 0, Instant.EPOCH);
        upkeep = new EvidenceUpkeep(store.journal, history, troubles, drafts, job -> {
            jobs++;
            job.run();
        });
    }

    @AfterEach
    void close() {
        store.close();
    }

    private void advance(String yaml) {
        upkeep.advance(Walls.load("cameras: [{url: 'pattern:bars'}]\n" + yaml), clock.instant(), clock.nanos());
    }

    private Event save(String camera, Event.Kind kind, Event.Outcome outcome, long alarm) throws IOException {
        ZonedDateTime now = ZonedDateTime.now(clock);
        Sidecar sidecar = new Sidecar(camera, now, List.of());
        Path file;
        try (EvidenceFolder.Draft draft = new EvidenceFolder(folder, drafts).claim(camera, sidecar.start(), ".mp4")) {
            Files.writeString(draft.path(), camera);
            file = draft.publish(sidecar).path();
        }
        return history.begin(kind, clock.instant(), camera, file.getFileName().toString(), row -> {
            row.outcome = outcome;
            row.alarm = alarm;
            row.file = file.toString();
        });
    }

    private Event clip(String camera, long alarm) throws IOException {
        return save(camera, Event.Kind.CLIP, Event.Outcome.SAVED, alarm);
    }

    private static Path file(Event row) {
        return Path.of(row.file());
    }

    private static Path sidecar(Event row) {
        return Path.of(row.file() + ".json");
    }

    private Stream<Long> deleted() {
        return store.rows().stream()
                .filter(row -> row.outcome() == Event.Outcome.DELETED)
                .map(Event::id);
    }

    @Test
    void advance_withKeep_deletesOnlyOldAutomaticClips() throws IOException {
        List<Event> old = List.of(clip("Old", ALARM), save("Part", Event.Kind.CLIP, Event.Outcome.PARTIAL, ALARM));
        Event manual = clip("Manual", 0);
        Event snapshot = save("Still", Event.Kind.SNAPSHOT, Event.Outcome.SAVED, ALARM);
        // More than a page of newer rows that stay.
        for (int i = 0; i < 450; i++) {
            history.begin(Event.Kind.CLIP, clock.instant(), "Gate", "", row -> row.outcome = Event.Outcome.SAVED);
        }
        clock.pass(Duration.ofDays(2));
        Event young = clip("Young", ALARM);
        clock.pass(Duration.ofDays(29));

        advance("evidence: {keep: 30d}");

        assertThat(deleted()).containsExactly(old.get(0).id(), old.get(1).id());
        assertThat(folder.toFile().listFiles())
                .containsExactlyInAnyOrderElementsOf(Stream.of(manual, snapshot, young)
                        .flatMap(row ->
                                Stream.of(file(row).toFile(), sidecar(row).toFile()))
                        .toList());
        clock.pass(Duration.ofDays(2));
        advance("evidence: {keep: 30d}");
        assertThat(file(young)).doesNotExist();
        assertThat(troubles.lines()).isEmpty();
    }

    @Test
    void advance_aFileThatIsNoLongerItsClip_leavesItAndItsRow() throws IOException {
        Files.writeString(file(clip("Edited", ALARM)), "with a caption");
        Files.delete(sidecar(clip("Bare", ALARM)));
        Files.writeString(sidecar(clip("Scribbled", ALARM)), "{keep this");
        Path link = file(clip("Linked", ALARM));
        Files.createSymbolicLink(link, Files.move(link, folder.resolve("for the police.mp4")));
        Event moved = clip("Again", ALARM);
        Files.delete(file(moved));
        Files.delete(sidecar(moved));
        assertThat(clip("Again", 0).file()).isEqualTo(moved.file());
        String[] before = folder.toFile().list();
        clock.pass(Duration.ofHours(2));

        advance("evidence: {keep: 1h}");

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(before);
        assertThat(deleted()).isEmpty();
        assertThat(troubles.lines()).isEmpty();
    }

    @Test
    void advance_byDefault_looksAtTheFolderOnceAndDeletesNothing() throws IOException {
        Event clip = clip("Old", ALARM);
        clock.pass(Duration.ofDays(4000));

        for (int hour = 0; hour < 3; hour++) {
            advance("evidence: {folder: '" + folder + "'}");
            clock.pass(Duration.ofHours(1));
        }

        assertThat(file(clip)).exists();
        assertThat(jobs).isOne();
    }

    @Test
    void advance_inASharedFolder_deletesOnlyTheDraftsOfAKilledWall() throws IOException {
        ZonedDateTime now = ZonedDateTime.now(clock);
        Drafts killed = new Drafts();
        Drafts running = new Drafts();
        List<Path> staying = List.of(
                new EvidenceFolder(folder, drafts).claim("Gate", now, ".mp4").path(),
                new EvidenceFolder(folder, running).claim("Gate", now, ".mp4").path(),
                ExportFolder.claim(folder, now, running).draft(),
                Files.createFile(folder.resolve(".notes.part")));
        new EvidenceFolder(folder, killed).claim("Вход", now, ".mp4");
        new EvidenceFolder(ExportFolder.claim(folder, now, killed).draft(), killed).claim("Gate", now, ".mp4");
        for (Path draft : staying) {
            Files.setLastModifiedTime(draft, FileTime.fromMillis(0));
        }
        String yaml = "evidence: {folder: '" + folder + "'}";

        advance(yaml);
        assertThat(folder.toFile().list()).hasSize(6);
        assertThat(Files.getLastModifiedTime(staying.get(0)).toMillis()).isPositive();
        running.touch();
        clock.pass(Duration.ofMinutes(2));
        advance(yaml);

        assertThat(folder.toFile().listFiles()).extracting(File::toPath).containsExactlyInAnyOrderElementsOf(staying);
    }

    @Test
    void advance_aFolderThatCannotBeWritten_isATroubleWhileClipsAreOn() throws IOException {
        Path inTheWay = Files.createFile(folder.resolve("disk"));
        String off = "evidence: {folder: '" + inTheWay.resolve("clips") + "'}\n";
        String on = off + "alarms: {clip: {before: 1s, after: 1s}}";

        advance(on);
        assertThat(troubles.lines()).singleElement().asString().contains("cannot be written", inTheWay.toString());
        advance(off);
        assertThat(troubles.lines()).isEmpty();
        advance(on);
        assertThat(troubles.lines()).hasSize(1);

        Files.delete(inTheWay);
        clock.pass(Duration.ofMinutes(1));
        advance(on);
        assertThat(troubles.lines()).noneMatch(line -> line.contains("cannot be written"));
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void folderCheck_lessRoomThanWanted_warnsBeforeTheFolderExists() {
        assertThat(FolderCheck.problem(folder.resolve("a/b"), 0)).isEmpty();
        assertThat(FolderCheck.problem(folder.resolve("a/b"), Integer.MAX_VALUE))
                .contains("may soon be lost");
    }
}
