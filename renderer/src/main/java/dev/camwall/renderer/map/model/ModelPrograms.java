package dev.camwall.renderer.map.model;

import dev.camwall.renderer.gl.Program;
import dev.camwall.renderer.gl.Resources;
import java.util.EnumMap;
import java.util.Map;

/** The programs that draw models, each compiled when it is first wanted. */
public final class ModelPrograms implements AutoCloseable {
    private final Map<Batch.Kind, Program> programs = new EnumMap<>(Batch.Kind.class);

    Program of(Batch.Kind kind) {
        return programs.computeIfAbsent(kind, ModelPrograms::compile);
    }

    private static Program compile(Batch.Kind kind) {
        String head = Program.VERSION + "#define " + kind + "\n";
        return new Program(
                "model.frag",
                head + Resources.text(ModelPrograms.class, "model.vert"),
                head + Resources.text(ModelPrograms.class, "model.frag"),
                Batch.ATTRIBUTES.toArray(String[]::new));
    }

    @Override
    public void close() {
        programs.values().forEach(Program::close);
        programs.clear();
    }
}
