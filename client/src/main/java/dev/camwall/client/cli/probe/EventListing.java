package dev.camwall.client.cli.probe;

import dev.camwall.client.camera.probe.Result;
import dev.camwall.client.camera.source.Sources;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Onvif;
import dev.camwall.media.control.CameraEvent.Kind;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.protocol.events.OfferedTopic;
import dev.camwall.protocol.soap.Rejection;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The events that a camera's device offers, and which of them would raise an alarm.
 *
 * @param topics null if the device was not asked, or did not tell
 * @param error why it did not tell
 */
record EventListing(@Nullable List<Topic> topics, @Nullable String error) {
    static final EventListing NONE = new EventListing(null, null);

    /** @param raises those of its kinds that are in the camera's {@code events} */
    record Topic(String topic, List<String> kinds, List<String> raises, List<String> states) {
        static Topic of(OfferedTopic offered, Set<Kind> wanted) {
            return new Topic(
                    offered.topic(),
                    offered.kinds().stream().map(Kind::id).toList(),
                    offered.kinds().stream()
                            .filter(wanted::contains)
                            .map(Kind::id)
                            .toList(),
                    offered.states());
        }

        private String verdict() {
            List<String> unwanted =
                    kinds.stream().filter(kind -> !raises.contains(kind)).toList();
            String would = unwanted.isEmpty() ? "" : String.join(", ", unwanted) + " if added to 'events'";
            if (raises.isEmpty()) {
                return kinds.isEmpty() ? "raises nothing" : "would raise " + would;
            }
            return "raises " + String.join(", ", raises) + (would.isEmpty() ? "" : "; " + would);
        }
    }

    /** One for each main stream of a camera with ONVIF. It waits for the devices, which are asked at the same time. */
    static Map<Result.Target, EventListing> of(List<Result> results, Sources sources) {
        Map<Result.Target, CompletableFuture<EventListing>> asked = results.stream()
                .filter(result -> !result.target().isSub())
                .collect(Collectors.toMap(Result::target, result -> ask(result, sources)));
        return asked.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, each -> each.getValue().join()));
    }

    private static CompletableFuture<EventListing> ask(Result result, Sources sources) {
        CameraConfig camera = result.target().camera();
        Onvif onvif = camera.onvif();
        StreamFault fault = result.findings().fault();
        // A login that has just been refused is not tried again.
        if (onvif == null || (fault != null && fault.cause().isLogin())) {
            return CompletableFuture.completedFuture(NONE);
        }
        return sources.offeredEvents(camera, onvif)
                .thenApply(offered -> new EventListing(
                        offered.stream()
                                .map(topic -> Topic.of(topic, onvif.events()))
                                .sorted(Comparator.comparing((Topic topic) -> topic.raises.isEmpty())
                                        .thenComparing(topic -> topic.kinds.isEmpty()))
                                .toList(),
                        null))
                .exceptionally(failure ->
                        new EventListing(null, Rejection.faultOf(failure).detail()));
    }

    void print(PrintWriter out) {
        if (error != null) {
            out.println("  Events cannot be listed: " + error);
        } else if (topics != null) {
            out.println(topics.isEmpty() ? "  The device lists no events." : "  Events:");
            int width = topics.stream()
                    .mapToInt(topic -> topic.topic.length())
                    .max()
                    .orElse(1);
            for (Topic topic : topics) {
                out.println(String.format(Locale.ROOT, "    %-" + (width + 2) + "s%s", topic.topic, topic.verdict()));
            }
        }
    }
}
