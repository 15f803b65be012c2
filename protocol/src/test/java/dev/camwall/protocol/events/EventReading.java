package dev.camwall.protocol.events;

import dev.camwall.media.control.CameraEvent;
import dev.camwall.protocol.onvif.model.Services;
import dev.camwall.protocol.soap.SoapRequest;
import dev.camwall.protocol.soap.Xml;
import java.time.Instant;
import java.util.List;

/** Lets the ONVIF fuzz target reach this package's parsers. */
public final class EventReading {
    private EventReading() {}

    public static List<CameraEvent> eventsIn(Xml reply) {
        TopicSet topics = TopicSet.read(reply);
        topics.offered();
        return reply.all("NotificationMessage").stream()
                .flatMap(message -> Notification.read(message, topics).stream())
                .map(Notification::event)
                .toList();
    }

    /** The requests that follow from the reply to a subscription. */
    public static List<SoapRequest> requestsAfter(Services services, Xml reply) {
        PullPoint.lifeIn(reply, Instant.EPOCH);
        PullPoint point = PullPoint.read(services, reply);
        return List.of(point.pull(1), point.renew("PT60S"), point.unsubscribe());
    }
}
