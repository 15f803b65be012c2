package dev.camwall.client.api.setup;

import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.config.edit.EditRefused;
import dev.camwall.config.edit.ViewEdit;
import dev.camwall.config.edit.WallEdit;
import dev.camwall.config.edit.WallFile;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.Role;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.lang.ref.SoftReference;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one way by which a running wall changes its own file: read it, change it, check it, write it, journal that, and
 * reload. Any thread may call, and nothing blocks, as the work is done in turn on a thread of its own. A future fails
 * with a {@link Refusal}, an {@link EditRefused} or a {@link WallFileStore.FileChanged}.
 */
public final class ConfigEditor implements AutoCloseable {
    /**
     * The file as it is now.
     *
     * @param readOnly why it cannot be saved, or null if it can
     */
    public record Current(
            WallFile file, String revision, @Nullable String readOnly) {}

    /**
     * How a change is to be made.
     *
     * @param revision the one that the sender has seen, or null for whichever the file has
     * @param checkOnly nothing is written
     */
    public record Terms(Sender sender, @Nullable String revision, boolean checkOnly) {}

    /**
     * A change that has passed. Unless it was only checked, the wall runs it, or else the warning says why not.
     *
     * @param change what was done, or empty if the file said all that already
     */
    public record Result(
            WallFile file,
            String revision,
            String change,
            @Nullable String warning) {}

    /** What an editor needs of the wall that it serves. It is called on the editor's thread. */
    public interface Running {
        CompletableFuture<?> journal(String change, Sender sender);

        /** Completes when the wall runs what the file says. */
        CompletableFuture<?> reload();

        /** Whether it has never had a file with anything in it. */
        boolean awaitsFirstSave();
    }

    private static final Logger LOG = LoggerFactory.getLogger(ConfigEditor.class);
    private static final int MOST_WAITING = 16;
    private static final long WALL_SECONDS = 10;

    private final WallFileStore store;
    private final WallFile.Reading reading;
    private final Running wall;
    private final ThreadPoolExecutor thread = new ThreadPoolExecutor(
            0,
            1,
            1,
            TimeUnit.MINUTES,
            new ArrayBlockingQueue<>(MOST_WAITING),
            new DefaultThreadFactory("camwall-config", true));

    /** The last text that was read or saved, which the page asks for again and again. Editor's thread. */
    private SoftReference<WallFile> last = new SoftReference<>(null);

    public ConfigEditor(WallFileStore store, ConfigLoader loader, Running wall) {
        this.store = store;
        this.wall = wall;
        reading = new WallFile.Reading(store.file(), loader, new PlanStore(store.file()));
    }

    public WallFileStore store() {
        return store;
    }

    /** The reader runs on the editor's thread. */
    public <T> CompletableFuture<T> read(Function<Current, T> reader) {
        return inTurn(() -> reader.apply(current()));
    }

    /** The changes are made on the editor's thread, so they may take time, as hashing a password does. */
    public CompletableFuture<Result> edit(Terms terms, Consumer<WallEdit> changes) {
        return replace(terms, file -> {
            file.broken().ifPresent(why -> {
                throw Refusal.impossible(
                        "the file has a mistake; mend it in an editor, or bring back an earlier version: "
                                + why.lines().findFirst().orElse(""));
            });
            WallEdit edit = file.edit();
            changes.accept(edit);
            return edit.finish();
        });
    }

    /** For the wall's own controls, which show one line. It gives the warning or nothing, and fails with a {@link Refusal}. */
    public CompletableFuture<String> saveViews(Sender sender, Consumer<ViewEdit> change) {
        return edit(new Terms(sender, null, false), edit -> edit.changeViews(change))
                .thenApply(result -> Objects.requireNonNullElse(result.warning(), ""))
                .exceptionallyCompose(failure -> {
                    Throwable cause = failure.getCause();
                    return CompletableFuture.failedFuture(
                            cause instanceof EditRefused || cause instanceof WallFileStore.FileChanged
                                    ? Refusal.impossible(String.valueOf(cause.getMessage()))
                                    : failure);
                });
    }

    /** For a whole new text, which may take the place of a broken one. The function answers for its safety. */
    public CompletableFuture<Result> replace(Terms terms, Function<WallFile, WallEdit.Edited> change) {
        return inTurn(() -> {
            if (terms.sender().role() != Role.ADMIN) {
                throw new Refusal(Refusal.Kind.FORBIDDEN, "only an admin may change the file");
            }
            Current current = current();
            if (terms.revision() != null && !terms.revision().equals(current.revision())) {
                throw new WallFileStore.FileChanged();
            }
            if (current.readOnly() != null && !terms.checkOnly()) {
                throw Refusal.impossible(current.readOnly());
            }
            WallEdit.Edited edited = change.apply(current.file());
            boolean same = edited.file().text().equals(current.file().text());
            return same || terms.checkOnly()
                    ? new Result(edited.file(), current.revision(), same ? "" : edited.change(), null)
                    : save(current.revision(), edited, terms.sender());
        });
    }

    private Result save(String revision, WallEdit.Edited edited, Sender sender) {
        WallFileStore.Saved saved = store.replace(revision, edited.file().text(), sender.words(), edited.change());
        last = new SoftReference<>(edited.file());
        LOG.info("The file was saved by {}: {}", sender.words(), edited.change());
        String warnings = Stream.of(
                        Optional.ofNullable(saved.warning()),
                        await(wall.journal(edited.change(), sender), "the history has no row for it"),
                        await(wall.reload(), "the wall does not run it yet"))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(" "));
        return new Result(edited.file(), saved.revision(), edited.change(), warnings.isEmpty() ? null : warnings);
    }

    /** The file is saved by now, so a failure is a warning. */
    private static Optional<String> await(CompletableFuture<?> step, String lack) {
        return step.copy()
                .orTimeout(WALL_SECONDS, TimeUnit.SECONDS)
                .handle((done, failure) -> Optional.ofNullable(failure).map(cause -> {
                    String why = Refusal.behind(cause).map(Refusal::getMessage).orElse("the log has the cause");
                    LOG.warn(
                            "The file is saved, but {}: {}",
                            lack,
                            Refusal.behind(cause).isPresent() ? why : cause.toString());
                    return "The file is saved, but " + lack + ": " + why + ".";
                }))
                .join();
    }

    private Current current() {
        WallFileStore.Content content = store.read();
        WallFile file = last.get();
        // What a file with a mistake or a password_file means can change while its text does not.
        if (file == null
                || !file.text().equals(content.text())
                || file.broken().isPresent()
                || file.text().contains("_file")) {
            file = WallFile.of(content.text(), reading);
            last = new SoftReference<>(file);
        }
        // An editor may be about to write it again, and a save now would be a file of that one change.
        if (file.isUnwritten() && !wall.awaitsFirstSave()) {
            file = file.brokenBy("the file is missing or empty, and the wall runs what it said before");
        }
        return new Current(file, content.revision(), content.readOnly());
    }

    private <T> CompletableFuture<T> inTurn(Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(work, thread);
        } catch (RejectedExecutionException full) {
            return CompletableFuture.failedFuture(
                    thread.isShutdown()
                            ? Refusal.unavailable("the wall is closing")
                            : new Refusal(Refusal.Kind.BUSY, "too many requests for the file are waiting; try again"));
        }
    }

    /** It does not interrupt, which would break off a write. */
    @Override
    public void close() {
        thread.shutdown();
        thread.getQueue().clear();
        try {
            if (!thread.awaitTermination(1, TimeUnit.SECONDS)) {
                LOG.warn("The wall closes while its file is being saved");
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
