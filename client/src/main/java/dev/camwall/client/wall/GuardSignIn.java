package dev.camwall.client.wall;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.Outcome;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.ui.kit.Notices;
import dev.camwall.client.ui.kit.ShiftState;
import dev.camwall.config.yaml.Names;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/** One screen's tries to sign in. A password is checked on another thread, and the wall goes on meanwhile. Wall thread. */
final class GuardSignIn {
    /** All screens are in one room, so they share one allowance of guesses. */
    static final String ADDRESS = "the wall's keyboard";

    private final int screen;
    private final SharedState shared;
    private final Notices notices;
    private boolean checking;
    private String refusal = "";

    GuardSignIn(int screen, SharedState shared, Notices notices) {
        this.screen = screen;
        this.shared = shared;
        this.notices = notices;
    }

    ShiftState state() {
        return new ShiftState(
                shared.shifts.guard(), shared.shifts.needsPassword(), checking, refusal, shared.handOvers.unread());
    }

    CompletableFuture<Outcome> attempt(Command.BeginShift command) {
        if (checking) {
            throw new Refusal(Refusal.Kind.BUSY, "the last password is still being checked");
        }
        checking = true;
        return CompletableFuture.completedFuture(command)
                .thenCompose(this::begin)
                .whenComplete((done, failure) -> {
                    checking = false;
                    refusal = failure == null ? "" : CommandContext.reasonOf(failure);
                })
                .thenApply(begun -> {
                    notices.confirm(shared.words.get(
                            "wall.done.signed_in",
                            "name",
                            Objects.requireNonNull(shared.shifts.guard()).name()));
                    return Outcome.DONE;
                });
    }

    /** It completes on the wall's thread. */
    private CompletableFuture<Void> begin(Command.BeginShift command) {
        String name = Names.cut(Names.tidy(Names.oneLine(command.name())), Names.MAX_LENGTH);
        if (name.isEmpty()) {
            throw Refusal.malformed("type your name");
        }
        if (!shared.shifts.needsPassword()) {
            shared.shifts.begin(name, screen);
            return CompletableFuture.completedFuture(null);
        }
        return shared.passwords
                .check(name, command.password().reveal(), ADDRESS)
                .whenCompleteAsync((user, failure) -> {}, shared.wallThread)
                .thenAccept(user -> shared.shifts.begin(user, screen));
    }
}
