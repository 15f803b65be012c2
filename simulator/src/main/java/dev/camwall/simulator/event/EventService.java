package dev.camwall.simulator.event;

import dev.camwall.simulator.device.Device;
import dev.camwall.simulator.device.Quirk;
import dev.camwall.simulator.device.Reported;
import dev.camwall.simulator.device.Service;
import dev.camwall.simulator.service.Capabilities;
import dev.camwall.simulator.soap.Ns;
import dev.camwall.simulator.soap.Operation;
import dev.camwall.simulator.soap.Operation.Access;
import dev.camwall.simulator.soap.SoapCall;
import dev.camwall.simulator.soap.SoapFault;
import dev.camwall.simulator.soap.Tag;
import dev.camwall.simulator.soap.Xml;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The EventPortType of event.wsdl, which makes subscriptions. Loop thread only. */
public final class EventService {
    private static final String CREATE_SHAPE = "Filter? InitialTerminationTime? SubscriptionPolicy? ...";

    private final Device device;
    private final Subscriptions subscriptions;
    private final EventTimes times;

    public EventService(Device device, Subscriptions subscriptions) {
        this.device = device;
        this.subscriptions = subscriptions;
        times = new EventTimes(device);
    }

    public List<Operation> operations() {
        return List.of(
                        new Capabilities(device).operationOf(Service.EVENTS),
                        Operation.of(Ns.EVENTS, "GetEventProperties", Access.READ, "", call -> properties()),
                        Operation.of(Ns.EVENTS, "CreatePullPointSubscription", Access.READ, CREATE_SHAPE, this::create))
                .stream()
                .map(operation ->
                        operation.withAction(Ns.EVENTS.uri() + "/EventPortType/" + operation.name() + "Request"))
                .toList();
    }

    private Xml create(SoapCall call) {
        Tag arguments = call.arguments();
        Optional<Tag> termination = arguments.find(Ns.EVENTS, "InitialTerminationTime");
        if (termination.isEmpty() && device.has(Quirk.TERMINATION_TIME_NEEDED)) {
            throw SoapFault.receiver("Action", "Action Failed");
        }
        Duration life = termination
                .map(tag -> times.life(tag, "UnacceptableInitialTerminationTimeFault"))
                .orElse(times.granted(EventTimes.DEFAULT_LIFE));
        Set<Topic> topics = arguments
                .find(Ns.EVENTS, "Filter")
                .map(new TopicFilter(times)::read)
                .orElse(EnumSet.allOf(Topic.class));
        if (subscriptions.count() >= Capabilities.MAX_PULL_POINTS) {
            throw times.fault("wsnt:SubscribeCreationFailedFault", "The device has no free pull point", Xml.NONE);
        }
        String id = subscriptions.add(topics, life);
        if (arguments
                .find(Ns.EVENTS, "SubscriptionPolicy")
                .flatMap(policy -> policy.find(Ns.EVENTS, "ChangedOnly"))
                .isEmpty()) {
            subscriptions.synchronize(subscriptions.get(id));
        }
        return Xml.of("{}{}", reference(call, id), times.span(Ns.NOTIFICATION, life));
    }

    private Xml reference(SoapCall call, String id) {
        boolean asParameter = device.has(Quirk.SUBSCRIPTION_ID_AS_PARAMETER);
        String path = asParameter ? PullPointService.PATH : PullPointService.PATH_AND_ID + id;
        return Xml.of(
                "<tev:SubscriptionReference><wsa:Address>{}</wsa:Address>{}</tev:SubscriptionReference>",
                device.addresses().http(Reported.IN_SUBSCRIPTIONS, call.local(), path),
                Xml.of(
                                "<wsa:ReferenceParameters><sim:SubscriptionId>{}</sim:SubscriptionId></wsa:ReferenceParameters>",
                                id)
                        .onlyIf(asParameter));
    }

    private Xml properties() {
        Map<String, List<Xml>> roots = new LinkedHashMap<>();
        for (Topic topic : Topic.values()) {
            roots.computeIfAbsent(topic.root(), root -> new ArrayList<>())
                    .add(topic.description(device.inputs().get(0)));
        }
        List<Xml> topicSet = roots.entrySet().stream()
                .map(root -> Xml.of("<tns1:{}>{}</tns1:{}>", root.getKey(), root.getValue(), root.getKey()))
                .toList();
        return Xml.of("""
                <tev:TopicNamespaceLocation>http://www.onvif.org/onvif/ver10/topics/topicns.xml</tev:TopicNamespaceLocation>
                <wsnt:FixedTopicSet>true</wsnt:FixedTopicSet>
                <wstop:TopicSet>{}</wstop:TopicSet>
                <wsnt:TopicExpressionDialect>{}</wsnt:TopicExpressionDialect>
                <wsnt:TopicExpressionDialect>{}</wsnt:TopicExpressionDialect>
                <tev:MessageContentFilterDialect/>
                <tev:MessageContentSchemaLocation>http://www.onvif.org/onvif/ver10/schema/onvif.xsd</tev:MessageContentSchemaLocation>
                """, topicSet, TopicFilter.CONCRETE, TopicFilter.CONCRETE_SET);
    }
}
