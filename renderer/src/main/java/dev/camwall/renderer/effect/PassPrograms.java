package dev.camwall.renderer.effect;

import dev.camwall.renderer.gl.CompileException;
import dev.camwall.renderer.gl.Program;
import dev.camwall.renderer.gl.Resources;
import java.io.File;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Compiles each variant of a pass once, and again only when its text changes. */
final class PassPrograms implements AutoCloseable {
    /** With a fault, the program is the last good one, or one that changes nothing. */
    record Compiled(String text, Program program, String fault) {}

    private record Variant(String file, List<String> defines) {}

    /** Mesa writes {@code 0:12(5): }, NVIDIA {@code 0(12) : }, and most others {@code ERROR: 0:12: }. */
    private static final Pattern PLACE = Pattern.compile("\\b0[:(](\\d{1,9})(?:\\(\\d+\\)|\\))? ?: *(.*)");

    private final Map<Variant, Compiled> compiled = new HashMap<>();

    Compiled of(Pass.Shader shader) {
        Variant variant = new Variant(shader.file(), shader.defines());
        Compiled last = compiled.get(variant);
        if (last == null || !last.text.equals(shader.text())) {
            last = compile(shader, last);
            compiled.put(variant, last);
        }
        return last;
    }

    private static Compiled compile(Pass.Shader shader, @Nullable Compiled last) {
        String head = Program.VERSION + shader.head("pass.frag");
        String vertex = Resources.text(Pass.class, "pass.vert");
        try {
            Program program = new Program(shader.file(), vertex, head + shader.text() + "\n");
            if (last != null) {
                last.program.close();
            }
            return new Compiled(shader.text(), program, "");
        } catch (CompileException refused) {
            return new Compiled(
                    shader.text(),
                    last != null
                            ? last.program
                            : new Program(
                                    "copy.glsl",
                                    vertex,
                                    head + Pass.Shader.builtIn("copy").text()),
                    describe(new File(shader.file()).getName(), refused.log(), (int)
                            head.lines().count()));
        }
    }

    /** The first error as {@code file:line: cause}. Drivers disagree about {@code #line}, so the head is counted off. */
    static String describe(String file, String log, int headLines) {
        String error = log.lines()
                .filter(line -> line.toLowerCase(Locale.ROOT).contains("error"))
                .findFirst()
                .orElse(log)
                .replaceAll("\\p{Cc}", " ")
                .strip();
        Matcher place = PLACE.matcher(error);
        if (!place.find()) {
            return file + ": " + error;
        }
        int line = Integer.parseInt(place.group(1)) - headLines;
        return file + (line > 0 ? ":" + line : "") + ": " + place.group(2);
    }

    @Override
    public void close() {
        compiled.values().forEach(each -> each.program.close());
    }
}
