package dev.camwall.config.importing.product;

import dev.camwall.config.importing.site.Place;
import dev.camwall.config.yaml.Mistake;
import dev.camwall.config.yaml.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Another product's YAML, in which what is missing or null reads as empty. A wrong shape throws {@link Mistake}. */
public final class Tree {
    private static final Tree NONE = new Tree("", null, Mistake.NO_LINE);

    private static final int MAX_LENGTH = 4096;

    private final String key;
    private final @Nullable Value value;
    private final int line;
    private @Nullable Map<String, Tree> entries;

    private Tree(String key, @Nullable Value value, int line) {
        this.key = key;
        this.value = value == null || value.isNull() ? null : value;
        this.line = line;
    }

    public static Tree of(Value root) {
        return new Tree("", root, root.line());
    }

    public Tree get(String child) {
        return entries().getOrDefault(child, new Tree(child, null, line));
    }

    /** Of an entry that may be a bare URL in place of keys. */
    Tree option(String child) {
        return isSection() ? get(child) : NONE;
    }

    public boolean has(String child) {
        return entries().containsKey(child);
    }

    public boolean isList() {
        return value != null && value.isList();
    }

    boolean isSection() {
        return value != null && value.isSection();
    }

    boolean isEmpty() {
        return value == null;
    }

    Map<String, Tree> entries() {
        if (entries == null) {
            Map<String, Tree> read = new LinkedHashMap<>();
            if (value != null) {
                value.section("KEY: VALUE").all().forEach((name, of) -> read.put(name, new Tree(name, of, of.line())));
            }
            entries = read;
        }
        return entries;
    }

    /** The entries that have one value each, such as a product's own variables. */
    Map<String, String> texts() {
        Map<String, String> texts = new LinkedHashMap<>();
        entries().forEach((name, entry) -> texts.put(name, entry.text()));
        return texts;
    }

    /** What is no list is a list of one. */
    List<Tree> items() {
        if (value == null || !value.isList()) {
            return value == null ? List.of() : List.of(this);
        }
        return value.items().stream()
                .map(item -> new Tree(key, item, item.line()))
                .toList();
    }

    /** With no variable filled in. */
    String text() {
        if (value != null && value.written().length() > MAX_LENGTH) {
            throw value.mistake("longer than the limit of " + MAX_LENGTH + " characters");
        }
        return value == null ? "" : value.written();
    }

    Tree or(Tree otherwise) {
        return value == null ? otherwise : this;
    }

    boolean flag(boolean otherwise) {
        return value == null ? otherwise : text().matches("[01]") ? text().equals("1") : value.flag();
    }

    /** Of any size. */
    double number(double otherwise) {
        Value given = value;
        return given == null ? otherwise : Numbers.parse(text()).orElseThrow(() -> given.mistake("expected a number"));
    }

    int line() {
        return line;
    }

    /** The entry, named by its key. */
    Place place() {
        return new Place(line, key);
    }
}
