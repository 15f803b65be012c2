package dev.camwall.config.picture;

import dev.camwall.config.model.PictureConfig;
import dev.camwall.config.yaml.Mistake;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Spelling;
import dev.camwall.config.yaml.TextFile;
import dev.camwall.config.yaml.Value;
import dev.camwall.media.presentation.EffectParameter;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Reads the {@code effects} of one file, and the shaders that they name. */
public final class EffectReader {
    private static final String GLSL = "glsl";
    private static final int MOST_EFFECTS = 16;
    private static final int MAX_SHADER_KIBIBYTES = 64;
    private static final int KERNEL_WEIGHTS = 9;

    private final EffectCatalog catalog;
    private final Consumer<Path> onShader;

    /** A file that changes while the cameras are read must not give them two texts. */
    private final Map<Path, String> shaders = new HashMap<>();

    public EffectReader(EffectCatalog catalog, Consumer<Path> onShader) {
        this.catalog = catalog;
        this.onShader = onShader;
    }

    List<PictureConfig.Effect> read(Value value) {
        return Scalars.entries(value, MOST_EFFECTS).stream()
                .map(this::readEffect)
                .toList();
    }

    private PictureConfig.Effect readEffect(Value entry) {
        if (!entry.isSection()) {
            parametersOf(entry.word(), entry);
            return new PictureConfig.Effect(entry.word(), null, Map.of());
        }
        Map<String, Value> keys = entry.section("blur: {radius: 2}").all();
        if (keys.size() != 1) {
            throw entry.mistake(
                    "each entry names one effect, with its settings inside it, such as '- blur: {radius: 2}'");
        }
        Map.Entry<String, Value> only = keys.entrySet().iterator().next();
        String name = only.getKey().toLowerCase(Locale.ROOT);
        Value settings = only.getValue();
        if (name.equals(GLSL)) {
            return readShader(settings);
        }
        List<EffectParameter> parameters = parametersOf(name, entry);
        if (settings.isSection() || settings.isAbsent()) {
            return new PictureConfig.Effect(name, null, readValues(settings.section(""), parameters));
        }
        if (parameters.isEmpty()) {
            throw settings.mistake("has no settings; write '- " + name + "'");
        }
        return new PictureConfig.Effect(
                name, null, Map.of(parameters.get(0).name(), readValue(settings, parameters.get(0))));
    }

    private List<EffectParameter> parametersOf(String name, Value entry) {
        List<EffectParameter> parameters = catalog.builtIn().get(name);
        if (parameters == null) {
            Set<String> names = new TreeSet<>(catalog.builtIn().keySet());
            throw entry.mistake("no such effect; "
                    + Spelling.nearest(name, names)
                            .map(near -> "did you mean '" + near + "'?")
                            .orElse("expected 'glsl: FILE', or one of " + String.join(", ", names)));
        }
        return parameters;
    }

    private PictureConfig.Effect readShader(Value value) {
        Section keys = value.isSection() ? value.section("") : null;
        Value file = keys == null ? value : keys.get("file").orElseThrow(() -> value.mistake("needs a 'file'"));
        Path path = file.path().toAbsolutePath().normalize();
        String text = shaders.computeIfAbsent(path, unread -> textOf(unread, file));
        return new PictureConfig.Effect(
                path.toString(),
                text,
                keys == null ? Map.of() : readValues(keys, catalog.declaredIn().apply(text)));
    }

    private String textOf(Path path, Value file) {
        onShader.accept(path);
        try {
            return TextFile.read(path, MAX_SHADER_KIBIBYTES);
        } catch (Mistake unreadable) {
            throw file.mistake(String.valueOf(unreadable.getMessage()));
        }
    }

    private static Map<String, List<Double>> readValues(Section keys, List<EffectParameter> parameters) {
        Map<String, List<Double>> values = new LinkedHashMap<>();
        for (EffectParameter parameter : parameters) {
            keys.read(parameter.name(), value -> readValue(value, parameter))
                    .ifPresent(numbers -> values.put(parameter.name(), numbers));
        }
        keys.refuseOtherKeys();
        return Collections.unmodifiableMap(values);
    }

    private static List<Double> readValue(Value value, EffectParameter parameter) {
        return switch (parameter.kind()) {
            case NUMBER -> List.of(Scalars.number(value, parameter.least(), parameter.most()));
            case SWITCH -> List.of(value.flag() ? 1.0 : 0.0);
            case COLOR ->
                IntStream.of(16, 8, 0)
                        .mapToObj(shift -> (Scalars.rgb(value) >> shift & 255) / 255.0)
                        .toList();
            case KERNEL -> readKernel(value, parameter);
        };
    }

    private static List<Double> readKernel(Value value, EffectParameter parameter) {
        List<Value> items = value.isList() ? value.items() : List.of();
        boolean inRows =
                items.stream().allMatch(row -> row.isList() && row.items().size() == 3);
        List<Value> weights =
                inRows ? items.stream().flatMap(row -> row.items().stream()).toList() : items;
        if (weights.size() != KERNEL_WEIGHTS) {
            throw value.mistake("expected three rows of three numbers, such as [[0, -1, 0], [-1, 5, -1], [0, -1, 0]]");
        }
        return weights.stream()
                .map(weight -> Scalars.number(weight, parameter.least(), parameter.most()))
                .toList();
    }
}
