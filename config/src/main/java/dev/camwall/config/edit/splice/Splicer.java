package dev.camwall.config.edit.splice;

import dev.camwall.config.edit.splice.Syntax.Entry;
import dev.camwall.config.edit.splice.Syntax.Kind;
import dev.camwall.config.edit.splice.ValueWriter.Verbatim;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes the text that means a changed tree. It walks the file and the tree together, and copies what still agrees. */
final class Splicer {
    private final SourceText source;
    private final ValueWriter writer;
    private final Anchors anchors = new Anchors();

    private Splicer(SourceText source, ValueWriter writer) {
        this.source = source;
        this.writer = writer;
    }

    static String write(SourceText source, @Nullable Syntax root, Map<?, ?> wanted) {
        ValueWriter writer = new ValueWriter(source, root);
        if (root == null) {
            return source.text + writer.lines(wanted, 0);
        }
        String after = source.between(root.end, source.text.length());
        if (root.entries.isEmpty()) {
            return source.between(0, root.start) + writer.lines(wanted, 0) + after.stripLeading();
        }
        Splicer splicer = new Splicer(source, writer);
        String body;
        do {
            body = splicer.map(root, wanted, false);
        } while (splicer.anchors.startOver());
        return source.between(0, root.body) + body + after;
    }

    /** In a block, the entry's lines. Between brackets, the entry up to the end of its value. */
    private String entry(Entry entry, @Nullable Object wanted, boolean inBlock) {
        Syntax old = entry.value;
        int end = inBlock ? entry.to : old.end;
        boolean same = Trees.same(old.value, wanted);
        if (same && !old.linked) {
            return source.between(entry.from, end);
        }
        String text;
        if (old.kind == Kind.ALIAS) {
            text = replace(entry, anchors.spell(old, wanted), inBlock);
        } else if (old.kind == Kind.MAP && wanted instanceof Map<?, ?> keys && canHold(old, keys)) {
            text = mapEntry(entry, keys) + source.between(old.end, end);
        } else if (old.kind == Kind.LIST && wanted instanceof List<?> items && canHold(old, items.size())) {
            text = before(entry) + list(old, items) + source.between(old.end, end);
        } else if (same && old.entries.isEmpty()) {
            text = before(entry) + source.between(old.body, end);
        } else {
            text = replace(entry, wanted, inBlock);
        }
        anchors.written(old, wanted);
        return text;
    }

    /** A pair with no braces, as in [a: b], has room for its own key only. */
    private static boolean canHold(Syntax node, Map<?, ?> keys) {
        return canHold(node, keys.size())
                && (!node.isBarePair() || (keys.size() == 1 && keys.containsKey(node.entries.get(0).key)));
    }

    /** A block cannot be empty, and empty brackets have no style to follow. */
    private static boolean canHold(Syntax node, int size) {
        return !node.entries.isEmpty() && (size > 0 || !node.block);
    }

    private String mapEntry(Entry entry, Map<?, ?> wanted) {
        Syntax old = entry.value;
        boolean keepsAnchor = anchors.fitsInside(old, wanted);
        if (keepsAnchor
                && old.block
                && entry.key == null
                && source.column(old.anchorStart) == source.column(old.entries.get(0).start)) {
            return source.between(entry.from, old.anchorStart)
                    + ValueWriter.inFlow(Syntax.MERGE_KEY, anchors.redefine(old))
                    + source.between(old.anchorEnd(), old.body)
                    + map(old, wanted, false);
        }
        return before(entry) + map(old, wanted, keepsAnchor);
    }

    private String map(Syntax node, Map<?, ?> wanted, boolean mergesOwnAnchor) {
        EntryJoiner joiner = new EntryJoiner(source, writer, node);
        Set<String> ownKeys = node.entries.stream()
                .map(entry -> Objects.requireNonNull(entry.key))
                .collect(Collectors.toSet());
        Map<Object, @Nullable Object> inherited = Map.of();
        for (int i = 0; i < node.entries.size(); i++) {
            Entry entry = node.entries.get(i);
            if (Syntax.MERGE_KEY.equals(entry.key)) {
                List<@Nullable Object> sources = new ArrayList<>();
                for (Syntax merged : entry.value.mergeSources()) {
                    sources.add(merged.kind == Kind.ALIAS ? anchors.merged(merged, ownKeys, wanted) : merged.value);
                }
                Map<Object, @Nullable Object> offered = new LinkedHashMap<>();
                collectKeys(sources, offered);
                // A key cannot be taken out of a merge, so then the other keys are written in its place.
                if (wanted.keySet().containsAll(offered.keySet())) {
                    inherited = offered;
                    Object value = entry.value.kind == Kind.LIST ? sources : sources.get(0);
                    joiner.keep(i, entry(entry, value, node.block));
                }
            } else if (wanted.containsKey(entry.key)) {
                joiner.keep(i, entry(entry, wanted.get(entry.key), node.block));
            }
        }
        Anchors.notInherited(wanted, inherited).forEach((key, value) -> {
            if (!ownKeys.contains(key.toString())) {
                joiner.add(key.toString(), value);
            }
        });
        if (mergesOwnAnchor) {
            joiner.add(Syntax.MERGE_KEY, anchors.redefine(node));
        }
        return joiner.join();
    }

    private static void collectKeys(@Nullable Object merged, Map<Object, @Nullable Object> into) {
        if (merged instanceof List<?> sources) {
            List<@Nullable Object> weakestFirst = new ArrayList<>(sources);
            Collections.reverse(weakestFirst);
            weakestFirst.forEach(each -> collectKeys(each, into));
        } else if (merged instanceof Map<?, ?> keys) {
            into.putAll(keys);
        }
    }

    private String list(Syntax node, List<?> wanted) {
        int[] origins = TreeEdit.origins((List<?>) Objects.requireNonNull(node.value), wanted);
        Syntax last = node.entries.get(node.entries.size() - 1).value;
        boolean itemsInBraces = last.kind == Kind.MAP && !last.block;
        EntryJoiner joiner = new EntryJoiner(source, writer, node);
        for (int i = 0; i < origins.length; i++) {
            Object item = wanted.get(i);
            if (origins[i] == TreeDiff.NEW) {
                joiner.add(null, itemsInBraces ? new Verbatim(ValueWriter.inFlow(item)) : item);
            } else {
                joiner.keep(origins[i], entry(node.entries.get(origins[i]), item, node.block));
            }
        }
        return joiner.join();
    }

    /** The entry up to its value's body, without an anchor that moves. */
    private String before(Entry entry) {
        Syntax old = entry.value;
        return anchors.stays(old) ? source.between(entry.from, old.body) : withoutAnchor(entry.from, old);
    }

    private String withoutAnchor(int from, Syntax node) {
        if (node.anchor == null) {
            return source.between(from, node.body);
        }
        String head = source.between(from, node.anchorStart);
        int next = Math.min(node.body, source.skipBlanks(node.anchorEnd()));
        return (SourceText.isBreak(source.at(next)) ? head.replaceFirst(" +\\z", "") : head)
                + source.between(next, node.body);
    }

    /** Keeps the key, the anchor and the comments around a value that is written anew. */
    private String replace(Entry entry, @Nullable Object value, boolean inBlock) {
        Syntax old = entry.value;
        String anchor = anchors.stays(old) ? "&" + old.anchor + " " : "";
        boolean hadLines = old.block && old.kind != Kind.SCALAR;
        boolean needsLines = inBlock && ValueWriter.needsLines(value);
        if (!hadLines
                && (!needsLines || source.between(entry.indicatorEnd, old.start).contains("#"))) {
            String colon = entry.key != null && source.at(entry.indicatorEnd - 1) != ':' ? ":" : "";
            return source.between(entry.from, old.start)
                    + (old.start == old.end ? colon + " " : "")
                    + anchor
                    + (inBlock ? ValueWriter.onLine(value) : ValueWriter.inFlow(value))
                    + (inBlock ? source.between(old.end, entry.to) : "");
        }
        String head = source.between(entry.from, entry.indicatorEnd);
        String comments = hadLines ? commentsAround(entry) : source.between(old.end, entry.to);
        if (!needsLines) {
            return head + (" " + anchor + ValueWriter.onLine(value)).stripTrailing() + comments;
        }
        String lines = writer.nested(entry.key, value, source.column(entry.start));
        return entry.key == null && anchor.isEmpty() && comments.isBlank()
                ? head + " " + lines.stripLeading()
                : head + (" " + anchor).stripTrailing() + comments + lines;
    }

    /** What is left of an entry after its colon or dash, once its block's entries have gone. */
    private String commentsAround(Entry entry) {
        Syntax old = entry.value;
        String firstLines = withoutAnchor(entry.indicatorEnd, old);
        return (firstLines.isEmpty() || !SourceText.endsLine(firstLines) ? source.newline : firstLines)
                + new EntryJoiner(source, writer, old).join()
                + source.between(old.end, entry.to);
    }
}
