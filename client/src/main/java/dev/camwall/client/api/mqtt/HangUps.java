package dev.camwall.client.api.mqtt;

import dev.camwall.client.api.mqtt.Link.Delivery;
import dev.camwall.media.base.NanoClock;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Learns which requests make a broker hang up, which is the only way to refuse a message in 3.1.1 (3.3.5). Otherwise one
 * forbidden topic would end every connection, and cost all alarms. It outlasts connections, so any thread may call.
 */
final class HangUps {
    /** With {@code mayBeTheDelivery}, nothing has yet shown that the broker takes this retain flag and QoS. */
    record Request(Refusals.Kind kind, String topic, boolean mayBeTheDelivery) {
        private String name() {
            return kind + " " + topic;
        }

        /** Hundreds of topics that an access list treats alike would each cost their own hang-ups. */
        private String family() {
            return kind + " " + (kind == Refusals.Kind.PUBLISH ? Topics.family(topic) : topic);
        }
    }

    private record Avoided(String why, long sinceNanos) {}

    /** One may be chance. */
    private static final int PROOF = 2;

    private static final long AVOID_NANOS = 3_600_000_000_000L;

    private final NanoClock clock;
    private final Map<String, Integer> counts = new HashMap<>();
    private final Map<String, Avoided> avoided = new HashMap<>();
    private boolean wary;
    private @Nullable Delivery proven;

    HangUps(NanoClock clock) {
        this.clock = clock;
    }

    /** The broker is away, and may come back with other settings. */
    synchronized void forget() {
        counts.clear();
        avoided.clear();
        wary = false;
        proven = null;
    }

    /** Whether requests should go one at a time, so that a hang-up points at one. */
    synchronized boolean isWary() {
        return wary;
    }

    /** {@code unanswered} is null unless exactly one request can be the cause. */
    synchronized void onLost(@Nullable Request unanswered) {
        wary = true;
        if (unanswered != null) {
            int tries = PROOF + (unanswered.mayBeTheDelivery ? Broker.DELIVERIES.size() - 1 : 0);
            if (counts.merge(unanswered.name(), 1, Integer::sum) >= tries) {
                avoid(unanswered, "it hangs up");
            }
        }
    }

    synchronized void onAnswered(Request request) {
        counts.remove(request.name());
    }

    synchronized void avoid(Request request, String why) {
        avoided.put(request.family(), new Avoided(why, clock.nanos()));
    }

    /** Null if it may be sent. */
    synchronized @Nullable String whyAvoided(Request request) {
        Avoided known = avoided.get(request.family());
        return known != null && clock.nanos() - known.sinceNanos < AVOID_NANOS ? known.why : null;
    }

    /** The broker has taken a state that was published like this. */
    synchronized void onTaken(Delivery delivery) {
        proven = delivery;
    }

    synchronized boolean knowsDelivery() {
        return proven != null;
    }

    /** Until one is proven, each further hang-up on a topic has it tried with less. */
    synchronized Delivery deliveryFor(Request request, Delivery most) {
        int rank = Math.max(0, counts.getOrDefault(request.name(), 0) - PROOF + 1);
        Delivery tried = proven != null ? proven : Broker.DELIVERIES.get(rank % Broker.DELIVERIES.size());
        return new Delivery(
                tried.retain() && most.retain(), tried.qos().compareTo(most.qos()) < 0 ? tried.qos() : most.qos());
    }
}
