package dev.camwall.protocol.events;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.onvif.model.ReportedAddress;
import dev.camwall.protocol.onvif.model.Service;
import dev.camwall.protocol.onvif.model.Services;
import dev.camwall.protocol.onvif.model.XsdTime;
import dev.camwall.protocol.soap.Rejection;
import dev.camwall.protocol.soap.SoapRequest;
import dev.camwall.protocol.soap.Tag;
import dev.camwall.protocol.soap.Xml;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * One subscription, and the requests to it. Immutable.
 *
 * @param to the address as the device gave it, which it expects back in a header
 */
record PullPoint(String url, String to, List<Tag> parameters) {
    static final int MESSAGE_LIMIT = 100;

    private static final String ADDRESSING = "http://www.w3.org/2005/08/addressing";
    private static final String NOTIFICATION = "http://docs.oasis-open.org/wsn/b-2";
    private static final String MANAGER = "http://docs.oasis-open.org/wsn/bw-2/SubscriptionManager/";
    private static final Service EVENTS = Service.EVENTS;

    /** For a short pull too: some devices pass over its time-out, and hang up at 10 s. */
    private static final Duration PULL_PATIENCE = Duration.ofSeconds(PullPacing.LONGEST_PULL_SECONDS + 3);

    static SoapRequest properties(Services services) {
        return toService(services, EVENTS.body("GetEventProperties"), "GetEventPropertiesRequest");
    }

    /** Some devices fail without a termination time, though the specification leaves it optional. */
    static SoapRequest create(Services services, String termination) {
        return toService(
                services,
                EVENTS.body("CreatePullPointSubscription", EVENTS.field("InitialTerminationTime", termination)),
                "CreatePullPointSubscriptionRequest");
    }

    private static SoapRequest toService(Services services, Tag body, String action) {
        if (!services.has(EVENTS)) {
            throw new Rejection(Rejection.Kind.FORBIDDEN, Cause.NO_SUCH_STREAM, "the device has no event service");
        }
        String url = services.urlOf(EVENTS);
        return new PullPoint(url, url, List.of()).request(EVENTS.namespace() + "/EventPortType/" + action, body);
    }

    static PullPoint read(Services services, Xml reply) {
        String to = reply.text("SubscriptionReference", "Address");
        ReportedAddress address = ReportedAddress.parse(to)
                .filter(ReportedAddress::isHttp)
                .orElseThrow(() -> new FaultException(Cause.BAD_REPLY, "the subscription has no HTTP address"));
        List<Tag> parameters = reply.all("SubscriptionReference", "ReferenceParameters").stream()
                .flatMap(each -> each.children().stream())
                .map(parameter ->
                        parameter.copy().with("xmlns:cwa", ADDRESSING).with("cwa:IsReferenceParameter", "true"))
                .toList();
        return new PullPoint(services.reach(address), to, parameters);
    }

    /** How long a subscription has left, by the reply to its creation or renewal. Empty if that does not say. */
    static Optional<Duration> lifeIn(Xml reply, Instant deviceTime) {
        Instant now = XsdTime.parse(reply.text("CurrentTime")).orElse(deviceTime);
        return XsdTime.parse(reply.text("TerminationTime")).map(end -> Duration.between(now, end));
    }

    SoapRequest pull(long waitSeconds) {
        return request(
                        EVENTS.namespace() + "/PullPointSubscription/PullMessagesRequest",
                        EVENTS.body(
                                "PullMessages",
                                EVENTS.field("Timeout", "PT" + waitSeconds + "S"),
                                EVENTS.field("MessageLimit", String.valueOf(MESSAGE_LIMIT))))
                .within(PULL_PATIENCE);
    }

    SoapRequest renew(String termination) {
        return request(
                MANAGER + "RenewRequest",
                Tag.of("wsnt:Renew", Tag.of("wsnt:TerminationTime", termination))
                        .with("xmlns:wsnt", NOTIFICATION));
    }

    SoapRequest unsubscribe() {
        return request(
                MANAGER + "UnsubscribeRequest", Tag.of("wsnt:Unsubscribe").with("xmlns:wsnt", NOTIFICATION));
    }

    private SoapRequest request(String action, Tag body) {
        Stream<Tag> addressing = Stream.of(
                        Tag.of("wsa:Action", action),
                        Tag.of("wsa:MessageID", "urn:uuid:" + UUID.randomUUID()),
                        Tag.of("wsa:ReplyTo", Tag.of("wsa:Address", ADDRESSING + "/anonymous")),
                        Tag.of("wsa:To", to))
                .map(header -> header.with("xmlns:wsa", ADDRESSING));
        return new SoapRequest(
                url, action, Stream.concat(addressing, parameters.stream()).toList(), body);
    }
}
