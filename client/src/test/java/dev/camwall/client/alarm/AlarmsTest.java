package dev.camwall.client.alarm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.State;
import dev.camwall.client.camera.Verdict;
import dev.camwall.client.history.Event;
import dev.camwall.client.history.History;
import dev.camwall.client.tuning.StreamKind;
import dev.camwall.config.model.AlarmConfig;
import dev.camwall.config.model.Hours;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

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
    private final Alarms alarms = new Alarms(CONFIG, Alarms.State.NONE, history, this);
    private final Outages outages = new Outages(history, alarms);
    private final List<String> heard = new ArrayList<>();
    private ZonedDateTime now = ZonedDateTime.of(2026, 3, 2, 12, 0, 0, 0, ZoneOffset.UTC);

    @Override
    public void onRaised(Alarm alarm) {
        heard.add(alarm.text());
    }

    @Override
    public void onAcknowledged(String camera, Duration snooze) {
        heard.add("ended " + camera);
    }

    private Alarms.Result raise(String camera, String text, int priority) {
        return alarms.raise(new Call(camera, text, priority, "", null, null), now);
    }

    private void pass(int seconds) {
        now = now.plusSeconds(seconds);
        alarms.advance(now.toInstant());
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
        alarms.acknowledge("A", Duration.ofMinutes(10), true, now.toInstant());
        assertThat(List.of(raise("A", "motion", 1), raise("A", "door", 2)))
                .containsExactly(Alarms.Result.SNOOZED, Alarms.Result.RAISED);
        alarms.acknowledge("A", null, false, now.toInstant());
        pass(600);
        assertThat(raise("A", "motion", 1)).isEqualTo(Alarms.Result.RAISED);
        assertThat(heard).containsExactly("motion", "ended A", "door", "motion");
    }

    @Test
    void raise_oldReplayedOrOutOfHours_isIgnored() {
        Call once = new Call("A", "", 0, "17", now.toInstant(), null);
        assertThat(alarms.raise(once, now)).isEqualTo(Alarms.Result.RAISED);
        assertThat(new Alarms(CONFIG, alarms.state(), history, this).raise(once, now))
                .as("after a restart")
                .isEqualTo(Alarms.Result.DUPLICATE);
        assertThat(alarms.raise(new Call("B", "", 0, "", now.toInstant(), null), now.plusSeconds(61)))
                .isEqualTo(Alarms.Result.TOO_OLD);
        pass(6 * 3600);
        assertThat(raise("B", "", 0)).isEqualTo(Alarms.Result.DISARMED);
        assertThat(alarms.raise(new Call("B", "", 0, "", null, Hours.ALWAYS), now))
                .isEqualTo(Alarms.Result.RAISED);
    }

    @Test
    void storm_ofAnySize_leavesEverythingBounded() {
        for (int i = 0; i < 20_000; i++) {
            alarms.raise(new Call("Cam " + i % 7, "x".repeat(300) + i, i % 100, "id " + i, null, null), now);
            alarms.acknowledge("Cam " + i % 11, null, false, now.toInstant());
        }
        assertThat(history.events())
                .hasSize(History.MAX_EVENTS)
                .allMatch(event -> event.text().length() <= Call.MAX_CHARACTERS);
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
                .extracting(event -> Event.idOf(event.outcome()))
                .containsExactly("recovered", "recovered", "recovered", "open");
    }

    private void see(int seconds, String... down) {
        List<CameraStatus> cameras = Stream.of("nvr1", "nvr2", "nvr3")
                .map(name -> new CameraStatus(
                        name,
                        new Verdict(List.of(down).contains(name) ? State.OFFLINE : State.LIVE, "no answer", null),
                        Set.of(),
                        null,
                        StreamKind.MAIN,
                        null,
                        0))
                .toList();
        for (int i = 0; i < seconds; i++) {
            pass(1);
            outages.update(cameras, name -> "nvr", now);
        }
    }
}
