package dev.camwall.renderer.upload;

import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.Pixels;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.pool.Texture;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;

/** Copies one wall frame's new pictures into their tiles' textures. Render thread only. */
public final class Uploader implements AutoCloseable {
    private final Consumer<String> onInteropFailure;
    private final List<CudaInterop.Copy> cudaCopies = new ArrayList<>();
    /** The decoder would write over a surface that the GPU has yet to read. */
    private final List<Frame> beingRead = new ArrayList<>();

    private final boolean stages;
    private @Nullable DmaBufImport dmaBufs;
    private @Nullable StagingRing staging;
    private @Nullable CudaInterop interop;
    private boolean interopFailed;

    /** {@code onInteropFailure} is told why, at most once. */
    public Uploader(RenderPath path, Consumer<String> onInteropFailure) {
        stages = path == RenderPath.SHADER && GL.getCapabilities().GL_ARB_buffer_storage;
        this.onInteropFailure = onInteropFailure;
    }

    /** True until the first CUDA frame shows that this driver and this GL context cannot share it. */
    public boolean takesGpuFrames() {
        return !interopFailed;
    }

    /**
     * Takes ownership of the frame. The picture is ready after {@link #finish}.
     *
     * @param keep whether the picture is to hold on to pixels that the CPU can draw from, in the place of a copy
     * @return false if its dma-bufs were refused; the picture is then as it was, and the frame can be had in another form
     */
    public boolean upload(Frame frame, TilePicture into, TilePicture.Keep keep) {
        Pixels pixels = frame.pixels();
        if (pixels.memory() == Pixels.Memory.DMA_BUF) {
            return importInto(frame, into);
        }
        if (pixels.memory() == Pixels.Memory.CUDA) {
            into.prepareFor(frame);
            cudaCopies.add(new CudaInterop.Copy(frame, into));
            return true;
        }
        try (frame) {
            if (!into.keep(frame, keep)) {
                into.prepareFor(frame);
                into.write(pixels, this::write);
            }
        }
        return true;
    }

    private boolean importInto(Frame frame, TilePicture into) {
        beingRead.add(frame);
        try {
            if (dmaBufs == null) {
                dmaBufs = new DmaBufImport();
            }
            dmaBufs.copy(frame, into);
            return true;
        } catch (DmaBufException refused) {
            Objects.requireNonNull(frame.pixels().planes().get(0).dmaBuf())
                    .onRefused()
                    .accept(String.valueOf(refused.getMessage()));
            return false;
        }
    }

    /** Call once the GPU has finished the wall frame. */
    public void frameFinished() {
        while (!beingRead.isEmpty()) {
            beingRead.remove(beingRead.size() - 1).close();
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
        frameFinished();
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
