package dev.camwall.renderer.compose;

import dev.camwall.media.picture.Pixels;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.handover.BufferPool;
import dev.camwall.renderer.handover.SharedMemory;
import dev.camwall.renderer.window.Display;
import dev.camwall.renderer.window.SharedPresent;
import dev.camwall.renderer.window.SharedPresentException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The tiles of one wall frame that go from the workers' buffers to the window, past OpenGL and its two copies. After
 * one failure it stays off. Render thread only.
 */
public final class DirectTiles implements AutoCloseable {
    /** Borrowed pixels, where they would be on the screen, and the part of that to show. */
    record Part(Pixels pixels, Rect area, Rect shown) {}

    private final BufferPool buffers;
    private final Consumer<String> onFailure;
    private final List<Part> parts = new ArrayList<>();
    private @Nullable SharedPresent present;
    private boolean openGlUnconfirmed;

    /** It is off until {@link #open}. {@code onFailure} is told why, at most once. */
    public DirectTiles(BufferPool buffers, Consumer<String> onFailure) {
        this.buffers = buffers;
        this.onFailure = onFailure;
    }

    /** For a window whose back buffer is shown in parts, and never swapped. */
    public void open(Display.Visible window) {
        try {
            present = window.openSharedPresent();
            buffers.share(true);
        } catch (SharedPresentException refused) {
            fail(refused);
        }
    }

    boolean canShow(Pixels pixels) {
        return present != null && buffers.memoryOf(pixels) != null;
    }

    void add(Part part) {
        parts.add(part);
    }

    /**
     * Returns once the parts are in the window, or false if they could not be put there.
     *
     * @param afterOpenGl whether OpenGL has presented something in this wall frame
     */
    boolean present(boolean afterOpenGl) {
        if (present == null) {
            return true;
        }
        try {
            openGlUnconfirmed |= afterOpenGl;
            if (openGlUnconfirmed && !parts.isEmpty()) {
                openGlUnconfirmed = false;
                present.awaitOpenGl();
            }
            for (int i = 0; i < parts.size(); i++) {
                Part part = parts.get(i);
                SharedMemory memory = Objects.requireNonNull(buffers.memoryOf(part.pixels));
                present.show(memory, part.pixels, part.area, part.shown);
            }
            present.finish();
            return true;
        } catch (SharedPresentException refused) {
            fail(refused);
            return false;
        } finally {
            parts.clear();
        }
    }

    private void fail(SharedPresentException refused) {
        close();
        onFailure.accept(String.valueOf(refused.getMessage()));
    }

    @Override
    public void close() {
        buffers.share(false);
        if (present != null) {
            present.close();
            present = null;
        }
    }
}
