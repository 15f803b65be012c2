package dev.camwall.config.edit.splice;

import dev.camwall.config.edit.splice.Syntax.Entry;
import dev.camwall.config.edit.splice.Syntax.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Puts a map or a list together from its changed entries. What stood between the entries, such as blank lines and
 * headings, stays where it was, and commas and indentation are made to fit.
 */
final class EntryJoiner {
    /**
     * An entry's text, cut where a comma would go.
     *
     * @param origin its index in the file, or {@link TreeDiff#NEW}
     */
    private record Piece(int origin, String head, String tail) {}

    private final SourceText source;
    private final ValueWriter writer;
    private final Syntax node;
    private final int column;
    private final List<Piece> pieces = new ArrayList<>();

    /** The node has at least one entry. */
    EntryJoiner(SourceText source, ValueWriter writer, Syntax node) {
        this.source = source;
        this.writer = writer;
        this.node = node;
        column = node.tall ? source.column(node.entries.get(0).start) : 0;
    }

    /** In a block, the text is the whole entry's. Between brackets it ends with the value. */
    void keep(int origin, String text) {
        Entry entry = node.entries.get(origin);
        String indent = node.block && entry.from != source.lineStart(entry.from) ? " ".repeat(column) : "";
        pieces.add(new Piece(origin, indent + text, node.block ? "" : source.between(entry.value.end, entry.to)));
    }

    void add(@Nullable String key, @Nullable Object value) {
        pieces.add(
                node.block
                        ? new Piece(TreeDiff.NEW, writer.entry(key, value, column), "")
                        : new Piece(
                                TreeDiff.NEW,
                                " ".repeat(column) + ValueWriter.inFlow(key, value),
                                node.tall ? source.newline : ""));
    }

    /** What takes the place of the text from the node's body to its end. */
    String join() {
        List<Entry> entries = node.entries;
        boolean[] kept = new boolean[entries.size()];
        pieces.stream().filter(piece -> piece.origin() != TreeDiff.NEW).forEach(piece -> kept[piece.origin()] = true);
        StringBuilder out = new StringBuilder(source.between(node.body, entries.get(0).from));
        // Kept entries fill the places of kept entries, in their new order.
        int place = 0;
        for (int i = 0; i < pieces.size(); i++) {
            String gap = node.tall ? "" : ", ";
            if (pieces.get(i).origin() != TreeDiff.NEW) {
                for (; !kept[place]; place++) {
                    out.append(leftByRemoved(place));
                }
                gap = place == 0 ? gap : gapBefore(place);
                place++;
            }
            out.append(i == 0 && !node.tall ? commentsOf(gap) : gap)
                    .append(pieces.get(i).head())
                    .append(tailOf(i));
        }
        for (; place < kept.length; place++) {
            out.append(leftByRemoved(place));
        }
        String closing = source.between(entries.get(entries.size() - 1).to, node.end);
        out.append(pieces.isEmpty() ? withoutComma(closing) : closing);
        boolean followsDash = node.block && node.body != source.lineStart(node.body);
        return followsDash ? out.toString().replaceFirst("^ +", "") : out.toString();
    }

    private String tailOf(int index) {
        String tail = pieces.get(index).tail();
        if (node.block || !node.tall) {
            return tail;
        }
        Entry last = node.entries.get(node.entries.size() - 1);
        boolean comma = index < pieces.size() - 1 || source.at(source.skipBlanks(last.value.end)) == ',';
        if (!comma) {
            return withoutComma(tail);
        }
        return tail.stripLeading().startsWith(",") ? tail : "," + tail;
    }

    private String leftByRemoved(int place) {
        String gap = gapBefore(place);
        if (!node.tall) {
            return commentsOf(gap);
        }
        // Of the blank lines around a removed item, those on one side are enough.
        boolean spare = node.kind == Kind.LIST
                && gap.isBlank()
                && (place == node.entries.size() - 1 || !gapBefore(place + 1).isEmpty());
        return spare ? "" : gap;
    }

    private String gapBefore(int place) {
        return place == 0 ? "" : source.between(node.entries.get(place - 1).to, node.entries.get(place).from);
    }

    private static String commentsOf(String gap) {
        return gap.contains("#") ? withoutComma(gap) : "";
    }

    private static String withoutComma(String gap) {
        return gap.replaceFirst("^((?:\\s|#.*+)*+),", "$1");
    }
}
