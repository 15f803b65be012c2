package dev.camwall.renderer.upload;

import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.Pixels;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.pool.Texture;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;

/** Copies one wall frame's new pictures into their tiles' textures. Render thread only. */
public final class Uploader implements AutoCloseable {
    private final Consumer<String> onInteropFailure;
    private final List<CudaInterop.Copy> cudaCopies = new ArrayList<>();
    private final boolean stages;
    private @Nullable StagingRing staging;
    private @Nullable CudaInterop interop;
    private boolean interopFailed;

    /** {@code onInteropFailure} is told why, at most once. */
    public Uploader(RenderPath path, Consumer<String> onInteropFailure) {
        stages = path == RenderPath.SHADER && GL.getCapabilities().GL_ARB_buffer_storage;
        this.onInteropFailure = onInteropFailure;
    }

    /** True until the first CUDA frame shows that this driver and this GL context cannot share it. */
    public boolean takesCudaFrames() {
        return !interopFailed;
    }

    /**
     * Takes ownership of the frame. The picture is ready after {@link #finish}.
     *
     * @param keep whether the picture is to hold on to pixels that the CPU can draw from, in the place of a copy
     */
    public void upload(Frame frame, TilePicture into, boolean keep) {
        into.prepareFor(frame);
        Pixels pixels = frame.pixels();
        if (pixels.memory() == Pixels.Memory.CUDA) {
            cudaCopies.add(new CudaInterop.Copy(frame, into));
            return;
        }
        try (frame) {
            if (!(keep && into.keep(frame))) {
                into.write(pixels, this::write);
            }
        }
    }

    private void write(Texture texture, Pixels.Plane plane) {
        if (!stages) {
            texture.fill(plane);
            return;
        }
        if (staging == null) {
            staging = new StagingRing();
        }
        staging.write(texture, plane);
    }

    /** Copies the CUDA frames, all in one batch. If that fails, their tiles are left without a picture. */
    public void finish() {
        if (cudaCopies.isEmpty()) {
            return;
        }
        if (!interopFailed) {
            try {
                if (interop == null) {
                    interop = new CudaInterop(cudaCopies.get(0).frame());
                }
                interop.copy(cudaCopies);
            } catch (CudaException failure) {
                interopFailed = true;
                onInteropFailure.accept(String.valueOf(failure.getMessage()));
            }
        }
        for (CudaInterop.Copy copy : cudaCopies) {
            if (interopFailed) {
                copy.into().clear();
            }
            // The decoder writes on the same CUDA stream, so it cannot reuse the buffer before the copy has run.
            copy.frame().close();
        }
        cudaCopies.clear();
    }

    /** Call before a texture is deleted. */
    public void forget(int textureName) {
        if (interop != null) {
            interop.forget(textureName);
        }
    }

    /** Call after the textures have gone. */
    @Override
    public void close() {
        cudaCopies.forEach(copy -> copy.frame().close());
        cudaCopies.clear();
        if (interop != null) {
            interop.close();
        }
        if (staging != null) {
            staging.close();
        }
    }
}
