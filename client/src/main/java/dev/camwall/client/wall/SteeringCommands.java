package dev.camwall.client.wall;

import dev.camwall.client.camera.ptz.PtzControls;
import dev.camwall.client.camera.ptz.PtzRefusal;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.Event;
import dev.camwall.client.view.View;
import dev.camwall.media.control.Velocity;
import dev.camwall.media.stream.StreamFault;
import java.util.Optional;
import java.util.function.Function;

/** The commands that move a camera. Wall thread. */
final class SteeringCommands implements Command.Handler.Steering {
    private final CommandContext context;
    private final SharedState shared;
    private final Sender sender;
    private final long waitedNanos;

    /** {@code waitedNanos} is how long the command has waited for the wall's thread. */
    SteeringCommands(CommandContext context, long waitedNanos) {
        this.context = context;
        shared = context.shared;
        sender = context.sender;
        this.waitedNanos = waitedNanos;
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
        String camera = sender.isOperator() ? command.camera() : context.nameOf(command.camera());
        shared.ptz
                .move(camera, Velocity.STILL, sender.isOperator())
                .filter(any -> !sender.isOperator())
                .ifPresent(refusal -> refuse(camera, refusal));
        context.result("stopped");
    }

    @Override
    public void on(Command.Steer command) {
        String camera = context.select(command.tile()).name();
        View view = context.view(command.tile());
        if (command.on()) {
            refuseReplay(view, camera);
            Optional.ofNullable(shared.ptz.status(camera).refusal()).ifPresent(refusal -> refuse(camera, refusal));
        }
        view.setSteering(command.on());
        context.confirm(command.on() ? "wall.done.steering" : "wall.done.steering_ended", "camera", camera);
    }

    private void startMoving(String name, String words, Function<String, Optional<PtzRefusal>> move) {
        String camera = context.nameOf(name);
        // It would start a camera whose caller has long gone.
        if (waitedNanos >= PtzControls.HOLD.toNanos()) {
            throw Refusal.unavailable("the wall did not answer in time");
        }
        if (sender.isOperator()) {
            refuseReplay(context.view(sender.screen()), camera);
        }
        move.apply(camera).ifPresent(refusal -> refuse(camera, refusal));
        context.record(Event.Kind.STEER, camera, words);
        context.result("moving");
    }

    private static void refuseReplay(View view, String camera) {
        if (view.past().isSelectedReplaying() && camera.equals(view.selectedCamera())) {
            throw Refusal.impossible("a replay cannot be steered; R returns to live");
        }
    }

    private void refuse(String camera, PtzRefusal refusal) {
        StreamFault trouble = shared.ptz.status(camera).trouble();
        throw refusal == PtzRefusal.UNREACHABLE && trouble != null
                ? Refusal.unavailable(refusal.words() + ": " + trouble.cause().words())
                : Refusal.of(refusal);
    }
}
