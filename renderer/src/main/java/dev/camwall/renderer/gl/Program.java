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
import static org.lwjgl.opengl.GL43C.GL_COMPUTE_SHADER;

import java.util.HashMap;
import java.util.Map;

/** A vertex and a fragment shader, or a compute shader, linked. */
public final class Program implements AutoCloseable {
    /** The first line of every shader. */
    public static final String VERSION = "#version 140\n";

    private final int name = glCreateProgram();
    private final Map<String, Integer> uniforms = new HashMap<>();

    /**
     * Attributes are numbered in the order given.
     *
     * @throws CompileException with the label in its message
     */
    public Program(String label, String vertex, String fragment, String... attributes) {
        attach(GL_VERTEX_SHADER, label, vertex);
        attach(GL_FRAGMENT_SHADER, label, fragment);
        for (int i = 0; i < attributes.length; i++) {
            glBindAttribLocation(name, i, attributes[i]);
        }
        link(label);
    }

    /** @throws CompileException with the label in its message */
    public Program(String label, String compute) {
        attach(GL_COMPUTE_SHADER, label, compute);
        link(label);
    }

    private void link(String label) {
        glLinkProgram(name);
        if (glGetProgrami(name, GL_LINK_STATUS) == GL_FALSE) {
            throw refusal(label, glGetProgramInfoLog(name));
        }
    }

    private void attach(int stage, String label, String source) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, source);
        glCompileShader(shader);
        glAttachShader(name, shader);
        // It lasts for as long as the program.
        glDeleteShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw refusal(label, glGetShaderInfoLog(shader));
        }
    }

    private CompileException refusal(String label, String log) {
        close();
        return new CompileException(label, log);
    }

    /** -1 for one that the program lacks, which GL lets be set to no effect. */
    public int uniform(String uniform) {
        Integer location = uniforms.get(uniform);
        if (location == null) {
            location = glGetUniformLocation(name, uniform);
            uniforms.put(uniform, location);
        }
        return location;
    }

    public void use() {
        glUseProgram(name);
    }

    @Override
    public void close() {
        glDeleteProgram(name);
    }
}
