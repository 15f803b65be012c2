package dev.camwall.client.alarm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.camwall.client.Readings;
import dev.camwall.client.TestClock;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.State;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.History;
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

class AlarmsTest implements Alarms.Listener {
    private static final AlarmConfig CONFIG = new AlarmConfig(
            false,
            true,
            Duration.ofMinutes(2),
            Duration.ofMinutes(10),
            new Hours(List.of(Hours.Span.parse("12:00-18:00"))),
            Duration.ofSeconds(30),
            null);

    private final History history = new History(List.of());
    private final TestClock clock = new TestClock();
    private final CalendarClock calendar = new CalendarClock(clock, clock);
    private final Alarms alarms = restarted(Alarms.State.NONE, Instant.EPOCH);
    private final Outages outages = new Outages(history, alarms, calendar);
    private final List<String> heard = new ArrayList<>();

    private Alarms restarted(Alarms.State stored, Instant storedAt) {
        return new Alarms(CONFIG, stored, storedAt, history, calendar, this);
    }

    private void setCalendar(Duration step) {
        clock.setCalendar(step);
        alarms.onCalendarStep(calendar.follow());
    }

    @Override
    public void onRaised(Alarm alarm) {
        heard.add(alarm.text());
    }

    @Override
    public void onAcknowledged(String camera, Duration snooze) {
        heard.add("ended " + camera);
    }

    private Alarms.Result raise(String camera, String text, int priority) {
        return alarms.raise(new AlarmTrigger(camera, text, priority, "", null, null));
    }

    private void pass(int seconds) {
        clock.pass(Duration.ofSeconds(seconds));
        alarms.advance();
    }

    @Test
    void raise_severalAndRepeats_queueByPriorityAndMerge() {
        raise("A", "motion", 0);
        raise("B", "door", 5);
        raise("C", "motion", 0);
        raise("C", "motion", 0);
        raise("C", "glass", 9);
        assertThat(alarms.state().open())
                .extracting(Alarm::camera, Alarm::text, Alarm::count)
                .containsExactly(tuple("C", "glass; motion", 3), tuple("B", "door", 1), tuple("A", "motion", 1));
        assertThat(history.events()).hasSize(3);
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
        assertThat(history.events()).extracting(Event::outcome).containsExactly(Event.Outcome.MISSED);
    }

    @Test
    void snooze_untilItEnds_letsOnlyAHigherPriorityThrough() {
        raise("A", "motion", 1);
        alarms.acknowledge("A", Duration.ofMinutes(10), true);
        assertThat(List.of(raise("A", "motion", 1), raise("A", "door", 2)))
                .containsExactly(Alarms.Result.SNOOZED, Alarms.Result.RAISED);
        alarms.acknowledge("A", null, false);
        pass(600);
        assertThat(raise("A", "motion", 1)).isEqualTo(Alarms.Result.RAISED);
        assertThat(heard).containsExactly("motion", "ended A", "door", "motion");
    }

    @Test
    void raise_oldReplayedOrOutOfHours_isIgnored() {
        AlarmTrigger once = new AlarmTrigger("A", "", 0, "17", clock.instant(), null);
        assertThat(alarms.raise(once)).isEqualTo(Alarms.Result.RAISED);
        assertThat(restarted(alarms.state(), clock.instant()).raise(once))
                .as("after a restart")
                .isEqualTo(Alarms.Result.DUPLICATE);
        assertThat(alarms.raise(new AlarmTrigger("B", "", 0, "", clock.instant().minusSeconds(61), null)))
                .isEqualTo(Alarms.Result.TOO_OLD);
        pass(6 * 3600);
        assertThat(raise("B", "", 0)).isEqualTo(Alarms.Result.DISARMED);
        assertThat(alarms.raise(new AlarmTrigger("B", "", 0, "", null, Hours.ALWAYS)))
                .isEqualTo(Alarms.Result.RAISED);
    }

    @Test
    void storm_ofAnySize_leavesEverythingBounded() {
        for (int i = 0; i < 20_000; i++) {
            alarms.raise(new AlarmTrigger("Cam " + i % 7, "x".repeat(300) + i, i % 100, "id " + i, null, null));
            alarms.acknowledge("Cam " + i % 11, null, false);
        }
        assertThat(history.events())
                .hasSize(History.MAX_EVENTS)
                .allMatch(event -> event.text().length() <= AlarmTrigger.MAX_CHARACTERS);
        assertThat(alarms.state().seenIds()).hasSize(1000);
    }

    @Test
    void outages_recorderFoundDeadChannelByChannel_raiseOneAlarmAndALaterOneAnother() {
        see(4, "nvr1");
        see(5);
        assertThat(history.events()).as("a stumble").isEmpty();
        see(20, "nvr1");
        see(20, "nvr1", "nvr2");
        see(200, "nvr1", "nvr2", "nvr3");
        assertThat(heard).containsExactly("2 cameras down on nvr");
        see(5);
        see(40, "nvr3");
        assertThat(heard).containsExactly("2 cameras down on nvr", "Camera down: no answer");
        assertThat(history.events())
                .filteredOn(event -> event.kind() == Event.Kind.OUTAGE)
                .extracting(event -> Named.idOf(event.outcome()))
                .containsExactly("recovered", "recovered", "recovered", "open");
    }

    @ParameterizedTest
    @ValueSource(ints = {10, -60})
    void calendar_setWhileAllAreRunning_changesNoTimeOutSnoozeOrOutage(int minutes) {
        raise("A", "panic", 100);
        alarms.acknowledge("B", Duration.ofSeconds(15), false);
        see(10, "nvr1");

        setCalendar(Duration.ofMinutes(minutes));
        see(4, "nvr1");

        assertThat(alarms.state().snoozes())
                .extracting(Alarms.Snooze::until)
                .containsExactly(clock.instant().plusSeconds(1));
        see(1);
        assertThat(alarms.state().snoozes()).isEmpty();
        assertThat(history.events())
                .filteredOn(event -> event.kind() == Event.Kind.OUTAGE)
                .extracting(event -> Duration.between(event.start(), event.end()))
                .containsExactly(Duration.ofSeconds(14));
        pass(104);
        assertThat(alarms.state().open()).extracting(Alarm::text).containsExactly("panic");
        pass(1);
        assertThat(alarms.state().open()).isEmpty();
        assertThat(history.events())
                .filteredOn(event -> event.kind() == Event.Kind.ALARM)
                .extracting(event -> Duration.between(event.start(), event.end()))
                .containsExactly(CONFIG.timeout());
    }

    @Test
    void restart_withTheCalendarSetBack_stretchesNothing() {
        raise("A", "panic", 100);
        alarms.acknowledge("B", Duration.ofSeconds(5), false);
        Alarms.State stored = alarms.state();
        Instant storedAt = clock.instant();
        setCalendar(Duration.ofDays(-400));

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
        assertThat(heard).containsExactly("Camera down: no answer");
    }

    @Test
    void outage_onADeviceWhoseAlarmHasBeenAnswered_raisesItsOwn() {
        see(31, "nvr1");
        alarms.acknowledge("nvr1", null, false);

        see(31, "nvr1", "nvr2");

        assertThat(alarms.state().open()).extracting(Alarm::camera).containsExactly("nvr2");
    }

    @Test
    void snooze_ofOneCamera_hidesNeitherItsDeviceNorItsOwnOutageAfterwards() {
        alarms.acknowledge("nvr1", Duration.ofSeconds(50), false);
        see(31, "nvr1", "nvr2");
        assertThat(alarms.state().open()).extracting(Alarm::camera).containsExactly("nvr2");
        alarms.acknowledge("nvr2", null, false);

        see(20, "nvr1");

        assertThat(alarms.state().open()).extracting(Alarm::camera).containsExactly("nvr1");
    }

    @Test
    void frozenCamera_thoughLive_getsARowAndAnAlarm() {
        see(31, List.of(Readings.of("nvr1", State.LIVE, CameraStatus.Mark.IDENTICAL_PICTURE)), name -> "nvr");

        assertThat(history.events())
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
