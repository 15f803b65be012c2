package dev.camwall.client.wall;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.Outcome;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Carries out one command, whoever gave it. Each handler either does it or throws a {@link Refusal}. Wall thread. */
final class Dispatcher implements Command.Handler {
    private static final Logger LOG = LoggerFactory.getLogger(Dispatcher.class);

    private final CommandContext context;
    private final WallPorts ports;
    private final long waitedNanos;

    /** {@code waitedNanos} is how long the command has waited for the wall's thread. */
    Dispatcher(SharedState shared, ScreenControllers screens, WallPorts ports, Sender sender, long waitedNanos) {
        context = new CommandContext(shared, screens, sender);
        this.ports = ports;
        this.waitedNanos = waitedNanos;
    }

    /** The future always completes, on any thread. An operator also reads a refusal on the screen. */
    CompletableFuture<Outcome> dispatch(Command command) {
        try {
            if (!context.sender.role().includes(command.role())) {
                throw Refusal.forbidden(command.role());
            }
            LOG.debug("{} from {}", command.getClass().getSimpleName(), context.sender.words());
            command.accept(this);
        } catch (Refusal refused) {
            context.setOutcome(CompletableFuture.failedFuture(refused));
        } catch (RuntimeException | Error bug) {
            context.shared.troubles.onBug("a command", bug);
            context.setOutcome(CompletableFuture.failedFuture(bug));
        }
        context.tellOperator(context.outcome());
        return context.outcome();
    }

    @Override
    public Views views() {
        return new ViewCommands(context);
    }

    @Override
    public Edits edits() {
        return new EditCommands(context);
    }

    @Override
    public Steering steering() {
        return new SteeringCommands(context, waitedNanos);
    }

    @Override
    public Alarms alarms() {
        return new AlarmCommands(context, new AlarmActions(context.shared, context.sender, ports.groups()));
    }

    @Override
    public Time time() {
        return new TimeCommands(context);
    }

    @Override
    public Evidence evidence() {
        return new EvidenceCommands(context);
    }

    @Override
    public Shifts shifts() {
        return new ShiftCommands(context);
    }

    @Override
    public void on(Command.Reload command) {
        context.setOutcome(ports.reloader().get().thenApply(applied -> Outcome.DONE));
    }

    @Override
    public void on(Command.Act command) {
        context.record(command.kind(), command.camera(), command.text());
    }

    @Override
    public void on(Command.ToggleFullscreen command) {
        refuseInKiosk();
        context.screens.numbered(command.screen()).screen().toggleFullscreen();
    }

    @Override
    public void on(Command.Quit command) {
        refuseInKiosk();
        ports.windows().quit();
    }

    private void refuseInKiosk() {
        if (context.shared.config.operator().kiosk()) {
            throw Refusal.impossible("kiosk mode does not allow quitting or leaving full screen");
        }
    }
}
