package dev.camwall.config.yaml;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.DocumentStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.parser.Parser;

/**
 * Enforces the limits on events, before the composer recurses or allocates. An alias is charged the size of what it
 * stands for, which lets every camera merge one anchor and still stops aliases that multiply.
 */
final class GuardedParser implements Parser {
    private static final int MAX_DEPTH = 32;
    private static final int MAX_ANCHORS = 10_000;
    private static final int MAX_WRITTEN_NODES = 100_000;
    private static final int MAX_EXPANDED_NODES = 500_000;

    private final Parser parser;
    private final Deque<Extent> open = new ArrayDeque<>();
    private final Map<Anchor, Extent> anchors = new HashMap<>();
    private int writtenNodes;
    private int expandedNodes;

    /** A node's place in the count of expanded nodes. Its size is 0 until it ends. */
    private static final class Extent {
        int start;
        int size;
        boolean aliased;
    }

    GuardedParser(Parser parser) {
        this.parser = parser;
    }

    boolean isAliased(Anchor anchor) {
        Extent extent = anchors.get(anchor);
        return extent != null && extent.aliased;
    }

    @Override
    public Event next() {
        Event event = parser.next();
        if (event instanceof AliasEvent alias) {
            count(alias, sizeOf(alias));
        } else if (event instanceof ScalarEvent scalar) {
            begin(scalar, scalar.getTag()).size = 1;
        } else if (event instanceof CollectionStartEvent collection) {
            open.push(begin(collection, collection.getTag()));
            if (open.size() > MAX_DEPTH) {
                throw mistake(event, "nested deeper than the limit of " + MAX_DEPTH + " levels");
            }
        } else if (event instanceof CollectionEndEvent) {
            Extent extent = open.pop();
            extent.size = expandedNodes - extent.start;
        } else if (event instanceof DocumentStartEvent && writtenNodes > 0) {
            throw mistake(event, "a second YAML document starts here; remove the ---");
        }
        return event;
    }

    private Extent begin(NodeEvent event, Optional<String> tag) {
        if (tag.isPresent() && !tag.get().equals(Tag.STR.getValue())) {
            throw mistake(event, "YAML reads a leading ! as a tag; " + SyntaxErrors.QUOTE_IT);
        }
        Extent extent = new Extent();
        extent.start = expandedNodes;
        event.getAnchor().ifPresent(anchor -> anchors.put(anchor, extent));
        if (anchors.size() > MAX_ANCHORS) {
            throw mistake(event, "the file passes the limit of " + MAX_ANCHORS + " anchors");
        }
        count(event, 1);
        return extent;
    }

    private int sizeOf(AliasEvent alias) {
        Extent target = anchors.get(alias.getAlias());
        if (target == null) {
            throw mistake(
                    alias,
                    "YAML reads a leading * as an alias, and no anchor above has that name; if it is text, "
                            + SyntaxErrors.QUOTE_IT);
        }
        if (target.size == 0) {
            throw mistake(alias, "this alias is inside the anchor that it refers to");
        }
        target.aliased = true;
        return target.size;
    }

    private void count(Event event, int nodes) {
        writtenNodes++;
        expandedNodes += nodes;
        if (writtenNodes > MAX_WRITTEN_NODES) {
            throw mistake(event, "the file passes the limit of " + MAX_WRITTEN_NODES + " keys and values");
        }
        if (expandedNodes > MAX_EXPANDED_NODES) {
            throw mistake(event, "aliases expand past the limit of " + MAX_EXPANDED_NODES + " keys and values");
        }
    }

    private static Mistake mistake(Event event, String cause) {
        return new Mistake(Document.lineOf(event.getStartMark()), cause);
    }

    @Override
    public boolean checkEvent(Event.ID id) {
        return parser.checkEvent(id);
    }

    @Override
    public Event peekEvent() {
        return parser.peekEvent();
    }

    @Override
    public boolean hasNext() {
        return parser.hasNext();
    }
}
