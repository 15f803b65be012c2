package dev.camwall.client.wall;

import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.command.Outcome;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.command.TileId;
import dev.camwall.client.journal.Event;
import dev.camwall.client.ui.kit.Notices;
import dev.camwall.client.view.View;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** One command's sender, its outcome so far, and what an operator reads of it on the screen. Wall thread. */
final class CommandContext {
    final SharedState shared;
    final ScreenControllers screens;
    final Sender sender;
    /** The camera that a refusal names to the operator, whose selection may have moved by then. */
    private String subject = "";

    private CompletableFuture<Outcome> outcome = CompletableFuture.completedFuture(Outcome.DONE);

    CommandContext(SharedState shared, ScreenControllers screens, Sender sender) {
        this.shared = shared;
        this.screens = screens;
        this.sender = sender;
    }

    void setSubject(String camera) {
        subject = camera;
    }

    CompletableFuture<Outcome> outcome() {
        return outcome;
    }

    void setOutcome(CompletableFuture<Outcome> outcome) {
        this.outcome = outcome;
    }

    void result(String word) {
        outcome = CompletableFuture.completedFuture(Outcome.of(word));
    }

    void confirm(String key, Object... namesAndValues) {
        operatorsNotices().ifPresent(notices -> notices.confirm(shared.words.get(key, namesAndValues)));
    }

    Optional<Notices> operatorsNotices() {
        return sender.isOperator() && sender.screen() <= screens.all().size()
                ? Optional.of(screens.numbered(sender.screen()).notices())
                : Optional.empty();
    }

    void tellOperator(CompletableFuture<Outcome> result) {
        Optional<Notices> notices = operatorsNotices();
        if (notices.isPresent()) {
            // A reload may choose another while the file is being saved.
            Path folder = shared.config.operator().evidenceFolder().toAbsolutePath();
            var unused = result.whenCompleteAsync(
                    (done, failure) -> {
                        if (failure != null) {
                            String why = shared.words.translate(reasonOf(failure));
                            notices.get()
                                    .warn(
                                            subject.isEmpty()
                                                    ? shared.words.capitalised(why)
                                                    : shared.words.get(
                                                            "alarms.row.title", "camera", subject, "text", why));
                        } else if (!done.files().isEmpty()) {
                            notices.get().offer(savedWords(done, folder));
                        }
                    },
                    result.isDone() ? Runnable::run : shared.wallThread);
        }
    }

    /** In English. */
    static String reasonOf(Throwable failure) {
        return Refusal.behind(failure).map(Refusal::getMessage).orElse("that failed; the log has the cause");
    }

    private String savedWords(Outcome done, Path folder) {
        List<String> files = done.files();
        String saved = shared.words.get("alarms.saved", "count", files.size(), "file", files.get(0), "folder", folder);
        return done.lacksVideo() ? shared.words.get("alarms.saved_in_part", "saved", saved) : saved;
    }

    View view(int screen) {
        return screens.numbered(screen).view();
    }

    View view(TileId tile) {
        return view(tile.screen());
    }

    String nameOf(String camera) {
        return shared.camera(camera).name();
    }

    /** Returns the tile's camera. */
    RunningCamera select(TileId tile) {
        String camera =
                screens.numbered(tile.screen()).cameraTile(tile.slot()).pane().camera();
        view(tile).select(tile.slot());
        subject = Objects.requireNonNull(camera);
        return shared.camera(subject);
    }

    void record(Event.Kind kind, String camera, String text) {
        shared.acts.record(kind, camera, text, sender.words());
    }
}
