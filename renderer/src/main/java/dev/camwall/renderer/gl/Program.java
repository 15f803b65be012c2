package dev.camwall.renderer.gl;

import static org.lwjgl.opengl.GL31C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL31C.GL_FALSE;
import static org.lwjgl.opengl.GL31C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL31C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL31C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL31C.glAttachShader;
import static org.lwjgl.opengl.GL31C.glBindAttribLocation;
import static org.lwjgl.opengl.GL31C.glCompileShader;
import static org.lwjgl.opengl.GL31C.glCreateProgram;
import static org.lwjgl.opengl.GL31C.glCreateShader;
import static org.lwjgl.opengl.GL31C.glDeleteProgram;
import static org.lwjgl.opengl.GL31C.glDeleteShader;
import static org.lwjgl.opengl.GL31C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL31C.glGetProgrami;
import static org.lwjgl.opengl.GL31C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL31C.glGetShaderi;
import static org.lwjgl.opengl.GL31C.glGetUniformLocation;
import static org.lwjgl.opengl.GL31C.glLinkProgram;
import static org.lwjgl.opengl.GL31C.glShaderSource;
import static org.lwjgl.opengl.GL31C.glUseProgram;

import java.nio.charset.StandardCharsets;

/** A vertex and a fragment shader, linked. */
public final class Program implements AutoCloseable {
    private final int name = glCreateProgram();

    /** Reads {@code vertex.vert} and {@code file.frag} beside the class. Attributes are numbered in the order given. */
    public Program(Class<?> beside, String vertex, String file, String... attributes) {
        attach(GL_VERTEX_SHADER, beside, vertex + ".vert");
        attach(GL_FRAGMENT_SHADER, beside, file + ".frag");
        for (int i = 0; i < attributes.length; i++) {
            glBindAttribLocation(name, i, attributes[i]);
        }
        glLinkProgram(name);
        if (glGetProgrami(name, GL_LINK_STATUS) == GL_FALSE) {
            throw new GlException("the driver cannot link " + file + ": " + glGetProgramInfoLog(name));
        }
    }

    private void attach(int stage, Class<?> beside, String file) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, new String(Resources.read(beside, file), StandardCharsets.UTF_8));
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new GlException("the driver cannot compile " + file + ": " + glGetShaderInfoLog(shader));
        }
        glAttachShader(name, shader);
        glDeleteShader(shader);
    }

    public int uniform(String uniform) {
        return glGetUniformLocation(name, uniform);
    }

    public void use() {
        glUseProgram(name);
    }

    @Override
    public void close() {
        glDeleteProgram(name);
    }
}
