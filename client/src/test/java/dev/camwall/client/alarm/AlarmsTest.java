package dev.camwall.client.alarm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.camwall.client.FakeJournal;
import dev.camwall.client.Readings;
import dev.camwall.client.TestClock;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.State;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.History;
import dev.camwall.client.wall.FirstRun;
import dev.camwall.config.model.AlarmConfig;
import dev.camwall.config.model.Hours;
import dev.camwall.media.base.Named;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AlarmsTest {
    private static final AlarmConfig CONFIG = new AlarmConfig(
            false,
            true,
            Duration.ofMinutes(2),
            Duration.ofMinutes(10),
            new Hours(List.of(Hours.Span.parse("12:00-18:00"))),
            Duration.ofSeconds(30),
            null);

    private final FakeJournal journal = new FakeJournal();
    private final History history = new History(journal, List.of(), 0, Instant.EPOCH);
    private final List<String> heard = new ArrayList<>();
    private final TestClock clock = new TestClock();
    private final CalendarClock calendar = new CalendarClock(clock, clock);
    private final Alarms alarms = restarted(FirstRun.ALARMS, Instant.EPOCH);
    private final Outages outages = new Outages(history, alarms, calendar);

    private Alarms restarted(Alarms.Saved stored, Instant storedAt) {
        Alarms fresh = new Alarms(CONFIG, stored, 0, storedAt, history, calendar);
        fresh.listen((alarm, camera) -> heard.add(camera + ": " + alarm.text()));
        return fresh;
    }

    private void answer(String camera, Duration snooze) {
        alarms.of(camera).forEach(alarm -> alarms.answer(alarm.id(), snooze, "test", ""));
    }

    private void setCalendar(Duration step) {
        clock.setCalendar(step);
        alarms.onCalendarStep(calendar.follow());
    }

    private Alarms.Result raise(String camera, String text, int priority) {
        return alarms.raise(new AlarmTrigger(camera, text, priority, "", null, null));
    }

    private void pass(int seconds) {
        clock.pass(Duration.ofSeconds(seconds));
        alarms.advance();
    }

    @Test
    void raise_repeatedNewOrMoreUrgent_mergesOnlyTheRepeat() {
        raise("B", "door", 5);
        raise("C", "motion", 1);
        pass(7);
        raise("C", "motion", 1);
        raise("C", "motion", 0);
        raise("C", "fire", 100);
        raise("B", "door", 6);
        assertThat(alarms.state().open())
                .extracting(alarm -> alarm.camera() + ": " + alarm.text(), Alarm::priority, Alarm::count)
                .containsExactly(
                        tuple("C: fire", 100, 1),
                        tuple("B: door", 6, 1),
                        tuple("B: door", 5, 1),
                        tuple("C: motion", 1, 3));
        assertThat(alarms.state().open().get(0).raised()).isEqualTo(clock.instant());
        assertThat(heard).containsExactly("B: door", "C: motion", "C: fire", "B: door");
        assertThat(journal.rows()).hasSize(4);
    }

    @Test
    void camera_withNoRoomForAnotherAlarm_missesItsLeastUrgentAndSaysSo() {
        IntStream.range(0, Alarms.MOST_FOR_A_CAMERA).forEach(i -> raise("A", "door " + i, 1));
        assertThat(raise("A", "motion", 0)).isEqualTo(Alarms.Result.MISSED);
        assertThat(raise("A", "panic", 100)).isEqualTo(Alarms.Result.RAISED);
        assertThat(alarms.state().missed()).isEqualTo(2);
        assertThat(journal.rows())
                .filteredOn(row -> row.outcome() == Event.Outcome.MISSED)
                .extracting(Event::text)
                .containsExactly("door 7", "motion");
    }

    @Test
    void alarm_unanswered_isMissedAfterItsLastRepeat() {
        raise("A", "door", 0);
        pass(100);
        raise("A", "door", 0);
        pass(119);
        assertThat(alarms.state().open()).hasSize(1);
        pass(1);
        assertThat(alarms.state().open()).isEmpty();
        assertThat(journal.rows()).extracting(Event::outcome).containsExactly(Event.Outcome.MISSED);
    }

    @Test
    void snooze_untilItEnds_coversOnlyItsKindAtItsPriorityOrBelow() {
        raise("A", "motion", 1);
        answer("A", Duration.ofMinutes(10));
        assertThat(List.of(
                        raise("A", "motion", 1),
                        raise("A", "motion", 0),
                        raise("A", "door", 0),
                        raise("A", "motion", 2),
                        raise("B", "motion", 1)))
                .extracting(Alarms.Result::id)
                .containsExactly("snoozed", "snoozed", "raised", "raised", "raised");
        answer("A", null);
        pass(600);
        assertThat(raise("A", "motion", 1)).isEqualTo(Alarms.Result.RAISED);
    }

    @Test
    void snooze_ofARulesAlarm_coversThatRulesOtherTextsAndNoOtherRule() {
        AlarmTrigger.Origin frigate = new AlarmTrigger.Origin("rule frigate", null);
        alarms.raise(new AlarmTrigger("A", "person", 0, "", null, frigate));
        answer("A", Duration.ofMinutes(1));
        assertThat(alarms.raise(new AlarmTrigger("A", "car", 0, "", null, frigate)))
                .isEqualTo(Alarms.Result.SNOOZED);
        assertThat(raise("A", "person", 0)).isEqualTo(Alarms.Result.RAISED);
    }

    @Test
    void raise_oldReplayedOrOutOfHours_isListedWithItsRepeatsInOneRow() {
        AlarmTrigger once = new AlarmTrigger("A", "", 0, "17", clock.instant(), null);
        assertThat(alarms.raise(once)).isEqualTo(Alarms.Result.RAISED);
        assertThat(restarted(alarms.state().saved(), clock.instant()).raise(once))
                .as("after a restart")
                .isEqualTo(Alarms.Result.DUPLICATE);
        assertThat(alarms.raise(new AlarmTrigger("B", "", 0, "", clock.instant().minusSeconds(61), null)))
                .isEqualTo(Alarms.Result.TOO_OLD);
        pass(6 * 3600);
        assertThat(raise("B", "", 0)).isEqualTo(Alarms.Result.DISARMED);
        raise("B", "", 0);
        assertThat(alarms.raise(new AlarmTrigger("B", "", 0, "", null, new AlarmTrigger.Origin("rule", Hours.ALWAYS))))
                .isEqualTo(Alarms.Result.RAISED);
        assertThat(journal.rows())
                .filteredOn(row -> row.kind() == Event.Kind.IGNORED)
                .extracting(row -> row.outcome().id(), Event::count)
                .containsExactly(tuple("duplicate", 1), tuple("too_old", 1), tuple("disarmed", 2));
    }

    @Test
    void storm_ofAnySize_leavesEverythingBounded() {
        for (int i = 0; i < 20_000; i++) {
            alarms.raise(new AlarmTrigger("Cam " + i % 7, "x".repeat(300) + i, i % 100, "id " + i, null, null));
            answer("Cam " + i % 97, null);
        }
        assertThat(journal.rows().stream().mapToInt(Event::count).sum()).isEqualTo(20_000);
        assertThat(journal.rows()).allMatch(event -> event.text().length() <= AlarmTrigger.MAX_CHARACTERS);
        assertThat(history.openRows()).hasSizeLessThanOrEqualTo(7 * Alarms.MOST_FOR_A_CAMERA);
        assertThat(alarms.state().saved().seenIds()).hasSize(1000);
    }

    @Test
    void outages_recorderFoundDeadChannelByChannel_raiseOneAlarmAndALaterOneAnother() {
        see(4, "nvr1");
        see(5);
        assertThat(journal.rows()).as("a stumble").isEmpty();
        see(20, "nvr1");
        see(20, "nvr1", "nvr2");
        see(200, "nvr1", "nvr2", "nvr3");
        assertThat(heard)
                .containsExactly(
                        "nvr1: 2 cameras down on nvr: nvr1, nvr2",
                        "nvr2: 2 cameras down on nvr: nvr1, nvr2",
                        "nvr3: 3 cameras down on nvr: nvr1, nvr2, nvr3");
        assertThat(journal.rows())
                .filteredOn(event -> event.kind() == Event.Kind.ALARM)
                .hasSize(1);
        heard.clear();
        see(5);
        see(40, "nvr3");
        assertThat(heard).containsExactly("nvr3: Camera down: no answer");
        assertThat(journal.rows())
                .filteredOn(event -> event.kind() == Event.Kind.OUTAGE)
                .extracting(event -> Named.idOf(event.outcome()))
                .containsExactly("recovered", "recovered", "recovered", "open");
    }

    @ParameterizedTest
    @ValueSource(ints = {10, -60})
    void calendar_setWhileAllAreRunning_changesNoTimeOutSnoozeOrOutage(int minutes) {
        raise("A", "panic", 100);
        alarms.snoozeLowest("B", Duration.ofSeconds(15));
        see(10, "nvr1");

        setCalendar(Duration.ofMinutes(minutes));
        see(4, "nvr1");

        assertThat(alarms.state().snoozes())
                .extracting(Snoozes.Snooze::until)
                .containsExactly(clock.instant().plusSeconds(1));
        see(1);
        assertThat(alarms.state().snoozes()).isEmpty();
        assertThat(journal.rows())
                .filteredOn(event -> event.kind() == Event.Kind.OUTAGE)
                .extracting(event -> Duration.between(event.start(), event.end()))
                .containsExactly(Duration.ofSeconds(14));
        pass(104);
        assertThat(alarms.state().open()).extracting(Alarm::text).containsExactly("panic");
        pass(1);
        assertThat(alarms.state().open()).isEmpty();
        assertThat(journal.rows())
                .filteredOn(event -> event.kind() == Event.Kind.ALARM)
                .extracting(event -> Duration.between(event.start(), event.end()))
                .containsExactly(CONFIG.timeout());
    }

    @Test
    void restart_withTheCalendarSetBack_stretchesNothing() {
        raise("A", "panic", 100);
        alarms.snoozeLowest("B", Duration.ofSeconds(5));
        Alarms.Saved stored = alarms.state().saved();
        Instant storedAt = clock.instant();
        clock.setCalendar(Duration.ofDays(-400));
        calendar.follow();

        Alarms later = restarted(stored, storedAt);
        clock.pass(Duration.ofSeconds(5));
        later.advance();

        assertThat(later.state().snoozes()).isEmpty();
        assertThat(later.state().open()).hasSize(1);
        clock.pass(Duration.ofSeconds(115));
        later.advance();
        assertThat(later.state().open()).isEmpty();
    }

    @Test
    void outages_eachShorterThanTheAlarmsDelay_addUpUnlessFarApart() {
        for (int i = 0; i < 10; i++) {
            see(7, "nvr1");
            see(31);
        }
        assertThat(heard).isEmpty();
        for (int i = 0; i < 5; i++) {
            see(7, "nvr1");
            see(2);
        }
        assertThat(heard).containsExactly("nvr1: Camera down: no answer");
    }

    @Test
    void outage_onADeviceWhoseAlarmHasBeenAnswered_raisesItsOwn() {
        see(31, "nvr1");
        answer("nvr1", null);

        see(31, "nvr1", "nvr2");

        assertThat(alarms.state().open()).extracting(Alarm::camera).containsExactly("nvr2");
    }

    @Test
    void snooze_ofOneCamera_hidesNeitherItsDeviceNorItsOwnOutageAfterwards() {
        alarms.snoozeLowest("nvr1", Duration.ofSeconds(50));
        see(31, "nvr1", "nvr2");
        assertThat(alarms.state().open()).extracting(Alarm::camera).containsExactly("nvr2");
        answer("nvr2", null);
        assertThat(journal.rows())
                .filteredOn(row -> row.kind() == Event.Kind.IGNORED)
                .extracting(Event::words, Event::count)
                .containsExactly(tuple("nvr1: Camera down: no answer", 1));

        see(20, "nvr1");

        assertThat(alarms.state().open()).extracting(Alarm::camera).containsExactly("nvr1");
    }

    @Test
    void frozenCamera_thoughLive_getsARowAndAnAlarm() {
        see(31, List.of(Readings.of("nvr1", State.LIVE, CameraStatus.Mark.IDENTICAL_PICTURE)), name -> "nvr");

        assertThat(journal.rows())
                .extracting(Event::text)
                .containsExactly("picture not changing", "Camera down: picture not changing");
    }

    @Test
    void outages_ofAThousandCameras_lookEachUpOnceAndOnlyInTheArmedHours() {
        List<CameraStatus> cameras = IntStream.range(0, 1000)
                .mapToObj(i -> Readings.of("Cam " + i, State.OFFLINE))
                .toList();
        AtomicInteger lookUps = new AtomicInteger();
        UnaryOperator<String> deviceOf = name -> {
            lookUps.incrementAndGet();
            return name;
        };
        setCalendar(Duration.ofMinutes(-1));

        see(59, cameras, deviceOf);
        assertThat(lookUps).hasValue(0);
        see(5, cameras, deviceOf);

        assertThat(lookUps).hasValueLessThanOrEqualTo(2000);
        assertThat(alarms.state().open()).hasSize(1000);
    }

    private void see(int seconds, String... down) {
        see(
                seconds,
                Stream.of("nvr1", "nvr2", "nvr3")
                        .map(name -> Readings.of(name, List.of(down).contains(name) ? State.OFFLINE : State.LIVE))
                        .toList(),
                name -> "nvr");
    }

    private void see(int seconds, List<CameraStatus> cameras, UnaryOperator<String> deviceOf) {
        for (int i = 0; i < seconds; i++) {
            pass(1);
            outages.update(cameras, deviceOf);
        }
    }
}
