package dev.camwall.client.wall;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.camera.ptz.PtzControls;
import dev.camwall.client.camera.ptz.PtzRefusal;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Command.SetReadout.Readout;
import dev.camwall.client.command.Outcome;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.command.TileId;
import dev.camwall.client.journal.Event;
import dev.camwall.client.ui.kit.LayoutNames;
import dev.camwall.client.ui.kit.Notices;
import dev.camwall.client.view.View;
import dev.camwall.config.model.GridShape;
import dev.camwall.config.yaml.Names;
import dev.camwall.media.control.Velocity;
import dev.camwall.media.stream.StreamFault;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Carries out one command, whoever gave it. Each handler either does it or throws a {@link Refusal}. Wall thread. */
final class Dispatcher implements Command.Handler {
    private static final Logger LOG = LoggerFactory.getLogger(Dispatcher.class);

    private final SharedState shared;
    private final ScreenControllers screens;
    private final WallPorts ports;
    private final Sender sender;
    private final long waitedNanos;
    /** The camera that a refusal names to the operator, whose selection may have moved by then. */
    private String subject = "";

    private CompletableFuture<Outcome> outcome = CompletableFuture.completedFuture(Outcome.DONE);

    /** {@code waitedNanos} is how long the command has waited for the wall's thread. */
    Dispatcher(SharedState shared, ScreenControllers screens, WallPorts ports, Sender sender, long waitedNanos) {
        this.shared = shared;
        this.screens = screens;
        this.ports = ports;
        this.sender = sender;
        this.waitedNanos = waitedNanos;
    }

    /** The future always completes, on any thread. An operator also reads a refusal on the screen. */
    CompletableFuture<Outcome> dispatch(Command command) {
        try {
            if (!sender.role().includes(command.role())) {
                throw Refusal.forbidden(command.role());
            }
            LOG.debug("{} from {}", command.getClass().getSimpleName(), sender.words());
            command.accept(this);
        } catch (Refusal refused) {
            outcome = CompletableFuture.failedFuture(refused);
        } catch (RuntimeException | Error bug) {
            shared.troubles.onBug("a command", bug);
            outcome = CompletableFuture.failedFuture(bug);
        }
        tellOperator(outcome);
        return outcome;
    }

    private String savedWords(Outcome done, Path folder) {
        List<String> files = done.files();
        String saved = shared.words.get("alarms.saved", "count", files.size(), "file", files.get(0), "folder", folder);
        return done.lacksVideo() ? shared.words.get("alarms.saved_in_part", "saved", saved) : saved;
    }

    private void tellOperator(CompletableFuture<Outcome> result) {
        Optional<Notices> notices = operatorsNotices();
        if (notices.isPresent()) {
            // A reload may choose another while the file is being saved.
            Path folder = shared.config.operator().evidenceFolder().toAbsolutePath();
            var unused = result.whenCompleteAsync(
                    (done, failure) -> {
                        if (failure != null) {
                            String why = shared.words.translate(Refusal.behind(failure)
                                    .map(Refusal::getMessage)
                                    .orElse("that failed; the log has the cause"));
                            notices.get()
                                    .warn(
                                            subject.isEmpty()
                                                    ? shared.words.capitalised(why)
                                                    : shared.words.get("wall.about", "camera", subject, "text", why));
                        } else if (!done.files().isEmpty()) {
                            notices.get().offer(savedWords(done, folder));
                        }
                    },
                    result.isDone() ? Runnable::run : shared.wallThread);
        }
    }

    private Optional<Notices> operatorsNotices() {
        return sender.isOperator() && sender.screen() <= screens.all().size()
                ? Optional.of(screens.numbered(sender.screen()).notices())
                : Optional.empty();
    }

    private void confirm(String key, Object... namesAndValues) {
        operatorsNotices().ifPresent(notices -> notices.confirm(shared.words.get(key, namesAndValues)));
    }

    private void result(String word) {
        outcome = CompletableFuture.completedFuture(Outcome.of(word));
    }

    private View view(int screen) {
        return screens.numbered(screen).view();
    }

    private View view(TileId tile) {
        return view(tile.screen());
    }

    private @Nullable String nameOrNull(@Nullable String camera) {
        return camera == null ? null : nameOf(camera);
    }

    private String nameOf(String camera) {
        return shared.camera(camera).name();
    }

    /** Returns the tile's camera. */
    private RunningCamera select(TileId tile) {
        String camera =
                screens.numbered(tile.screen()).cameraTile(tile.slot()).pane().camera();
        view(tile).select(tile.slot());
        subject = Objects.requireNonNull(camera);
        return shared.camera(subject);
    }

    @Override
    public void on(Command.Show command) {
        ScreenController screen = screens.numbered(command.screen());
        if (command.layout() != null) {
            screen.view().showLayout(Names.tidy(command.layout()));
            screen.notices().confirm(LayoutNames.shown(screen.view().layout(), shared.words));
        } else if (command.camera() != null) {
            screen.view().showCamera(nameOf(command.camera()));
        } else {
            screen.view().back();
        }
    }

    @Override
    public void on(Command.Shrink command) {
        view(command.screen()).shrink(nameOf(command.camera()));
    }

    @Override
    public void on(Command.Fill command) {
        view(command.screen()).fill(command.tile() - 1, nameOrNull(command.camera()));
    }

    @Override
    public void on(Command.Tour command) {
        ScreenController screen = screens.numbered(command.screen());
        Command.Tour.Step step = command.action();
        if (step == Command.Tour.Step.START || step == Command.Tour.Step.PAUSE) {
            screen.view().setTouring(step == Command.Tour.Step.START);
            confirm(step == Command.Tour.Step.START ? "wall.done.tour_running" : "wall.done.tour_paused");
        } else {
            screen.view().step(step == Command.Tour.Step.NEXT ? 1 : -1);
            screen.notices().confirm(LayoutNames.shown(screen.view().layout(), shared.words));
        }
    }

    @Override
    public void on(Command.Reset command) {
        ScreenController screen = screens.numbered(command.screen());
        shared.pictures = shared.pictures.asFiled();
        shared.positions = shared.positions.asFiled();
        screen.setReadout(Readout.REPAINTS, false);
        screen.view().reset();
        screen.notices().confirm(shared.words.get("wall.done.reset"));
    }

    @Override
    public void on(Command.Move command) {
        Velocity velocity = new Velocity(command.pan(), command.tilt(), command.zoom());
        if (velocity.isStill()) {
            on(new Command.Stop(command.camera()));
        } else {
            startMoving(command.camera(), "Steered", camera -> shared.ptz.move(camera, velocity, sender.isOperator()));
        }
    }

    @Override
    public void on(Command.GoTo command) {
        startMoving(
                command.camera(),
                "Sent to the preset " + command.preset(),
                camera -> shared.ptz.goTo(camera, command.preset(), sender.isOperator()));
    }

    @Override
    public void on(Command.Stop command) {
        // The controls send one whenever they let go, also of a camera that a reload has just taken or masked.
        String camera = sender.isOperator() ? command.camera() : nameOf(command.camera());
        shared.ptz
                .move(camera, Velocity.STILL, sender.isOperator())
                .filter(any -> !sender.isOperator())
                .ifPresent(refusal -> refuse(camera, refusal));
        result("stopped");
    }

    private void startMoving(String name, String words, Function<String, Optional<PtzRefusal>> move) {
        String camera = nameOf(name);
        // It would start a camera whose caller has long gone.
        if (waitedNanos >= PtzControls.HOLD.toNanos()) {
            throw Refusal.unavailable("the wall did not answer in time");
        }
        if (sender.isOperator()) {
            refuseReplay(view(sender.screen()), camera);
        }
        move.apply(camera).ifPresent(refusal -> refuse(camera, refusal));
        record(Event.Kind.STEER, camera, words);
        result("moving");
    }

    private static void refuseReplay(View view, String camera) {
        if (view.isSelectedReplaying() && camera.equals(view.selectedCamera())) {
            throw Refusal.impossible("a replay cannot be steered; R returns to live");
        }
    }

    private void refuse(String camera, PtzRefusal refusal) {
        StreamFault trouble = shared.ptz.status(camera).trouble();
        throw refusal == PtzRefusal.UNREACHABLE && trouble != null
                ? Refusal.unavailable(refusal.words() + ": " + trouble.cause().words())
                : Refusal.of(refusal);
    }

    @Override
    public void on(Command.Steer command) {
        String camera = select(command.tile()).name();
        View view = view(command.tile());
        if (command.on()) {
            refuseReplay(view, camera);
            Optional.ofNullable(shared.ptz.status(camera).refusal()).ifPresent(refusal -> refuse(camera, refusal));
        }
        view.setSteering(command.on());
        confirm(command.on() ? "wall.done.steering" : "wall.done.steering_ended", "camera", camera);
    }

    @Override
    public void on(Command.Raise command) {
        result(alarms().raise(command));
    }

    private AlarmCommands alarms() {
        return new AlarmCommands(shared, sender, ports.groups());
    }

    @Override
    public void on(Command.Acknowledge command) {
        result(alarms().acknowledge(command));
    }

    @Override
    public void on(Command.Snooze command) {
        result(alarms().snooze(command));
        confirm(Duration.ZERO.equals(command.duration()) ? "wall.done.snooze_ended" : "wall.done.snoozed");
    }

    @Override
    public void on(Command.AcknowledgeAlarm command) {
        offerUndo(shared.words.get(
                "wall.done.acknowledged", "alarm", wordsOf(alarms().answer(command.id(), null, command.note()))));
        result("acknowledged");
    }

    @Override
    public void on(Command.SnoozeAlarm command) {
        Duration length = alarms().lengthOf(command.duration());
        offerUndo(shared.words.get(
                "wall.done.snoozed_for",
                "length",
                shared.words.duration(length),
                "alarm",
                wordsOf(alarms().answer(command.id(), length, null))));
        result("snoozed");
    }

    private String wordsOf(Alarm alarm) {
        String text = Names.oneLine(shared.words.translate(alarm.text()));
        return alarm.camera().isEmpty() ? text : shared.words.get("wall.about", "camera", alarm.camera(), "text", text);
    }

    private void offerUndo(String words) {
        operatorsNotices()
                .ifPresent(notices ->
                        notices.offer(Names.cut(words, 80) + "   ·   " + shared.words.get("wall.done.undo_hint")));
    }

    @Override
    public void on(Command.Reopen command) {
        confirm("wall.done.reopened", "alarm", wordsOf(alarms().reopen(command.id())));
    }

    @Override
    public void on(Command.FollowGroup command) {
        alarms().follow(command.answer(), command.givenNanos());
    }

    @Override
    public void on(Command.Note command) {
        outcome = alarms().note(command.id(), command.note()).thenApply(done -> {
            confirm("wall.done.note");
            return done;
        });
    }

    @Override
    public void on(Command.ReadMissed command) {
        shared.alarms.readMissed(command.last(), sender.words());
    }

    @Override
    public void on(Command.Chime command) {
        if (command.on() != shared.alarms.state().chimes()) {
            record(Event.Kind.COMMAND, "", "Switched the chime " + (command.on() ? "on" : "off"));
        }
        shared.alarms.setChime(command.on());
        confirm(command.on() ? "wall.done.chime_on" : "wall.done.chime_off");
    }

    @Override
    public void on(Command.AcceptView command) {
        subject = nameOf(command.camera());
        outcome = shared.attention.accept(shared.camera(subject), sender.words());
        confirm(outcome.isDone() ? "wall.done.known_view" : "wall.done.view_accepted", "camera", subject);
    }

    @Override
    public void on(Command.Snapshot command) {
        subject = command.camera();
        outcome = new EvidenceRequest(shared, screens, command.camera(), command.tile(), sender)
                .snapshot(this::tellOperator);
    }

    @Override
    public void on(Command.Clip command) {
        subject = command.camera();
        outcome = new EvidenceRequest(shared, screens, command.camera(), command.tile(), sender).clip(command);
        confirm("wall.done.saving_clip", "camera", command.camera());
    }

    @Override
    public void on(Command.Export command) {
        outcome = shared.exports.start(command, sender);
    }

    @Override
    public void on(Command.CancelExport command) {
        shared.exports.cancel(command.id());
        record(Event.Kind.COMMAND, "", "Cancelled export " + command.id());
        result("cancelled");
        confirm("wall.done.export_cancelled");
    }

    @Override
    public void on(Command.Reload command) {
        outcome = ports.reloader().get().thenApply(applied -> Outcome.DONE);
    }

    @Override
    public void on(Command.BeginShift command) {
        outcome = guardsScreen().signIn().attempt(command, ports.passwords());
    }

    @Override
    public void on(Command.EndShift command) {
        guardsScreen()
                .notices()
                .confirm(shared.words.get(
                        "wall.done.signed_out",
                        "name",
                        shared.shifts.signOut(command.shift()).name()));
    }

    @Override
    public void on(Command.HandOver command) {
        Notices notices = guardsScreen().notices();
        shared.handOvers.leave(command, sender);
        notices.confirm(shared.words.get(command.note().isBlank() ? "desk.handover.done" : "desk.handover.noted"));
    }

    @Override
    public void on(Command.ReadHandOver command) {
        shared.handOvers.read(command.id(), sender);
    }

    private ScreenController guardsScreen() {
        if (!sender.isOperator()) {
            throw Refusal.impossible("a guard signs in and out at the wall itself");
        }
        return screens.numbered(sender.screen());
    }

    @Override
    public void on(Command.Act command) {
        record(command.kind(), command.camera(), command.text());
    }

    private void record(Event.Kind kind, String camera, String text) {
        shared.acts.record(kind, camera, text, sender.words());
    }

    @Override
    public void on(Command.Select command) {
        view(command.tile()).select(command.tile().slot());
    }

    @Override
    public void on(Command.MoveSelection command) {
        view(command.screen()).moveSelection(command.right(), command.down(), command.carrying());
    }

    @Override
    public void on(Command.Swap command) {
        view(command.tile()).swap(command.tile().slot(), command.otherSlot());
    }

    @Override
    public void on(Command.EmptyTile command) {
        view(command.tile()).empty(command.tile().slot());
    }

    @Override
    public void on(Command.Arrange command) {
        view(command.screen())
                .arrange(
                        command.slots(),
                        command.cameras().stream().map(this::nameOf).toList());
    }

    @Override
    public void on(Command.UndoArranging command) {
        view(command.screen()).undoArranging();
    }

    @Override
    public void on(Command.CallUp command) {
        View own = view(command.screen());
        Stream.concat(Stream.of(own), screens.all().stream().map(ScreenController::view))
                .filter(View::hasHotspot)
                .findFirst()
                .orElse(own)
                .callUp(nameOf(command.camera()));
    }

    @Override
    public void on(Command.Enlarge command) {
        view(command.tile()).enlarge(command.tile().slot(), command.on());
    }

    @Override
    public void on(Command.Replay command) {
        String camera = select(command.tile()).name();
        time().replay(screens.numbered(command.tile().screen()), camera, command.on());
    }

    private TimeCommands time() {
        return new TimeCommands(shared, screens, sender);
    }

    @Override
    public void on(Command.SetTime command) {
        time().setTime(command);
    }

    @Override
    public void on(Command.SetSpeed command) {
        time().setSpeed(command);
    }

    @Override
    public void on(Command.StepFrame command) {
        time().step(command);
    }

    @Override
    public void on(Command.ShowVideo command) {
        subject = command.camera();
        time().showVideo(command);
    }

    @Override
    public void on(Command.PlayRow command) {
        outcome = time().playRow(command);
    }

    @Override
    public void on(Command.Listen command) {
        select(command.tile());
        view(command.tile()).setListening(command.on());
        String on = view(command.tile()).isSelectedReplaying() ? "wall.done.sound_when_live" : "wall.done.sound_on";
        confirm(command.on() ? on : "wall.done.sound_off");
    }

    @Override
    public void on(Command.SetZoom command) {
        view(command.tile()).setZoom(command.tile().slot(), command.zoom());
    }

    @Override
    public void on(Command.SetView command) {
        view(command.tile()).setView(command);
    }

    @Override
    public void on(Command.SetMap command) {
        view(command.tile()).setMap(command.tile().slot(), command.map());
    }

    @Override
    public void on(Command.PlaceMarker command) {
        shared.positions = shared.positions.with(command.floor(), command.post());
    }

    @Override
    public void on(Command.SetEffects command) {
        shared.pictures = shared.pictures.with(nameOf(command.camera()), command.settings());
    }

    @Override
    public void on(Command.SetReadout command) {
        screens.numbered(command.screen()).setReadout(command.readout(), command.on());
        if (command.readout() == Readout.REPAINTS) {
            confirm(command.on() ? "wall.done.repaints_on" : "wall.done.repaints_off");
        } else if (command.readout() == Readout.ACTIVITY_BOXES) {
            confirm(command.on() ? "wall.done.boxes_on" : "wall.done.boxes_off");
        }
    }

    @Override
    public void on(Command.SetGrid command) {
        view(command.screen())
                .setGrid(command.layout(), GridShape.named(command.grid()).orElseThrow(() -> Refusal.unknown("grid")));
    }

    @Override
    public void on(Command.RevertLayout command) {
        view(command.screen()).revert(command.layout());
        confirm("views.layout.reverted", "layout", LayoutNames.shown(command.layout(), shared.words));
    }

    @Override
    public void on(Command.RevertMarkers command) {
        shared.positions = shared.positions.asFiled();
        confirm("views.markers.reverted");
    }

    @Override
    public void on(Command.SaveLayout command) {
        outcome = saves().saveLayout(command, view(command.screen()), sender);
    }

    @Override
    public void on(Command.SaveEffects command) {
        outcome = saves().saveEffects(nameOf(command.camera()), command.admin(), sender);
    }

    @Override
    public void on(Command.SaveMarkers command) {
        outcome = saves().saveMarkers(command.admin(), sender);
    }

    private ViewSaves saves() {
        if (!sender.isOperator()) {
            throw Refusal.impossible("a view is saved at the wall itself");
        }
        return screens.numbered(sender.screen()).saves();
    }

    @Override
    public void on(Command.ToggleFullscreen command) {
        refuseInKiosk();
        screens.numbered(command.screen()).screen().toggleFullscreen();
    }

    @Override
    public void on(Command.Quit command) {
        refuseInKiosk();
        ports.windows().quit();
    }

    private void refuseInKiosk() {
        if (shared.config.operator().kiosk()) {
            throw Refusal.impossible("kiosk mode does not allow quitting or leaving full screen");
        }
    }
}
