package dev.camwall.config.edit;

import dev.camwall.config.draft.Text;
import dev.camwall.config.edit.splice.Unexpanded;
import dev.camwall.config.yaml.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Text as the file spells it: with its variables, and with a literal dollar and brace escaped. */
final class Written {
    private static final Pattern REFERENCE =
            Pattern.compile("\\$\\$\\{|\\$\\{([A-Za-z_]\\w*+)(?::-([^}$]*+(?:\\$(?!\\{)[^}$]*+)*+))?}");

    private Written() {}

    /** For text that must read back as it was typed. */
    static String of(String typed) {
        return typed.contains("${") ? Text.of(typed).written() : typed;
    }

    static Text parse(String written) {
        List<Text.Piece> pieces = new ArrayList<>();
        Matcher reference = REFERENCE.matcher(written);
        int end = 0;
        while (reference.find()) {
            pieces.add(new Text.Literal(written.substring(end, reference.start())));
            pieces.add(
                    reference.group(1) == null
                            ? new Text.Literal("${")
                            : new Text.Variable(reference.group(1), reference.group(2)));
            end = reference.end();
        }
        pieces.add(new Text.Literal(written.substring(end)));
        return new Text(pieces);
    }

    /** In any of its scalars. */
    static boolean hasVariable(@Nullable Object written) {
        return Values.texts(written)
                .anyMatch(
                        text -> text.contains("${") && !parse(text).variables().isEmpty());
    }

    /** What text without a variable means. */
    static String literal(String written) {
        return written.replace("$${", "${");
    }

    /** The name that a scalar gives, or refers to. */
    static String name(@Nullable Object written) {
        return Names.tidy(literal(Values.text(written)));
    }

    /** From the values of a {@link YamlText}. */
    static @Nullable Object fromTree(@Nullable Object value) {
        return eachScalar(
                value,
                scalar -> scalar instanceof Unexpanded variable
                        ? variable.written()
                        : scalar instanceof String text ? of(text) : scalar);
    }

    static @Nullable Object toTree(@Nullable Object written) {
        return eachScalar(
                written,
                scalar -> scalar instanceof String text
                        ? hasVariable(text) ? new Unexpanded(text) : literal(text)
                        : scalar);
    }

    private static @Nullable Object eachScalar(@Nullable Object value, UnaryOperator<Object> change) {
        if (value instanceof Map<?, ?> keys) {
            Map<String, @Nullable Object> changed = new LinkedHashMap<>();
            keys.forEach((key, item) -> changed.put(String.valueOf(key), eachScalar(item, change)));
            return changed;
        }
        if (value instanceof List<?> items) {
            List<@Nullable Object> changed = new ArrayList<>();
            items.forEach(item -> changed.add(eachScalar(item, change)));
            return changed;
        }
        return value == null ? null : change.apply(value);
    }
}
