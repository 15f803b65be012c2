package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import dev.camwall.client.PaintedView;
import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.camera.activity.Tampering;
import dev.camwall.client.camera.watch.Attention;
import dev.camwall.client.command.Command;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.journal.StoredReference;
import dev.camwall.client.replay.evidence.SavedClip;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** What the wall records and raises when the real detectors find something. */
class AttentionRulesTest {
    private static final String MASK = "masks: [[[0, 0], [0.2, 0], [0.2, 0.2]]]";

    @RegisterExtension
    final LoopRig rig = new LoopRig();

    private static String file(String name, String host, String keys) {
        return "cameras: [{name: " + name + ", url: 'rtsp://" + host + ".example/', " + keys + "}]\n";
    }

    private void open(String text) {
        rig.cameras.show("Yard", PaintedView.YARD);
        rig.cameras.show("Court", PaintedView.YARD);
        rig.open(text);
        rig.pass(20_000);
        awaitPicture(() -> rig.journal.references().stream().allMatch(each -> each.picture() != null));
    }

    /** Pictures are encoded on a thread of their own. */
    private void awaitPicture(BooleanSupplier there) {
        await().pollInSameThread().pollInterval(Duration.ofMillis(2)).until(() -> {
            rig.pass(100);
            return there.getAsBoolean();
        });
    }

    private void show(List<byte[]> view, int seconds) {
        rig.cameras.show("Yard", view);
        rig.cameras.show("Court", view);
        rig.pass(seconds * 1000);
    }

    private Attention attention() {
        return rig.snapshot().cameras().get(0).attention();
    }

    private List<Event> rows(Event.Kind kind) {
        return rig.rows().stream().filter(row -> row.kind() == kind).toList();
    }

    private List<Alarm> alarms() {
        return rig.snapshot().alarms().open();
    }

    private boolean hasPicture(Journal.Moment moment) {
        return rig.journal
                .picture(rows(Event.Kind.TAMPER).get(0).id(), moment)
                .join()
                .isPresent();
    }

    @Test
    void activity_withNoAlarmAskedFor_isASpanAndNoRow() {
        open(file("Yard", "a", "tamper: false"));
        Instant entered = rig.clock.instant();
        show(PaintedView.YARD_WITH_WALKER, 4);
        show(PaintedView.YARD, 10);

        assertThat(rig.journal.spansOf(List.of("Yard"))).singleElement().satisfies(span -> {
            assertThat(span.start()).isBetween(entered, entered.plusSeconds(1));
            assertThat(span.end()).isBetween(entered.plusSeconds(3), entered.plusSeconds(8));
        });
        assertThat(rig.rows()).noneMatch(row -> row.camera().equals("Yard"));
        assertThat(rig.journal.references()).isEmpty();
        assertThatThrownBy(() -> rig.send(new Command.AcceptView("Yard"))).hasMessageContaining("not checked");
    }

    @Test
    void activity_thatOutlastsASnooze_raisesOneAlarmThenWithItsClip(@TempDir Path evidence) {
        open(file("Yard", "a", "activity: {alarm: true}") + "alarms: {clip: {before: 1s, after: 1s}}\n"
                + "evidence: {folder: '" + evidence + "'}");
        rig.send(new Command.Snooze("Yard", Duration.ofSeconds(3)));
        show(PaintedView.YARD_WITH_WALKER, 2);
        assertThat(alarms()).isEmpty();
        rig.pass(2000);
        assertThat(alarms()).extracting(Alarm::text, Alarm::count).containsExactly(tuple("Activity", 1));

        rig.send(new Command.Acknowledge("Yard"));
        rig.pass(2000);
        assertThat(alarms()).isEmpty();
        assertThat(rows(Event.Kind.IGNORED))
                .extracting(Event::outcome, Event::count)
                .containsExactly(tuple(Event.Outcome.SNOOZED, 1));
        rig.close();
        assertThat(rows(Event.Kind.CLIP)).extracting(Event::outcome).containsExactly(Event.Outcome.SAVED);
    }

    @Test
    void covering_withAShortClip_hasTheDeedInIt(@TempDir Path evidence) {
        open(file("Yard", "a", "tamper: {alarm: true}") + "alarms: {clip: {before: 2s, after: 1s}}\n"
                + "evidence: {folder: '" + evidence + "'}");
        Instant covered = rig.clock.instant();
        show(PaintedView.COVERED, 15);
        rig.close();

        assertThat(rows(Event.Kind.CLIP)).singleElement().satisfies(clip -> {
            assertThat(clip.outcome()).isEqualTo(Event.Outcome.SAVED);
            assertThat(SavedClip.spanOf(clip).start()).isBefore(covered.minusSeconds(1));
        });
    }

    @Test
    void covering_overARestartAndARename_isOneRowAndOneAlarmUntilTheViewIsBack() {
        open(file("Yard", "a", "tamper: {alarm: true}"));
        Instant covered = rig.clock.instant();
        show(PaintedView.COVERED, 15);
        awaitPicture(() -> hasPicture(Journal.Moment.AFTER));
        assertThat(hasPicture(Journal.Moment.BEFORE)).isTrue();
        assertThat(alarms()).extracting(Alarm::text).containsExactly("Camera covered");
        rig.send(new Command.Acknowledge("Yard"));

        rig.killAndRestart();
        assertThat(attention().tampered()).isEqualTo(Tampering.COVERED);
        rig.reload(file("Court", "a", "tamper: {alarm: true}"));
        rig.pass(2000);
        assertThat(rig.journal.references()).extracting(StoredReference::camera).containsExactly("Court");
        show(PaintedView.YARD, 15);

        assertThat(rows(Event.Kind.ALARM)).hasSize(1);
        assertThat(rows(Event.Kind.TAMPER)).singleElement().satisfies(row -> {
            assertThat(row.words()).isEqualTo("Court: covered");
            assertThat(row.outcome()).isEqualTo(Event.Outcome.RECOVERED);
            assertThat(row.start()).isBetween(covered.minusSeconds(1), covered.plusSeconds(3));
        });
    }

    @Test
    void covering_whilePhotosFailForAMinute_getsItsPictureAfterwards() {
        open(file("Yard", "a", "warm: false"));
        rig.screen().photosFail = true;
        show(PaintedView.COVERED, 60);
        assertThat(hasPicture(Journal.Moment.AFTER)).isFalse();

        rig.screen().photosFail = false;
        rig.pass(60_000);
        awaitPicture(() -> hasPicture(Journal.Moment.AFTER));
    }

    @Test
    void turning_whileTheWallIsOff_isNoticedAndStaysUntilAccepted() {
        open(file("Yard", "a", "tamper: {alarm: true}") + "alarms: {armed: Sat-Sun}");
        rig.cameras.show("Yard", PaintedView.ELSEWHERE);
        rig.restartAfter(Duration.ofHours(3));
        rig.pass(30_000);
        assertThat(attention().tampered()).isEqualTo(Tampering.MOVED);
        assertThat(hasPicture(Journal.Moment.BEFORE)).isTrue();
        assertThat(rows(Event.Kind.IGNORED))
                .extracting(Event::text, Event::outcome, Event::count)
                .containsExactly(tuple("Camera moved", Event.Outcome.DISARMED, 1));

        assertThat(rig.send(new Command.AcceptView("Yard")).result()).isEqualTo("accepted");
        assertThat(attention().tampered()).isNull();
        assertThat(rig.send(new Command.AcceptView("Yard")).result()).isEqualTo("unchanged");
        rig.killAndRestart();
        rig.pass(30_000);

        assertThat(attention().tampered()).isNull();
        assertThat(rows(Event.Kind.TAMPER))
                .extracting(Event::outcome, Event::by)
                .containsExactly(tuple(Event.Outcome.ACCEPTED, "http"));
    }

    @Test
    void steering_aTurnedCamera_acceptsItsViewAndDoesNotSayThatTheOldOneIsBack() {
        open(file("Yard", "a", "onvif: {url: 'onvif://a.example'}"));
        show(PaintedView.ELSEWHERE, 20);
        rig.send(new Command.Move("Yard", 1, 0, 0));
        rig.pass(1000);

        assertThat(rows(Event.Kind.TAMPER))
                .extracting(Event::outcome, Event::by)
                .containsExactly(tuple(Event.Outcome.ACCEPTED, "steering"));
    }

    @Test
    void covering_ofACameraInACycle_isNamedThoughNoVisitIsLongEnough() {
        rig.cameras.show("Yard", PaintedView.YARD);
        rig.open("""
                cameras:
                  - {name: Yard, url: 'rtsp://a.example/'}
                  - {name: B, url: 'rtsp://b.example/'}
                  - {name: C, url: 'rtsp://c.example/'}
                  - {name: D, url: 'rtsp://d.example/'}
                layouts: [{name: Round, grid: 1x1, tiles: [{cycle: [Yard, B, C, D], every: 6s}]}]
                """);
        rig.pass(60_000);
        show(PaintedView.COVERED, 80);
        assertThat(attention().tampered()).isEqualTo(Tampering.COVERED);
    }

    @Test
    void covering_ofTheCameraInTheActivityTile_givesTheTileToOneThatSees() {
        rig.cameras.show("Yard", PaintedView.YARD);
        rig.open("""
                cameras: [{name: Yard, url: 'rtsp://a.example/'}, {name: Hall, url: 'rtsp://b.example/'}]
                layouts: [{name: Watch, grid: 3x1, tiles: [{role: activity}, Yard, Hall]}]
                """);
        rig.cameras.show("Hall", PaintedView.ELSEWHERE);
        rig.pass(20_000);
        show(PaintedView.YARD_WITH_WALKER, 4);
        assertThat(rig.view().tiles().get(0)).isEqualTo("Yard");
        show(PaintedView.COVERED, 20);
        assertThat(rig.view().tiles().get(0)).isEqualTo("Hall");
    }

    @Test
    void anotherUrl_startsAfresh_andTheOldOneComesBackWithItsReference() {
        open(file("Yard", "a", "warm: false"));
        rig.reload(file("Yard", "b", "warm: false"));
        show(PaintedView.ELSEWHERE, 25);
        assertThat(rows(Event.Kind.TAMPER)).isEmpty();

        rig.reload(file("Yard", "a", "warm: false"));
        rig.pass(20_000);
        assertThat(attention().tampered()).isEqualTo(Tampering.MOVED);

        rig.reload(file("Yard", "a", "tamper: false"));
        rig.pass(100);
        assertThat(rig.journal.references()).isEmpty();
        assertThat(rows(Event.Kind.TAMPER)).extracting(Event::outcome).containsExactly(Event.Outcome.UNKNOWN);
    }

    @Test
    void aNewMask_takesWhatItHidesOutOfTheStoredView() {
        open(file("Yard", "a", "warm: false"));
        byte[] unmasked = rig.journal.references().get(0).bytes();
        rig.reload(file("Yard", "a", MASK));
        rig.step();
        assertThat(rig.journal.references().get(0).picture()).isNull();
        assertThat(rig.journal.references().get(0).bytes()).isNotEqualTo(unmasked);

        awaitPicture(() -> rig.journal.references().get(0).picture() != null);
        assertThat(rig.screen().lastPhotographed.masks()).hasSize(1);
    }
}
