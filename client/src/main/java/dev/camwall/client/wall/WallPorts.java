package dev.camwall.client.wall;

import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.camera.source.CameraAccess;
import dev.camwall.client.command.GroupAnswer;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.Journal;
import dev.camwall.config.edit.ViewEdit;
import dev.camwall.config.model.UserConfig;
import dev.camwall.media.base.NanoClock;
import dev.camwall.renderer.screen.SceneOutput;
import dev.camwall.renderer.screen.ScreenOptions;
import java.time.Clock;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All that a wall borrows from outside its loop, which must outlive it. A test gives its own.
 *
 * @param reloader reads the file again, on a thread of its own, and completes when the wall has it
 * @param file null if the wall has none of its own
 * @param rounds is told how many nanoseconds each took
 * @param groups hears of each answer that is not another wall's. It must not block.
 */
public record WallPorts(
        Windows windows,
        WindowOptions windowOptions,
        CameraAccess cameras,
        RunningCamera.Surroundings surroundings,
        ThreadMonitor threads,
        Clock calendar,
        Supplier<CompletableFuture<Void>> reloader,
        @Nullable FileEditor file,
        Journal journal,
        PasswordCheck passwords,
        Consumer<GroupAnswer> groups,
        LongConsumer rounds) {

    /** The screens' side of the main thread, which runs the tasks. Screens count from 1. Any thread, unless noted. */
    public interface Windows extends Executor {
        /** Main thread. */
        SceneOutput open(int number, ScreenOptions options);

        void dismiss(int number, SceneOutput screen);

        void keepAwake(boolean on);

        void quit();
    }

    /** Finds whose password this is, on a thread of its own and within the limits on guesses from that address. */
    public interface PasswordCheck {
        CompletableFuture<UserConfig> check(String name, String password, String address);
    }

    /** Changes the wall's file on a thread of its own, journals that, and completes when the wall runs it. */
    public interface FileEditor {
        /** The future has a warning, which is empty if all went well. It may fail with a {@code Refusal}. */
        CompletableFuture<String> save(Sender admin, Consumer<ViewEdit> change);
    }

    NanoClock clock() {
        return surroundings.decoding().clock();
    }
}
