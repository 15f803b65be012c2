package dev.camwall.renderer.effect;

import static org.lwjgl.opengl.GL31C.glUniform1fv;
import static org.lwjgl.opengl.GL31C.glUniform3fv;

import dev.camwall.renderer.gl.Program;
import java.util.List;

/** A value that tunes an effect. Each of its passes gets it as the uniform of this name. */
public record Parameter(String name, Kind kind, List<Double> usual, double least, double most) {
    /** The uniform's type. */
    public enum Kind {
        /** A float. */
        NUMBER,
        /** A bool, from 0 or 1. */
        SWITCH,
        /** A vec3, from 0 to 1. */
        COLOR,
        /** Nine floats, in reading order. */
        KERNEL
    }

    static Parameter number(String name, double usual, double least, double most) {
        return new Parameter(name, Kind.NUMBER, List.of(usual), least, most);
    }

    static Parameter off(String name) {
        return new Parameter(name, Kind.SWITCH, List.of(0.0), 0, 1);
    }

    static Parameter color(double red, double green, double blue) {
        return new Parameter("color", Kind.COLOR, List.of(red, green, blue), 0, 1);
    }

    /** The program is in use. */
    void set(Program program, List<Double> value) {
        float[] floats = new float[value.size()];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = value.get(i).floatValue();
        }
        if (kind == Kind.COLOR) {
            glUniform3fv(program.uniform(name), floats);
        } else {
            glUniform1fv(program.uniform(name), floats);
        }
    }
}
