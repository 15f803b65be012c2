package dev.camwall.client.ui.timeline;

import dev.camwall.client.command.Command;
import dev.camwall.client.journal.Event;
import dev.camwall.client.replay.Playhead;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.view.Past;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Moves a screen's playhead, and remembers the speed across a pause. */
final class Transport {
    static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0);

    /** An event's video begins this long before it. */
    private static final Duration LEAD = Duration.ofSeconds(5);
    /** Where the playhead goes when a live screen is paused or turned back: the newest picture may be on its way. */
    static final Duration JUST_NOW = Duration.ofMillis(500);

    private final Actions out;
    private double lastSpeed = 1;

    Transport(Actions out) {
        this.out = out;
    }

    /** Call in each round. */
    void follow(Position position) {
        lastSpeed = position.speed() == 0 ? lastSpeed : position.speed();
    }

    /** Whichever way it plays, and while it is paused. */
    double rate() {
        return Math.abs(lastSpeed);
    }

    private ScreenState state() {
        return out.latest().get();
    }

    void goTo(Instant at, double speed) {
        out.accept(new Command.SetTime(state().number(), at, speed));
    }

    void goLive() {
        out.accept(Command.SetTime.live(state().number()));
    }

    void skip(Duration by) {
        Position position = Position.of(state());
        goTo(withinVideo(position.at().plus(by)), position.speed());
    }

    /** A clip, or cameras with no recorder, have a first picture and a last, and the playhead stops at those. */
    Instant withinVideo(Instant at) {
        Past past = state().past();
        return past == null ? at : past.skipped(Duration.between(past.at(), at));
    }

    private void setSpeed(double speed) {
        Position position = Position.of(state());
        if (position.past()) {
            out.accept(new Command.SetSpeed(state().number(), speed));
        } else if (speed < 1) {
            goTo(position.at().minus(JUST_NOW), speed);
        } else {
            out.notices().confirm(state().words().get("timeline.is_live"));
        }
        follow(Position.of(state()));
    }

    /** Space: it goes on as it went before. */
    void pauseOrResume() {
        setSpeed(Position.of(state()).speed() == 0 ? lastSpeed : 0);
    }

    /** It pauses if it plays that way already. */
    void play(int direction) {
        setSpeed(Position.of(state()).speed() * direction > 0 ? 0 : rate() * direction);
    }

    void setRate(double rate) {
        setSpeed(Math.copySign(rate, lastSpeed));
    }

    void changeRate(double factor) {
        setRate(Math.max(Playhead.SLOWEST, Math.min(Playhead.FASTEST, rate() * factor)));
    }

    void step(boolean back) {
        if (Position.of(state()).past()) {
            out.accept(new Command.StepFrame(state().number(), back));
        } else {
            setSpeed(0);
        }
    }

    /** The tiles that are in the past stay in step. A clip, or a camera that is not among them, takes the screen. */
    void playEvent(Event row) {
        ScreenState state = state();
        boolean inStep =
                !Position.of(state).past() || Position.pastCamerasOf(state).contains(row.camera());
        if (inStep && row.kind() != Event.Kind.CLIP) {
            goTo(EventMarks.spanOf(row, state.now().toInstant()).start().minus(LEAD), 1);
        } else {
            out.accept(new Command.PlayRow(state.number(), row.id()));
        }
    }

    /** In a gap of the leading tile, to the video beyond it. Otherwise to the nearest of these alarms that way. */
    void jump(int direction, Stream<Event> rows) {
        ScreenState state = state();
        Optional<Instant> edge = Position.leadOf(state).flatMap(tile -> GapOffers.edge(tile, direction, state));
        if (edge.isPresent()) {
            leaveGap(edge.get(), direction);
            return;
        }
        Instant at = Position.of(state).at();
        // The alarm whose lead is playing is neither the next nor the previous.
        rows.filter(row -> row.kind() == Event.Kind.ALARM)
                .filter(row -> direction > 0
                        ? row.start().isAfter(at.plus(LEAD).plusMillis(1))
                        : row.start().isBefore(at))
                .min(Comparator.comparing(
                        row -> Duration.between(at, row.start()).abs()))
                .ifPresentOrElse(
                        this::playEvent,
                        () -> out.notices()
                                .confirm(state.words()
                                        .get(direction > 0 ? "timeline.no_later_alarm" : "timeline.no_earlier_alarm")));
    }

    /** Backwards, it shows the last moments before the gap. */
    void leaveGap(Instant edge, int direction) {
        double speed = Math.abs(Position.of(state()).speed());
        goTo(direction < 0 && speed != 0 ? edge.minus(LEAD) : edge, speed);
    }
}
