package dev.camwall.renderer.screen;

import static org.lwjgl.opengl.GL31C.GL_RENDERER;
import static org.lwjgl.opengl.GL31C.GL_VENDOR;
import static org.lwjgl.opengl.GL31C.GL_VERSION;
import static org.lwjgl.opengl.GL31C.glGetString;

import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.upload.Gpu;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The OpenGL implementation behind a screen, and the render path that it runs. */
public record GlDriver(String name, String version, boolean onGpu, RenderPath path, Gpu gpu) {
    private static final Pattern ON_THE_CPU =
            Pattern.compile("llvmpipe|softpipe|SwiftShader|Software Renderer|Basic Render Driver");

    /** Asks the current context. */
    static GlDriver probe(@Nullable RenderPath wanted) {
        String name = String.valueOf(glGetString(GL_RENDERER));
        boolean onGpu = !ON_THE_CPU.matcher(name).find();
        RenderPath best = onGpu ? RenderPath.SHADER : RenderPath.SOFTWARE;
        return new GlDriver(
                name,
                String.valueOf(glGetString(GL_VERSION)),
                onGpu,
                wanted == null ? best : wanted,
                Gpu.ofContext(onGpu ? glGetString(GL_VENDOR) + " " + name : ""));
    }
}
