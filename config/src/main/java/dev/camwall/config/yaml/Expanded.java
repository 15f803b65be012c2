package dev.camwall.config.yaml;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A value after its variables are filled in, which remembers where each character came from. */
public final class Expanded {
    enum Origin {
        TYPED,
        VARIABLE,
        SECRET_VARIABLE
    }

    record Piece(String text, Origin origin) {
        @Override
        public String toString() {
            return origin.name();
        }
    }

    private final List<Piece> pieces;

    Expanded(List<Piece> pieces) {
        this.pieces = pieces.stream().filter(piece -> !piece.text().isEmpty()).toList();
    }

    public static Expanded typed(String text) {
        return new Expanded(List.of(new Piece(text, Origin.TYPED)));
    }

    public String text() {
        return pieces.stream().map(Piece::text).collect(Collectors.joining());
    }

    /** The characters of variables inside the value. A variable that opens the value counts as typed. */
    public BitSet literalChars() {
        BitSet literal = charsFrom(origin -> origin != Origin.TYPED);
        literal.clear(0, pieces.isEmpty() ? 0 : pieces.get(0).text().length());
        return literal;
    }

    /** The characters of variables that are named like secrets. */
    public BitSet secretChars() {
        return charsFrom(origin -> origin == Origin.SECRET_VARIABLE);
    }

    /** Replaces outside the {@link #literalChars}. */
    public Expanded replace(String placeholder, String replacement) {
        List<Piece> replaced = new ArrayList<>();
        for (Piece piece : pieces) {
            boolean literal = piece.origin() != Origin.TYPED && !replaced.isEmpty();
            replaced.add(literal ? piece : new Piece(piece.text().replace(placeholder, replacement), piece.origin()));
        }
        return new Expanded(replaced);
    }

    /** Looks outside the {@link #literalChars}. */
    public boolean contains(String placeholder) {
        return !replace(placeholder, "").text().equals(text());
    }

    private BitSet charsFrom(Predicate<Origin> wanted) {
        BitSet chars = new BitSet();
        int start = 0;
        for (Piece piece : pieces) {
            int end = start + piece.text().length();
            chars.set(start, end, wanted.test(piece.origin()));
            start = end;
        }
        return chars;
    }
}
