package dev.camwall.client.app.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.client.FakeJournal;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.journal.StoredReference;
import dev.camwall.client.journal.TamperPicture;
import dev.camwall.client.replay.evidence.TimedMask;
import dev.camwall.media.archive.Span;
import dev.camwall.media.presentation.Mask;
import dev.camwall.media.presentation.Point;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AttentionStoreTest {
    private static final Instant NOW = OpenStore.NOW;
    private static final Mask MASK = new Mask(List.of(new Point(0, 0), new Point(1, 0), new Point(1, 1)), false);
    private static final TamperPicture PICTURE =
            new TamperPicture(new byte[] {1, 2}, NOW, TamperPicture.keysOf(List.of(MASK)));

    private static Span span(long from, long to) {
        return new Span(NOW.plusSeconds(from), NOW.plusSeconds(to));
    }

    @Test
    void activity_atAnyStageOfWritingAndRenaming_isWhatWasPut() throws Exception {
        SqliteLibrary.load();
        Random random = new Random(1);
        FakeJournal model = new FakeJournal();
        String[] names = {"a", "b", "c"};
        try (Database database = Database.inMemory();
                RowFinder finder = new RowFinder(database.uri, ZoneOffset.UTC)) {
            Backlog backlog = new Backlog(0, 0);
            for (int step = 0; step < 200; step++) {
                int which = random.nextInt(names.length);
                int start = random.nextInt(2000) * 100;
                Span span = span(start, start + 1 + random.nextInt(random.nextInt(8) == 0 ? 8000 : 300));
                backlog.putActivity(names[which], span);
                model.putActivity(names[which], span);
                if (random.nextInt(10) == 0) {
                    backlog.rename(names[which], "n" + step);
                    model.rename(names[which], "n" + step);
                    names[which] = "n" + step;
                }
                Backlog.Batch seen = backlog.peek();
                if (random.nextInt(5) == 0) {
                    backlog.releaseActivity();
                    Backlog.Batch batch = backlog.beginWriting();
                    database.write(batch, Settings.NONE);
                    backlog.onWritten(batch);
                    assertThat(backlog.peek().activity()).isEmpty();
                }
                List<String> cameras = List.of(names).subList(0, 1 + which);
                int at = random.nextInt(2000) * 100;
                Span window = span(at, at + random.nextInt(150_000));
                Duration slack = Duration.ofSeconds(random.nextInt(3) * 500L);
                boolean back = random.nextBoolean();
                assertThat(finder.activity(cameras, window, slack, seen))
                        .isEqualTo(model.activity(cameras, window, slack).join());
                assertThat(finder.nextActivity(cameras, window.start(), back, seen))
                        .isEqualTo(model.nextActivity(cameras, window.start(), back)
                                .join());
            }
        }
    }

    @Test
    void activityPicturesAndReferences_afterARestart_areThere(@TempDir Path folder) throws Exception {
        try (OpenStore first = new OpenStore(folder.resolve("h.db")).writing()) {
            first.journal.putActivity("Yard", new Span(NOW.plusMillis(300), NOW.plusMillis(1200)));
            first.journal.put(Event.open(1, Event.Kind.TAMPER, NOW, "Yard", "moved"));
            first.journal.putPicture(1, Journal.Moment.BEFORE, PICTURE);
            first.journal.putReference(new StoredReference("Yard", "s", new byte[] {3}, PICTURE));
            first.journal.putReference(new StoredReference("Dock", "t", new byte[] {4}, null));
            first.journal.putReference(new StoredReference("Gone", "u", new byte[] {5}, null));
            first.journal.dropReference("Gone");
        }
        try (OpenStore next = new OpenStore(folder.resolve("h.db"))) {
            assertThat(next.store.first().references())
                    .usingRecursiveFieldByFieldElementComparator()
                    .containsExactlyInAnyOrder(
                            new StoredReference("Yard", "s", new byte[] {3}, PICTURE),
                            new StoredReference("Dock", "t", new byte[] {4}, null));
            assertThat(next.journal
                            .activity(List.of("Yard"), span(-9, 9), Duration.ZERO)
                            .join())
                    .containsExactly(span(0, 2));
            assertThat(next.rows()).hasSize(1);

            next.store.takeMasksFrom(camera -> Optional.of(List.of(new TimedMask(MASK, Instant.MAX))));
            assertThat(next.journal.picture(1, Journal.Moment.BEFORE).join()).contains(new byte[] {1, 2});
            assertThat(next.journal.picture(1, Journal.Moment.AFTER).join()).isEmpty();

            next.journal.putPicture(1, Journal.Moment.AFTER, new TamperPicture(new byte[1], NOW, Set.of()));
            assertThatThrownBy(next.journal.picture(1, Journal.Moment.AFTER)::join)
                    .hasMessageContaining("older than one of the camera's privacy masks");
            next.store.takeMasksFrom(camera -> Optional.empty());
            assertThatThrownBy(next.journal.picture(1, Journal.Moment.BEFORE)::join)
                    .hasMessageContaining("masks are unknown");
        }
    }

    @Test
    void pruning_takesOldActivityAndThePicturesOfOldRows() throws Exception {
        SqliteLibrary.load();
        try (Database database = Database.inMemory()) {
            Backlog backlog = new Backlog(0, 0);
            for (int day = 0; day <= 20; day++) {
                Instant then = NOW.minus(Duration.ofDays(day));
                backlog.putActivity("Yard", new Span(then, then.plusSeconds(5)));
            }
            for (int day : new int[] {2, 3, 20}) {
                Instant then = NOW.minus(Duration.ofDays(day));
                backlog.put(Event.open(day, Event.Kind.TAMPER, then, "Yard", "moved")
                        .ended(then, Event.Outcome.ACCEPTED));
                backlog.putPicture(new TamperTables.PictureId(day, Journal.Moment.AFTER), PICTURE);
            }
            database.write(backlog.beginWriting(), Settings.NONE);
            Pruner pruner = new Pruner(database.sql);

            pruner.step(NOW, Duration.ofHours(8 * 24 + 12));
            assertThat(database.sql.number("SELECT count(*) FROM activity")).isEqualTo(10);
            assertThat(database.sql.number("SELECT count(*) FROM pictures")).isEqualTo(2);
            pruner.capPictures(1);
            assertThat(database.sql.number("SELECT sum(event) FROM pictures")).isEqualTo(3);
        }
    }
}
