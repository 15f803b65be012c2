package dev.camwall.config.draft;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A value made of literal characters and environment variables. It may be a secret, so toString hides it. */
public record Text(List<Piece> pieces) implements Setting {
    /** A $ that touches a variable would turn it into the escape $${, so that $ is given as a fallback. */
    private static final String DOLLAR = "${CAMWALL_DOLLAR:-$}";

    /** A literal or a variable. */
    public sealed interface Piece {}

    /** Characters that mean themselves. */
    public record Literal(String chars) implements Piece {}

    /** Throws IllegalArgumentException, with a message for the user, for one that wall.yaml cannot spell. */
    public record Variable(String name, @Nullable String fallback) implements Piece {
        public Variable {
            if (!name.matches("[A-Za-z_]\\w*")) {
                throw new IllegalArgumentException("a variable's name may hold only letters, digits and _");
            }
            if (fallback != null && (fallback.contains("}") || fallback.contains("${"))) {
                throw new IllegalArgumentException("a variable's fallback cannot hold } or another variable");
            }
        }

        private String written() {
            return "${" + name + (fallback == null ? "" : ":-" + fallback) + "}";
        }
    }

    /** Joins neighbouring literals, so that equal values are equal records. */
    public Text {
        List<Piece> joined = new ArrayList<>();
        for (Piece piece : pieces) {
            int last = joined.size() - 1;
            if (piece instanceof Literal next && last >= 0 && joined.get(last) instanceof Literal before) {
                joined.set(last, new Literal(before.chars + next.chars));
            } else if (!piece.equals(new Literal(""))) {
                joined.add(piece);
            }
        }
        pieces = List.copyOf(joined);
    }

    public static Text of(String literal) {
        return new Text(List.of(new Literal(literal)));
    }

    public static Text variable(String name) {
        return new Text(List.of(new Variable(name, null)));
    }

    public Text plus(Text next) {
        return new Text(Stream.concat(pieces.stream(), next.pieces.stream()).toList());
    }

    public List<Variable> variables() {
        return pieces.stream()
                .filter(Variable.class::isInstance)
                .map(Variable.class::cast)
                .toList();
    }

    /** What the loader would read if the variables held these values. */
    public String filled(Function<Variable, String> values) {
        return pieces.stream()
                .map(piece -> piece instanceof Variable variable ? values.apply(variable) : ((Literal) piece).chars)
                .collect(Collectors.joining());
    }

    /** In the syntax of wall.yaml's variables, before YAML's quoting. */
    public String written() {
        StringBuilder written = new StringBuilder();
        for (Piece piece : pieces) {
            if (piece instanceof Variable variable) {
                int last = written.length() - 1;
                if (last >= 0 && written.charAt(last) == '$') {
                    written.replace(last, last + 1, DOLLAR);
                }
                written.append(variable.written());
            } else {
                written.append(((Literal) piece).chars.replace("${", "$${"));
            }
        }
        return written.toString();
    }

    @Override
    public String toString() {
        return "Text" + variables().stream().map(Variable::name).toList();
    }
}
