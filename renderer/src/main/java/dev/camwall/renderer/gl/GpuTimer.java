package dev.camwall.renderer.gl;

import static org.lwjgl.opengl.GL31C.GL_FALSE;
import static org.lwjgl.opengl.GL31C.GL_QUERY_RESULT;
import static org.lwjgl.opengl.GL31C.GL_QUERY_RESULT_AVAILABLE;
import static org.lwjgl.opengl.GL31C.glBeginQuery;
import static org.lwjgl.opengl.GL31C.glDeleteQueries;
import static org.lwjgl.opengl.GL31C.glEndQuery;
import static org.lwjgl.opengl.GL31C.glGenQueries;
import static org.lwjgl.opengl.GL31C.glGetQueryObjecti;
import static org.lwjgl.opengl.GL33C.GL_TIME_ELAPSED;
import static org.lwjgl.opengl.GL33C.glGetQueryObjectui64;

import org.lwjgl.opengl.GL;

/** Times spans of the GPU's work, and never waits for a result. It does nothing where the driver has no timers. */
public final class GpuTimer implements AutoCloseable {
    private final boolean supported = GL.getCapabilities().OpenGL33 || GL.getCapabilities().GL_ARB_timer_query;
    private final int query = glGenQueries();
    private boolean running;
    private boolean pending;

    /** While the last result is still out, this span goes untimed. */
    public void start() {
        running = supported && !pending;
        if (running) {
            glBeginQuery(GL_TIME_ELAPSED, query);
        }
    }

    public void stop() {
        if (running) {
            glEndQuery(GL_TIME_ELAPSED);
            running = false;
            pending = true;
        }
    }

    /** The last span's nanoseconds, once, or -1 while there are none to be had. */
    public long poll() {
        if (!pending || glGetQueryObjecti(query, GL_QUERY_RESULT_AVAILABLE) == GL_FALSE) {
            return -1;
        }
        pending = false;
        return glGetQueryObjectui64(query, GL_QUERY_RESULT);
    }

    @Override
    public void close() {
        glDeleteQueries(query);
    }
}
