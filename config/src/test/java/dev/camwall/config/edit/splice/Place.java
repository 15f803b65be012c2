package dev.camwall.config.edit.splice;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.nodes.CollectionNode;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/**
 * Where the entry at a path stands by the composer's marks, or else the innermost entry that is written on the way.
 *
 * @param value where its value starts
 * @param shared whether an anchor is in it or around it
 * @param rewritten whether adding to it writes it anew, as for an alias or empty brackets
 */
record Place(int from, int value, int to, boolean exists, boolean singleValue, boolean shared, boolean rewritten) {
    private static final Pattern LINK = Pattern.compile("(?<![^\\s\\[{,])[&*]\\w");

    static Place of(String text, Node root, Splice splice) {
        List<Object> path = splice.path();
        boolean removes = splice instanceof Splice.Remove;
        Node node = root;
        int from = start(text, root);
        boolean shared = false;
        for (int depth = 0; depth < path.size(); depth++) {
            Object step = path.get(depth);
            shared |= node.getAnchor().isPresent();
            Optional<NodeTuple> pair = node instanceof MappingNode map
                    ? pairOf(map, step)
                    : Optional.of(((SequenceNode) node).getValue().get((Integer) step))
                            .map(item -> new NodeTuple(item, item));
            Node next = pair.map(NodeTuple::getValueNode).orElse(null);
            boolean last = depth == path.size() - 1;
            // The composer gives an alias the marks of its anchor.
            if (next == null || (next.getAnchor().isPresent() && isAlias(text, node, pair.get()))) {
                return whole(text, from, node, shared, next != null, next != null || !last);
            }
            // Without a key that it overrides, a merge has to be written out.
            if (last && removes && merges(node)) {
                return whole(text, from, node, true, true, true);
            }
            // Where the only entry goes, its parent gets brackets.
            if (last && childrenOf(node).size() == 1) {
                return whole(text, from, next, shared, true, false);
            }
            from = start(text, pair.get().getKeyNode());
            node = next;
        }
        return whole(text, from, node, shared, true, false);
    }

    private static boolean merges(Node node) {
        return node instanceof MappingNode map && pairOf(map, "<<").isPresent();
    }

    private static Optional<NodeTuple> pairOf(MappingNode map, Object key) {
        return map.getValue().stream()
                .filter(pair -> ((ScalarNode) pair.getKeyNode()).getValue().equals(key))
                .findFirst();
    }

    private static boolean isAlias(String text, Node parent, NodeTuple pair) {
        Node value = pair.getValueNode();
        return start(text, value) < start(text, pair.getKeyNode())
                || start(text, value) < start(text, parent)
                || Collections.frequency(childrenOf(parent), value) > 1;
    }

    private static Place whole(String text, int from, Node node, boolean shared, boolean exists, boolean rewritten) {
        int to = end(text, node);
        boolean single = node instanceof ScalarNode scalar
                && scalar.getScalarStyle() != ScalarStyle.LITERAL
                && scalar.getScalarStyle() != ScalarStyle.FOLDED;
        return new Place(
                from,
                start(text, node),
                to,
                exists,
                single,
                shared || LINK.matcher(text.substring(from, to)).find(),
                rewritten || childrenOf(node).isEmpty());
    }

    private static List<Node> childrenOf(Node node) {
        if (node instanceof MappingNode map) {
            return map.getValue().stream().map(NodeTuple::getValueNode).toList();
        }
        return node instanceof SequenceNode list ? list.getValue() : List.of();
    }

    private static int start(String text, Node node) {
        return position(text, node.getStartMark());
    }

    /** The mark of a block is at whatever follows it, so the blanks before that are taken off. */
    private static int end(String text, Node node) {
        int mark = position(text, node.getEndMark());
        boolean block = node instanceof CollectionNode<?> collection && collection.getFlowStyle() == FlowStyle.BLOCK;
        return block ? text.substring(0, mark).stripTrailing().length() : mark;
    }

    private static int position(String text, Optional<Mark> mark) {
        return text.offsetByCodePoints(0, mark.orElseThrow().getIndex());
    }
}
