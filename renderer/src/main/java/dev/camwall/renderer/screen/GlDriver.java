package dev.camwall.renderer.screen;

import static org.lwjgl.opengl.GL31C.GL_RENDERER;
import static org.lwjgl.opengl.GL31C.GL_VENDOR;
import static org.lwjgl.opengl.GL31C.GL_VERSION;
import static org.lwjgl.opengl.GL31C.glGetString;

import dev.camwall.media.picture.Gpu;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.upload.CudaInterop;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The OpenGL implementation behind a screen, and the render path that it runs. */
public record GlDriver(String name, String version, boolean onGpu, RenderPath path, Gpu gpu) {
    private static final Pattern ON_THE_CPU =
            Pattern.compile("llvmpipe|softpipe|SwiftShader|Software Renderer|Basic Render Driver");
    private static final Pattern AMD_NAMES = Pattern.compile("\\b(AMD|ATI|Radeon)\\b");

    /** Asks the current context. */
    static GlDriver probe(@Nullable RenderPath wanted) {
        String name = String.valueOf(glGetString(GL_RENDERER));
        boolean onGpu = !ON_THE_CPU.matcher(name).find();
        RenderPath best = onGpu ? RenderPath.SHADER : RenderPath.SOFTWARE;
        int vendor = onGpu ? pciVendorOf(glGetString(GL_VENDOR) + " " + name) : 0;
        return new GlDriver(
                name,
                String.valueOf(glGetString(GL_VERSION)),
                onGpu,
                wanted == null ? best : wanted,
                new Gpu(vendor, vendor == Gpu.NVIDIA ? CudaInterop.deviceOfContext() : OptionalInt.empty()));
    }

    /** From what a context calls its vendor and renderer; 0 if that is none of the three. */
    static int pciVendorOf(String names) {
        if (names.contains("NVIDIA")) {
            return Gpu.NVIDIA;
        }
        return names.contains("Intel") ? Gpu.INTEL : AMD_NAMES.matcher(names).find() ? Gpu.AMD : 0;
    }
}
