package dev.camwall.client.ui.kit;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Command.SetReadout.Readout;
import dev.camwall.client.command.EffectSettings;
import dev.camwall.client.command.TileId;
import dev.camwall.client.view.Pane;
import dev.camwall.client.view.Past;
import dev.camwall.client.view.ViewSnapshot;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * How one screen's controls reach the wall. A shortcut may mean "the selected tile" or "the other way round"; here it
 * becomes a command that names its object and the state that it wants. Wall thread.
 *
 * @param latest gives the screen as the commands so far have left it
 */
public record Actions(Consumer<Command> dispatcher, Supplier<ScreenState> latest, Notices notices, AlarmAnswers answers)
        implements Consumer<Command> {
    private static final Duration SKIP = Duration.ofSeconds(5);

    @Override
    public void accept(Command command) {
        dispatcher.accept(command);
    }

    public void run(Shortcut shortcut) {
        commandFor(shortcut, latest.get()).ifPresent(dispatcher);
    }

    /** For a button on that tile. */
    public void run(Shortcut shortcut, ShownTile tile) {
        accept(new Command.Select(tile.id()));
        run(shortcut);
    }

    /** For a button on the alarm strip, which means the strip's alarm whatever is selected. */
    public void runOnStrip(Shortcut shortcut) {
        boolean answers = shortcut == Shortcut.ACKNOWLEDGE || shortcut == Shortcut.SNOOZE;
        (answers ? answer(shortcut, true, latest.get()) : commandFor(shortcut, latest.get())).ifPresent(dispatcher);
    }

    private Optional<Command> answer(Shortcut how, boolean inStrip, ScreenState now) {
        Optional<Alarm> alarm = answers.take(inStrip, now);
        if (alarm.isEmpty() && ofFirstAlarm(now).isPresent()) {
            notices.warn(now.words().get("alarms.too_new"));
        }
        return alarm.map(taken -> answerTo(taken, how));
    }

    private static Command answerTo(Alarm alarm, Shortcut how) {
        return how == Shortcut.SNOOZE
                ? new Command.SnoozeAlarm(alarm.id(), null)
                : new Command.AcknowledgeAlarm(alarm.id(), null);
    }

    /** For an alarm that a list or a menu names, as the operator has read it there. Returns whether it was answered. */
    public boolean answer(Shortcut how, Alarm read) {
        ScreenState now = latest.get();
        Optional<Alarm> open = now.alarms().open().stream()
                .filter(alarm -> alarm.id() == read.id())
                .findFirst();
        if (open.isEmpty()) {
            notices.warn(now.words().get("alarms.gone"));
        } else if (!open.get().text().equals(read.text())) {
            notices.warn(now.words().get("alarms.changed"));
        } else if (!answers.takeNamed(read, now)) {
            notices.warn(now.words().get("alarms.too_new"));
        } else {
            accept(answerTo(read, how));
            return true;
        }
        return false;
    }

    /** The ID of the last alarm that was answered here. */
    public Optional<Long> ofLastAnswer() {
        if (answers.lastAnswered() == 0) {
            notices.confirm(latest.get().words().get("alarms.none_answered"));
        }
        return Optional.of(answers.lastAnswered()).filter(id -> id != 0);
    }

    private Optional<Command> commandFor(Shortcut shortcut, ScreenState now) {
        int screen = now.number();
        ViewSnapshot view = now.view();
        Optional<Past> past = Optional.ofNullable(now.past());
        return switch (shortcut) {
            case ENLARGE ->
                ofTile(now.with(Pane.Trait.SELECTED)
                        .map(tile -> new Command.Enlarge(tile.id(), !tile.is(Pane.Trait.ENLARGED))));
            case BACK ->
                Optional.of(
                        view.studying()
                                ? Command.Show.camera(screen, null)
                                : new Command.Select(new TileId(screen, TileId.NONE)));
            case EMPTY_TILE ->
                ofTile(now.with(Pane.Trait.SELECTED)
                        .map(tile -> new Command.EmptyTile(new TileId(screen, view.ownSlot()))));
            case NEXT_LAYOUT -> Optional.of(new Command.Tour(screen, Command.Tour.Step.NEXT));
            case PREVIOUS_LAYOUT -> Optional.of(new Command.Tour(screen, Command.Tour.Step.PREVIOUS));
            case TOUR ->
                Optional.of(
                        new Command.Tour(screen, view.isTouring() ? Command.Tour.Step.PAUSE : Command.Tour.Step.START));
            case RESET -> Optional.of(new Command.Reset(screen));
            case REPLAY ->
                ofCamera(now, (tile, camera) -> new Command.Replay(tile.id(), !tile.is(Pane.Trait.REPLAYING)));
            // In the past, the timeline takes this key.
            case PAUSE -> commandFor(Shortcut.TOUR, now);
            case STEP_BACK, STEP_ON -> past.map(then -> new Command.StepFrame(screen, shortcut == Shortcut.STEP_BACK));
            case SKIP_BACK -> past.map(then -> new Command.SetTime(screen, then.skipped(SKIP.negated()), then.speed()));
            case SKIP_ON -> past.map(then -> new Command.SetTime(screen, then.skipped(SKIP), then.speed()));
            case SNAPSHOT -> ofCamera(now, (tile, camera) -> new Command.Snapshot(camera, tile.id()));
            case CLIP -> ofCamera(now, (tile, camera) -> new Command.Clip(camera, tile.id()));
            case SOUND -> ofCamera(now, (tile, camera) -> new Command.Listen(tile.id(), !view.listening()));
            case STEER -> ofCamera(now, (tile, camera) -> new Command.Steer(tile.id(), view.steeredCamera() == null));
            case ORIGINAL ->
                ofCamera(
                        now,
                        (tile, camera) -> toggleOriginal(camera, now.pictures().settings(camera)));
            case REPAINTS -> toggle(Readout.REPAINTS, now);
            case ACTIVITY_BOXES -> toggle(Readout.ACTIVITY_BOXES, now);
            case STATISTICS -> toggle(Readout.STATISTICS, now);
            case CLOCK -> toggle(Readout.CLOCK, now);
            case FULLSCREEN -> Optional.of(new Command.ToggleFullscreen(screen));
            case ACKNOWLEDGE, SNOOZE -> answer(shortcut, false, now);
            case UNDO -> ofLastAnswer().map(Command.Reopen::new);
            case SHOW_ALARM ->
                ofFirstAlarm(now)
                        .filter(camera -> !camera.equals(view.enlargedCamera())
                                || now.with(Pane.Trait.REPLAYING).isPresent())
                        .map(camera -> Command.Show.camera(screen, camera));
            case ALARM_VIDEO ->
                ofFirstAlarm(now).flatMap(any -> AlarmAnswers.meantByKey(now)).map(alarm -> videoOf(alarm, now));
            case CHIME -> Optional.of(new Command.Chime(!now.alarms().chimes()));
            case QUIT -> Optional.of(new Command.Quit());
        };
    }

    public static Command videoOf(Alarm alarm, ScreenState now) {
        // Only the history knows when the outage began.
        return alarm.ofOutage()
                ? new Command.PlayRow(now.number(), alarm.id())
                : new Command.ShowVideo(now.number(), alarm.camera(), alarm.raised());
    }

    private static Optional<Command> toggle(Readout readout, ScreenState now) {
        return Optional.of(
                new Command.SetReadout(now.number(), readout, !now.readouts().contains(readout)));
    }

    private Command toggleOriginal(String camera, EffectSettings settings) {
        boolean plain = !settings.bypassed() && settings.words().isEmpty();
        notices.confirm(latest.get()
                .words()
                .get(
                        plain
                                ? "wall.done.original"
                                : settings.bypassed() ? "wall.done.effects_on" : "wall.done.effects_off"));
        return new Command.SetEffects(camera, plain ? settings : settings.toggled());
    }

    private Optional<Command> ofCamera(ScreenState now, BiFunction<ShownTile, String, Command> command) {
        return ofTile(now.with(Pane.Trait.SELECTED)
                .flatMap(tile -> Optional.ofNullable(tile.camera()).map(camera -> command.apply(tile, camera))));
    }

    private Optional<Command> ofTile(Optional<Command> command) {
        if (command.isEmpty()) {
            notices.confirm(latest.get().words().get("wall.select_first"));
        }
        return command;
    }

    private Optional<String> ofFirstAlarm(ScreenState now) {
        if (now.alarms().open().isEmpty()) {
            notices.confirm(now.words().get("alarms.none"));
        }
        return now.alarms().open().stream().findFirst().map(Alarm::camera);
    }
}
