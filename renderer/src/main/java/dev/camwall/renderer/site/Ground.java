package dev.camwall.renderer.site;

import dev.camwall.media.presentation.GroundFile;
import dev.camwall.renderer.site.content.Model;
import dev.camwall.renderer.site.file.Stamp;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** One floor, from its loading on. Any thread may call. Whoever opened it closes it. */
public final class Ground implements AutoCloseable {
    public sealed interface State {}

    /** The progress runs from 0 to 1, in steps of a twentieth */
    public record Loading(double progress) implements State {}

    /** The message names the file and the cause */
    public record Failed(String message) implements State {}

    /** The model is the ground's own. To read its buffers, take it with {@link #retainModel} */
    public record Ready(Model model) implements State {}

    private static final int PROGRESS_STEPS = 20;

    private final GroundFile file;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final List<Stamp> sources = new CopyOnWriteArrayList<>();
    private volatile State state = new Loading(0);
    private @Nullable Runnable cancel;
    private boolean closed;

    Ground(GroundFile file) {
        this.file = file;
    }

    public GroundFile file() {
        return file;
    }

    /** Once closed, a ground is {@code Loading(0)} for good, as its successor will be at first. */
    public State state() {
        return state;
    }

    /** Null unless ready. The caller closes it; until then its memory outlives the ground. */
    public synchronized @Nullable Model retainModel() {
        if (state instanceof Ready ready) {
            ready.model().retain();
            return ready.model();
        }
        return null;
    }

    /** The listener runs on the loading thread after each change of state but closing, and must not block. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    public void removeListener(Runnable listener) {
        listeners.remove(listener);
    }

    /** Those that its reading has looked for so far: its own, and a model's buffers, materials and textures. */
    public List<Path> files() {
        return sources.stream().map(Stamp::file).toList();
    }

    /** Whether one of {@link #files} has changed, come or gone since. Asks the disk, so it may block. */
    public boolean fileChanged() {
        return sources.stream().anyMatch(Stamp::isOutdated);
    }

    /** Cancels the load, or gives up the model. */
    @Override
    public synchronized void close() {
        closed = true;
        if (cancel != null) {
            cancel.run();
            cancel = null;
        }
        if (state instanceof Ready ready) {
            ready.model().close();
        }
        state = new Loading(0);
    }

    /** Returns whether the ground is still wanted. If so, closing it runs {@code cancel}, which must not block. */
    boolean begin(Runnable cancel) {
        dependOn(Stamp.of(file.file()));
        synchronized (this) {
            this.cancel = cancel;
            return !closed;
        }
    }

    void dependOn(Stamp source) {
        sources.add(source);
    }

    void advance(double progress) {
        double step = Math.floor(progress * PROGRESS_STEPS) / PROGRESS_STEPS;
        synchronized (this) {
            if (closed || !(state instanceof Loading loading) || step <= loading.progress()) {
                return;
            }
            state = new Loading(step);
        }
        listeners.forEach(Runnable::run);
    }

    /** Takes ownership of a ready model. */
    void finish(State outcome) {
        synchronized (this) {
            cancel = null;
            if (closed) {
                if (outcome instanceof Ready ready) {
                    ready.model().close();
                }
                return;
            }
            state = outcome;
        }
        listeners.forEach(Runnable::run);
    }
}
