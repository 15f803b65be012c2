package dev.camwall.client.wall;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.Event;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Every trigger ends as an alarm that a person answered or as a row that says why not, and every promised clip as a file
 * or as a failure that is shown: through the real loop, whatever else happens.
 */
class NothingAstrayTest {
    private static final int DEEDS = 700;
    private static final List<String> NAMES = List.of("Gate", "Porch", "Hall", "Lobby", "Cellar");

    @RegisterExtension
    final LoopRig rig = new LoopRig();

    @TempDir
    Path folder;

    private Random random;
    private int triggers;
    private final Set<Long> answerable = new HashSet<>();
    private final Set<Long> promised = new HashSet<>();

    private <T> T any(List<T> of) {
        return of.get(random.nextInt(of.size()));
    }

    /** The same two cameras under other names, logins and URLs, or one alone. One folder in four cannot be written. */
    private String file() {
        return """
                defaults: {username: u, password: %s}
                cameras: [{name: %s, url: "rtsp://gate.example/%d"}%s]
                alarms: {chime: false, timeout: 20s, snooze: 5s, enlarge: %s, armed: ['11:00-13:00'], clip: {before: 1s, after: 2s}}
                replay: {length: 4s}
                evidence: {folder: '%s'}
                """.formatted(
                any(List.of("a", "b")),
                any(NAMES.subList(0, 2)),
                random.nextInt(5) / 4,
                random.nextInt(4) == 0 ? "" : ", {name: " + any(NAMES.subList(2, 4)) + ", url: 'rtsp://hall.example/'}",
                random.nextBoolean(),
                folder.resolve(random.nextInt(4) == 0 ? "refusing" : "saved"));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void triggersAndClips_underAnswersReloadsClockStepsRestartsAndRefusingDisks_areAllAccountedFor(long seed)
            throws IOException {
        random = new Random(seed);
        Files.createFile(folder.resolve("refusing"));
        rig.open(file());
        for (int deed = 0; deed < DEEDS; deed++) {
            doSomething();
            assertThat(rig.snapshot().alarms().missed())
                    .isEqualTo(rows(Event.Kind.ALARM)
                            .filter(row -> row.outcome() == Event.Outcome.MISSED
                                    && row.by().isEmpty())
                            .count());
        }
        rig.pass(21_000);
        eventually(() -> {
            rig.pass(200);
            assertThat(Stream.concat(rows(Event.Kind.ALARM), rows(Event.Kind.CLIP)))
                    .noneMatch(row -> row.outcome() == Event.Outcome.OPEN);
        });

        assertThat(Stream.concat(rows(Event.Kind.ALARM), rows(Event.Kind.IGNORED))
                        .mapToInt(Event::count)
                        .sum())
                .isEqualTo(triggers);
        assertThat(rows(Event.Kind.ALARM))
                .filteredOn(row -> row.outcome() != Event.Outcome.MISSED)
                .allMatch(row -> !row.by().isEmpty() && answerable.contains(row.id()));
        assertThat(rows(Event.Kind.CLIP).map(Event::alarm)).containsAll(promised);
        assertThat(rows(Event.Kind.CLIP))
                .allMatch(row -> row.outcome() == Event.Outcome.FAILED || Files.exists(Path.of(row.file())));
        assertThat(rows(Event.Kind.TROUBLE)).anyMatch(row -> row.text().startsWith("An alarm's clip"));
        assertThat(rig.rows().stream().map(row -> row.outcome().id()))
                .contains(
                        "acknowledged",
                        "snoozed",
                        "missed",
                        "too_old",
                        "duplicate",
                        "no_camera",
                        "saved",
                        "partial",
                        "failed");
    }

    private Stream<Event> rows(Event.Kind kind) {
        return rig.rows().stream().filter(row -> row.kind() == kind);
    }

    private void doSomething() {
        int kind = random.nextInt(100);
        List<Alarm> open = rig.snapshot().alarms().open();
        if (kind < 40) {
            trigger();
        } else if (kind < 48) {
            // A key may mean only an alarm that has been there for a second.
            open.stream()
                    .filter(alarm -> !alarm.raised().plusSeconds(1).isAfter(rig.clock.instant()))
                    .forEach(alarm -> answerable.add(alarm.id()));
            rig.type(any(List.of("k", "z", "kk", "g", "u")));
        } else if (kind < 54 && !open.isEmpty()) {
            long id = any(open).id();
            answerable.add(id);
            rig.send(random.nextBoolean() ? new Command.AcknowledgeAlarm(id, null) : new Command.SnoozeAlarm(id, null));
        } else if (kind < 56) {
            rig.send(new Command.ReadMissed(rig.snapshot().alarms().lastMissed() - random.nextInt(2)));
        } else if (kind < 62) {
            rig.reload(file());
        } else if (kind < 64) {
            rig.clock.setCalendar(Duration.between(
                    rig.clock.instant(),
                    Instant.parse("2026-03-02T12:00:00Z").plusSeconds(random.nextInt(-4500, 4500))));
            rig.pass(200);
        } else if (kind < 65) {
            rig.restartAfter(Duration.ofSeconds(random.nextInt(30)));
        } else if (kind < 66) {
            rig.killAndRestart();
        } else if (kind < 69) {
            rig.cameras.set(
                    any(NAMES),
                    any(List.of(FakeCameras.Condition.WELL, FakeCameras.Condition.WELL, FakeCameras.Condition.DOWN)));
        } else {
            rig.pass(100 * (1 + random.nextInt(15)));
        }
    }

    private void trigger() {
        triggers++;
        Set<Long> before =
                rig.snapshot().alarms().open().stream().map(Alarm::id).collect(Collectors.toSet());
        var unused = rig.wall.send(
                new Command.Raise(
                        any(NAMES),
                        "Door " + random.nextInt(6),
                        random.nextInt(3),
                        random.nextInt(4) == 0 ? "id " + random.nextInt(9) : null,
                        random.nextInt(9) == 0 ? rig.clock.instant().minusSeconds(random.nextInt(120)) : null,
                        null),
                Sender.MQTT);
        rig.step();
        rig.snapshot().alarms().open().stream()
                .map(Alarm::id)
                .filter(id -> !before.contains(id))
                .forEach(promised::add);
    }
}
