package dev.camwall.config.importing.source;

import dev.camwall.config.draft.Text;
import dev.camwall.config.draft.Text.Literal;
import dev.camwall.config.draft.Text.Piece;
import dev.camwall.config.draft.Text.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lets patterns and indexes work on a text with variables, by showing each variable as one character. */
public final class Shape {
    public static final String VARIABLE = "\uE000";

    private Shape() {}

    public static String of(Text text) {
        return text.filled(variable -> VARIABLE);
    }

    public static Text slice(Text text, int from) {
        return slice(text, from, Integer.MAX_VALUE);
    }

    public static Text slice(Text text, int from, int to) {
        List<Piece> kept = new ArrayList<>();
        int start = 0;
        for (Piece piece : text.pieces()) {
            int length = piece instanceof Literal literal ? literal.chars().length() : 1;
            int first = Math.max(from - start, 0);
            int last = Math.min(to - start, length);
            if (first < last) {
                kept.add(
                        piece instanceof Literal literal
                                ? new Literal(literal.chars().substring(first, last))
                                : piece);
            }
            start += length;
        }
        return new Text(kept);
    }

    /** Replaces among the literal characters. */
    public static Text replace(Text text, Pattern pattern, Function<MatchResult, Text> replacement) {
        List<Piece> pieces = new ArrayList<>();
        for (Piece piece : text.pieces()) {
            if (piece instanceof Literal literal) {
                int end = 0;
                for (Matcher match = pattern.matcher(literal.chars()); match.find(); end = match.end()) {
                    pieces.add(new Literal(literal.chars().substring(end, match.start())));
                    pieces.addAll(replacement.apply(match).pieces());
                }
                pieces.add(new Literal(literal.chars().substring(end)));
            } else {
                pieces.add(piece);
            }
        }
        return new Text(pieces);
    }

    /** What the text is likely to be: each variable is its fallback, or else stays one character. */
    public static String usual(Text text) {
        return text.filled(Shape::usual);
    }

    private static String usual(Variable variable) {
        return variable.fallback() == null ? VARIABLE : variable.fallback();
    }
}
