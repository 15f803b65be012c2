package dev.camwall.simulator.event;

import dev.camwall.simulator.device.Device;
import dev.camwall.simulator.soap.Ns;
import dev.camwall.simulator.soap.Tag;
import dev.camwall.simulator.soap.Xml;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Reads a subscription's filter, in the two dialects of ONVIF Core 9.6.3. There is no filter by content. */
public final class TopicFilter {
    static final String CONCRETE = "http://docs.oasis-open.org/wsn/t-1/TopicExpression/Concrete";
    public static final String CONCRETE_SET = "http://www.onvif.org/ver10/tev/topicExpression/ConcreteSet";
    private static final String SUBTREE = "//.";

    private final EventTimes times;

    TopicFilter(EventTimes times) {
        this.times = times;
    }

    /** The topics that pass all of its expressions. */
    Set<Topic> read(Tag filter) {
        Set<Topic> topics = EnumSet.allOf(Topic.class);
        List<String> passed =
                passing(filter, topics.stream().map(topic -> topic.path).toList());
        topics.removeIf(topic -> !passed.contains(topic.path));
        return topics;
    }

    /** The same, of other topics than a subscription's. Their paths have no prefix. */
    public static List<String> passing(Device device, Tag filter, List<String> paths) {
        return new TopicFilter(new EventTimes(device)).passing(filter, paths);
    }

    private List<String> passing(Tag filter, List<String> paths) {
        List<String> topics = new ArrayList<>(paths);
        for (Tag expression : filter.children()) {
            if (!expression.is(Ns.NOTIFICATION, "TopicExpression")) {
                throw times.fault(
                        "wsnt:InvalidFilterFault",
                        "The filter " + expression + " is not supported",
                        Xml.of("<wsnt:UnknownFilter>wsnt:{}</wsnt:UnknownFilter>", expression.name()));
            }
            topics.retainAll(alternatives(expression).stream()
                    .flatMap(alternative -> matches(expression, alternative.strip(), paths).stream())
                    .toList());
        }
        return topics;
    }

    private List<String> alternatives(Tag expression) {
        String dialect = expression.requiredAttribute("Dialect").text();
        String text = expression.text();
        if (dialect.equals(CONCRETE_SET)) {
            return List.of(text.split("\\|", -1));
        }
        if (!dialect.equals(CONCRETE)) {
            throw times.fault("wsnt:TopicExpressionDialectUnknownFault", "The dialect is unknown", Xml.NONE);
        }
        if (text.contains("|") || text.contains(SUBTREE)) {
            throw times.fault("wsnt:InvalidTopicExpressionFault", "A concrete expression is one topic", Xml.NONE);
        }
        return List.of(text);
    }

    /** The topic set is fixed, so WS-BaseNotification 4.2 lets a topic outside it be refused. */
    private List<String> matches(Tag expression, String alternative, List<String> paths) {
        String path = expression
                .localPart(alternative, Ns.TOPICS)
                .orElseThrow(() -> times.fault(
                        "wsnt:InvalidTopicExpressionFault", "The prefix is not bound to ONVIF's topics", Xml.NONE));
        boolean subtree = path.endsWith(SUBTREE);
        String top = subtree ? path.substring(0, path.length() - SUBTREE.length()) : path;
        List<String> found = paths.stream()
                .filter(topic -> topic.equals(top) || (subtree && topic.startsWith(top + "/")))
                .toList();
        if (found.isEmpty()) {
            throw times.fault("wsnt:TopicNotSupportedFault", "The device has no topic " + path, Xml.NONE);
        }
        return found;
    }
}
