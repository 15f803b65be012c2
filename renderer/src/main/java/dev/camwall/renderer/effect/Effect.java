package dev.camwall.renderer.effect;

import dev.camwall.media.presentation.EffectParameter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * One kind of enhancement.
 *
 * @param name as wall.yaml spells it, or a user's file
 * @param title for the operator
 * @param passes in any order
 */
public record Effect(String name, String title, List<EffectParameter> parameters, List<Pass> passes) {
    private static final String NUMBER = "(-?(?:\\d{1,9}(?:\\.\\d{0,9})?|\\.\\d{1,9}))";
    private static final Pattern SETTING = Pattern.compile(
            "^\\h*+uniform\\h++float\\h++(\\w++)\\h*+=\\h*+" + NUMBER + "[fF]?\\h*+;(?:\\h*+//\\h*+" + NUMBER
                    + "\\h++to\\h++" + NUMBER + ")?",
            Pattern.MULTILINE);

    /** A user's shader. Each {@code uniform float NAME = USUAL; // LEAST to MOST} in it is a parameter. */
    public static Effect ofGlsl(Path file, String text) {
        Map<String, EffectParameter> parameters = new LinkedHashMap<>();
        SETTING.matcher(text).results().forEach(line -> {
            double usual = Double.parseDouble(line.group(2));
            double least = line.group(3) == null ? Math.min(0, 2 * usual) : Double.parseDouble(line.group(3));
            double most = line.group(4) == null ? Math.max(1, 2 * usual) : Double.parseDouble(line.group(4));
            parameters.put(
                    line.group(1),
                    EffectParameter.number(line.group(1), usual, Math.min(least, usual), Math.max(most, usual)));
        });
        // The version is ours to give. Its line stays, so that the others keep their numbers.
        Pass.Shader shader =
                new Pass.Shader(file.toString(), List.of(), text.replaceFirst("(?m)^\\h*+#\\h*+version.*", ""), false);
        Pass pass = text.contains(Pass.PREVIOUS)
                ? new Pass(Pass.RESULT, shader, Pass.INPUT, Pass.PREVIOUS)
                : new Pass(Pass.RESULT, shader, Pass.INPUT);
        return new Effect(
                file.toString(), String.valueOf(file.getFileName()), List.copyOf(parameters.values()), List.of(pass));
    }
}
