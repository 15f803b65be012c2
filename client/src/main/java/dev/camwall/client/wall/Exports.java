package dev.camwall.client.wall;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.Outcome;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.replay.evidence.ExportProgress;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The exports of spans from the cameras' archives. Wall thread. */
final class Exports {
    CompletableFuture<Outcome> start(Command.Export command, Sender sender) {
        throw Refusal.impossible("no camera has an archive");
    }

    void cancel(long id) {
        throw Refusal.unknown("export");
    }

    List<ExportProgress> progress() {
        return List.of();
    }
}
