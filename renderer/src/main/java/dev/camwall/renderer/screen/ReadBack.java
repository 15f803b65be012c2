package dev.camwall.renderer.screen;

import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Pixels;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.handover.SharedMemory;
import dev.camwall.renderer.window.Display;
import dev.camwall.renderer.window.SharedPresent;
import dev.camwall.renderer.window.SharedPresentException;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A GPU's way to an X server that cannot take its buffers. A swap would send the whole window through the socket. This
 * reads the changed rows into shared memory, and the server copies only what changed. After one failure it swaps.
 */
final class ReadBack implements Surface {
    private final Surface swapping;
    private final Consumer<String> onFailure;
    private @Nullable SharedPresent server;
    /** Has the window's size whenever there is a server. */
    private @Nullable SharedMemory memory;

    private Size size = new Size(0, 0);

    /** {@code onFailure} is told why, at most once. */
    ReadBack(Display.Visible window, Surface swapping, Consumer<String> onFailure) {
        this.swapping = swapping;
        this.onFailure = onFailure;
        try {
            server = window.openSharedPresent();
        } catch (SharedPresentException refused) {
            fail(String.valueOf(refused.getMessage()));
        }
    }

    @Override
    public Framebuffer resize(Size wanted) {
        if (server != null && !wanted.equals(size)) {
            freeMemory();
            size = wanted;
            memory = SharedMemory.allocate((long) strideBytes() * size.height());
            if (memory == null) {
                fail("the system gives no shared memory");
            }
        }
        return swapping.resize(wanted);
    }

    @Override
    public void present(Framebuffer drawn, List<Rect> changed) {
        if (server != null) {
            try {
                send(server, Objects.requireNonNull(memory), drawn, changed);
                return;
            } catch (SharedPresentException refused) {
                fail(String.valueOf(refused.getMessage()));
            }
        }
        swapping.present(drawn, changed);
    }

    private void send(SharedPresent to, SharedMemory through, Framebuffer drawn, List<Rect> changed)
            throws SharedPresentException {
        Rect whole = Rect.of(size);
        List<Rect> parts = changed.stream()
                .map(whole::intersection)
                .filter(part -> !part.isEmpty())
                .toList();
        if (parts.isEmpty()) {
            return;
        }
        // Each read waits for the GPU, so one of many rows costs less than one for each tile.
        Rect all = parts.stream().reduce(Rect::union).orElseThrow();
        drawn.read(
                new Rect(0, all.y(), size.width(), all.height()), through.address() + (long) all.y() * strideBytes());
        Pixels pixels = new Pixels(
                Pixels.Memory.HOST,
                PixelFormat.RGB32,
                size.width(),
                size.height(),
                List.of(new Pixels.Plane(through.address(), strideBytes())));
        for (Rect part : parts) {
            to.show(through, pixels, whole, part);
        }
        to.finish();
    }

    private int strideBytes() {
        return size.width() * Integer.BYTES;
    }

    private void fail(String why) {
        close();
        onFailure.accept(why);
    }

    private void freeMemory() {
        if (memory != null) {
            memory.free();
            memory = null;
        }
    }

    @Override
    public void close() {
        freeMemory();
        if (server != null) {
            server.close();
            server = null;
        }
    }
}
