package dev.camwall.renderer.window;

import dev.camwall.renderer.gl.GlException;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/**
 * A headless display on Windows, where a context comes only with a window. Each wall has a main thread of its own and
 * GLFW allows one, so all hidden windows share a thread, which lives as long as any of them.
 */
final class HiddenWindow implements Display {
    /** A program that broadcasts a message waits until every window has taken it. */
    private static final long POLL_MILLIS = 100;

    // The class's lock guards both.
    private static @Nullable ScheduledExecutorService thread;
    private static int count;

    private final long handle;
    private final Viewport viewport;

    HiddenWindow(Viewport viewport) {
        this.handle = create();
        this.viewport = viewport;
    }

    private static synchronized long create() {
        if (count == 0) {
            startThread();
        }
        count++;
        try {
            return onThread(() -> {
                GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
                // The picture is a texture, so the window's size does not matter.
                return Glfw.createWindow(() -> GLFW.glfwCreateWindow(1, 1, Glfw.TITLE, 0, 0));
            });
        } catch (GlException refused) {
            destroy(0);
            throw refused;
        }
    }

    private static void startThread() {
        ScheduledExecutorService started = Executors.newSingleThreadScheduledExecutor(task -> {
            Thread windows = new Thread(task, "camwall-windows");
            windows.setDaemon(true);
            return windows;
        });
        thread = started;
        try {
            onThread(() -> {
                Glfw.start(Glfw.User.HEADLESS);
                return 0;
            });
        } catch (GlException refused) {
            started.shutdown();
            throw refused;
        }
        var unused = started.scheduleWithFixedDelay(GLFW::glfwPollEvents, 0, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    private static synchronized void destroy(long handle) {
        ScheduledExecutorService running = Objects.requireNonNull(thread);
        boolean last = --count == 0;
        onThread(() -> {
            if (last) {
                running.shutdown();
                Glfw.end();
            } else if (handle != 0) {
                GLFW.glfwDestroyWindow(handle);
            }
            return 0;
        });
    }

    private static long onThread(LongSupplier call) {
        try {
            return CompletableFuture.supplyAsync(call::getAsLong, Objects.requireNonNull(thread))
                    .join();
        } catch (CompletionException failed) {
            throw failed.getCause() instanceof GlException known
                    ? known
                    : new GlException("cannot use a hidden window: " + failed.getCause(), failed);
        }
    }

    @Override
    public Viewport viewport() {
        return viewport;
    }

    @Override
    public void attach() {
        GLFW.glfwMakeContextCurrent(handle);
        GlFunctions.load(GLFW::glfwGetProcAddress);
    }

    @Override
    public void detach() {
        GlFunctions.unload();
        GLFW.glfwMakeContextCurrent(0);
    }

    @Override
    public Display reopen() {
        Display fresh = new HiddenWindow(viewport);
        close();
        return fresh;
    }

    @Override
    public void close() {
        destroy(handle);
    }
}
