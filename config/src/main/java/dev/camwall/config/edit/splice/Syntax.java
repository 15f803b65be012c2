package dev.camwall.config.edit.splice;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One value as it is written, with its place in the {@link SourceText}. Only {@link SyntaxReader} changes it. */
final class Syntax {
    static final String MERGE_KEY = "<<";

    enum Kind {
        SCALAR,
        ALIAS,
        MAP,
        LIST
    }

    /** A key with its value, or an item. */
    static final class Entry {
        /** Null for an item. */
        final @Nullable String key;
        /** At the key, the dash, or the item between brackets. */
        final int start;
        /** Past the colon or the dash, if there is one. */
        final int indicatorEnd;

        final Syntax value;
        /** With {@link #to}, all that goes when the entry does: whole lines and its comments, if it has lines. */
        int from;

        int to;

        Entry(@Nullable String key, int start, int indicatorEnd, Syntax value) {
            this.key = key;
            this.start = start;
            this.indicatorEnd = indicatorEnd;
            this.value = value;
            from = start;
            to = value.end;
        }
    }

    final Kind kind;
    final List<Entry> entries = new ArrayList<>();
    /** At the anchor or the tag, if there is one. */
    final int start;
    /** Past those. A block starts with its first entry's lines. */
    int body;

    int end;
    /** Indented lines, as opposed to brackets or a value on one line. */
    boolean block;
    /** Whether each entry has lines of its own, as those of a block do. */
    boolean tall;

    @Nullable
    Object value;

    @Nullable
    String anchor;

    int anchorStart;
    /** What an alias stands for. */
    @Nullable
    Syntax target;
    /** Whether an anchor or an alias is in it, so that changes elsewhere may concern it. */
    boolean linked;

    boolean aliased;
    /** The keys that its aliases take from it. */
    final Set<Object> sharedKeys = new HashSet<>(0);

    Syntax(Kind kind, int start) {
        this.kind = kind;
        this.start = start;
    }

    /** As in [a: b]. */
    boolean isBarePair() {
        return kind == Kind.MAP && !block && !entries.isEmpty() && entries.get(0).start == body;
    }

    int anchorEnd() {
        return anchorStart + 1 + Objects.requireNonNull(anchor).length();
    }

    /** What a merge key with this value merges, the strongest first. */
    List<Syntax> mergeSources() {
        return kind == Kind.LIST ? entries.stream().map(entry -> entry.value).toList() : List.of(this);
    }
}
