package dev.camwall.config.edit.splice;

import dev.camwall.config.edit.splice.Syntax.Entry;
import dev.camwall.config.yaml.Mistake;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A YAML file's text, and its meaning as a tree. It is immutable, so any thread may use it. */
public final class YamlText {
    private static final String BOM = "\uFEFF";

    private final String text;
    private final SourceText source;
    private final @Nullable Syntax root;

    private YamlText(String text) {
        this.text = text;
        String written = text.startsWith(BOM) ? text.substring(1) : text;
        source = new SourceText(written);
        root = SyntaxReader.read(written, source);
    }

    /** Takes any line breaks, a BOM, and a file with nothing in it. Throws {@link Mistake}. */
    public static YamlText parse(String text) {
        return new YamlText(text);
    }

    public String text() {
        return text;
    }

    /**
     * The file's keys, with aliases and merges resolved, as the unmodifiable values that {@link Trees} lists. A value
     * that holds a variable is an {@link Unexpanded}, and a key with nothing after it has null.
     */
    @SuppressWarnings("unchecked")
    public Map<String, Object> tree() {
        return root == null || root.value == null ? Map.of() : (Map<String, Object>) root.value;
    }

    /**
     * The text after these changes, made one after the other. Each changes the meaning at its own path only, also where
     * an anchor shares the value with other places.
     *
     * @throws IllegalArgumentException for a path that does not fit the tree
     * @throws Mistake if the result would pass a limit, or would not read back as the changed tree
     */
    public YamlText apply(List<? extends Splice> splices) {
        if (!(TreeEdit.apply(tree(), splices) instanceof Map<?, ?> wanted)) {
            throw new IllegalArgumentException("a file holds keys");
        }
        if (Trees.same(tree(), wanted)) {
            return this;
        }
        String edited = Splicer.write(source, root, wanted);
        if (root != null && !SourceText.endsLine(text) && edited.endsWith(source.newline)) {
            edited = edited.substring(0, edited.length() - source.newline.length());
        }
        YamlText result = parse((text.startsWith(BOM) ? BOM : "") + edited);
        if (!Trees.same(result.tree(), wanted)) {
            throw new Mistake(
                    Mistake.NO_LINE,
                    "this change cannot be made without changing something else in the file; make it in an editor");
        }
        return result;
    }

    /**
     * The path of the innermost key or item that a line belongs to, counting lines from 1. It stops at brackets that
     * hold several entries on that line, and is empty for a line that belongs to none.
     */
    public List<Object> pathAt(int line) {
        int start = 0;
        for (int i = 1; i < line && start < source.text.length(); i++) {
            start = source.nextLine(start);
        }
        int end = source.lineEnd(start);
        List<Object> path = new ArrayList<>();
        for (Syntax node = line < 1 ? null : root; node != null; ) {
            List<Entry> entries = node.entries;
            node = null;
            int found = -1;
            int count = 0;
            for (int i = 0; i < entries.size(); i++) {
                if (entries.get(i).start <= end && entries.get(i).to > start) {
                    found = i;
                    count++;
                }
            }
            if (count == 1) {
                Entry entry = entries.get(found);
                node = entry.value;
                if (!Syntax.MERGE_KEY.equals(entry.key)) {
                    path.add(entry.key == null ? found : entry.key);
                } else if (node.kind != Syntax.Kind.MAP) {
                    break;
                }
            }
        }
        return List.copyOf(path);
    }

    /** A value of a tree, on one line. */
    public static String inFlow(@Nullable Object value) {
        return ValueWriter.inFlow(value);
    }
}
