package dev.camwall.config.importing.source;

import dev.camwall.config.draft.Text;
import dev.camwall.config.draft.Text.Variable;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A product's way to write variables. A value that its file gives a variable becomes that variable's fallback. */
@FunctionalInterface
public interface Dialect {
    Dialect NONE = text -> text;

    Text translate(Text text);

    default Text read(String written) {
        return translate(Text.of(written.strip()));
    }

    default Dialect then(Dialect next) {
        return text -> next.translate(translate(text));
    }

    /** Python's str.format, with only the names that start with FRIGATE_. */
    static Dialect frigate(Map<String, String> defined) {
        Pattern field = Pattern.compile("\\{\\{|}}|\\{(FRIGATE_\\w*+)}");
        return text -> Shape.replace(
                text,
                field,
                match -> match.group(1) == null
                        ? Text.of(match.group().substring(1))
                        : variable(match.group(1), defined.get(match.group(1))));
    }

    /** The first colon splits, so the shell's {@code ${NAME:-x}} falls back to {@code -x}. */
    static Dialect go2rtc(Map<String, String> defined) {
        Pattern reference = Pattern.compile("\\$\\{([^{}:]++)(?::([^{}]*+))?}");
        return text -> Shape.replace(
                text,
                reference,
                match -> variable(match.group(1), defined.getOrDefault(match.group(1), match.group(2))));
    }

    /** The name of a systemd credential may hold characters that the name of a variable cannot. */
    static Text variable(String name, @Nullable String fallback) {
        if (fallback != null && (fallback.contains("}") || fallback.contains("${"))) {
            return Text.of(fallback);
        }
        return new Text(List.of(new Variable(name.replaceAll("\\W|^(?=\\d)", "_"), fallback)));
    }
}
