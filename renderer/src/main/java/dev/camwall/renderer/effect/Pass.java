package dev.camwall.renderer.effect;

import dev.camwall.renderer.gl.Resources;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One shader over one picture.
 *
 * @param output its name among the effect's passes
 * @param inputs other passes' outputs, or the names below. The shader knows the first as {@code picture}, and the rest
 *     by their own names.
 * @param scale of its output to the tile
 */
public record Pass(String output, Shader shader, List<String> inputs, double scale) {
    /** What the effect is given. */
    static final String INPUT = "input";
    /** What it was given for the frame before. */
    static final String PREVIOUS = "previous";
    /** What the first effect was given. */
    static final String ORIGINAL = "original";
    /** The output that is the effect's. */
    static final String RESULT = "result";

    /**
     * One variant of a program.
     *
     * @param file names it, and so the last good program if this text does not compile
     * @param defines what follows {@code #define} on each line before the text
     */
    public record Shader(String file, List<String> defines, String text, boolean isBuiltIn) {
        static Shader builtIn(String name, String... defines) {
            return new Shader(name + ".glsl", List.of(defines), Resources.text(Pass.class, name + ".glsl"), true);
        }

        /** All that stands between the version and the text, with the {@code main} of this resource. */
        String head(String main) {
            return defines.stream().map(each -> "#define " + each + "\n").collect(Collectors.joining())
                    + Resources.text(Pass.class, "pass.glsl")
                    + Resources.text(Pass.class, main);
        }
    }

    Pass(String output, Shader shader, String... inputs) {
        this(output, shader, List.of(inputs), 1);
    }

    Pass at(double other) {
        return new Pass(output, shader, inputs, other);
    }
}
