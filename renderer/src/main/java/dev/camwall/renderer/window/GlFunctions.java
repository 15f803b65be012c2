package dev.camwall.renderer.window;

import java.nio.ByteBuffer;
import java.util.function.ToLongFunction;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;

/** Has LWJGL take GL's functions from the library that made the context, be it GLX, EGL or WGL. */
final class GlFunctions {
    /** LWJGL keeps its first provider, and a process may go on from a window to a headless screen. */
    private static ToLongFunction<ByteBuffer> provider = name -> 0;

    private GlFunctions() {}

    /** The context is current on this thread. */
    static synchronized void load(ToLongFunction<ByteBuffer> addressByName) {
        Configuration.OPENGL_EXPLICIT_INIT.set(true);
        provider = addressByName;
        if (GL.getFunctionProvider() == null) {
            GL.create(name -> provider.applyAsLong(name));
        }
        GL.createCapabilities();
    }

    static void unload() {
        GL.setCapabilities(null);
    }
}
