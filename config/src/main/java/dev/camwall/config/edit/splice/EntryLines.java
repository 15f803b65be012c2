package dev.camwall.config.edit.splice;

import dev.camwall.config.edit.splice.Syntax.Entry;
import dev.camwall.config.edit.splice.Syntax.Kind;
import java.util.regex.Pattern;

/**
 * Decides which lines and comments belong to an entry: those beside it, those below that are indented deeper, and for
 * an item those right above at its own indentation.
 */
final class EntryLines {
    /** An item that was put out of use is no remark about the next one, and neither are its keys. */
    private static final Pattern DISABLED_ITEM = Pattern.compile("#+ ?(- .*| {2,}[\\w<]+:.*)");

    private EntryLines() {}

    static void assign(Syntax node, SourceText source) {
        node.tall = node.block
                || (!node.entries.isEmpty()
                        && !node.isBarePair()
                        && node.entries.stream().allMatch(e -> fillsLines(e, source)));
        if (!node.tall) {
            return;
        }
        int floor = node.block ? 0 : node.body;
        for (Entry entry : node.entries) {
            int column = source.column(entry.start);
            if (source.startsLine(entry.start)) {
                entry.from = entry.start - column;
                while (node.kind == Kind.LIST && entry.from > floor && remarkAbove(entry.from, column, source)) {
                    entry.from = source.previousLine(entry.from);
                }
            }
            boolean endsLine = entry.value.block && entry.value.kind != Kind.SCALAR;
            entry.to = endsLine ? entry.value.end : source.nextLine(entry.value.end);
            while (source.commentColumn(entry.to) > column) {
                entry.to = source.nextLine(entry.to);
            }
            floor = entry.to;
        }
        if (node.block) {
            node.body = node.entries.get(0).from;
            node.end = floor;
        }
    }

    private static boolean remarkAbove(int lineStart, int column, SourceText source) {
        int above = source.previousLine(lineStart);
        return source.commentColumn(above) == column
                && !DISABLED_ITEM
                        .matcher(source.between(above + column, source.lineEnd(above)))
                        .matches();
    }

    private static boolean fillsLines(Entry entry, SourceText source) {
        int next = source.skipBlanks(entry.value.end);
        boolean comma = source.at(next) == ',';
        next = comma ? source.skipBlanks(next + 1) : next;
        return source.startsLine(entry.start)
                && (source.at(next) == '#' || SourceText.isBreak(source.at(next)))
                && (comma || source.at(source.nextToken(next)) != ',');
    }
}
