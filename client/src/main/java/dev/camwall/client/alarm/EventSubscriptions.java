package dev.camwall.client.alarm;

import dev.camwall.client.camera.Attachments;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Onvif;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.control.CameraEvent;
import dev.camwall.media.control.CameraEventListener;
import dev.camwall.media.stream.StreamSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The events of every camera that has them, on a screen or not. Wall thread, unless noted. */
public final class EventSubscriptions {
    private record Open(EventSubscription subscription, StreamSource.Connection connection) {}

    private static final Logger LOG = LoggerFactory.getLogger(EventSubscriptions.class);

    /** Longer than a subscription takes to be made again after a stumble. */
    private static final long PATIENCE_NANOS = 20_000_000_000L;

    private final Attachments<Open> all;

    public EventSubscriptions(
            BiFunction<CameraConfig, CameraEventListener, Optional<StreamSource.Connection>> opener, NanoClock clock) {
        all = new Attachments<>(
                camera -> {
                    Onvif onvif = camera.onvif();
                    boolean chosen = onvif != null && !onvif.events().equals(Onvif.USUAL_EVENTS);
                    EventSubscription subscription =
                            new EventSubscription(camera.name(), chosen, clock, LOG::warn, LOG::info);
                    return opener.apply(camera, subscription).map(connection -> new Open(subscription, connection));
                },
                open -> open.connection.close());
    }

    public void configure(List<CameraConfig> cameras) {
        all.configure(cameras);
    }

    /** Gives a trigger for each event since the last time. */
    public void drain(Consumer<AlarmTrigger> alarms) {
        all.byName().values().forEach(open -> open.subscription.take().forEach(alarms));
    }

    /** Gives each camera's kinds of event since the last time, whether they raise an alarm or not. */
    public void drainNoticed(BiConsumer<String, CameraEvent.Kind> listener) {
        all.byName()
                .forEach((camera, open) ->
                        open.subscription.takeNoticed().forEach(kind -> listener.accept(camera, kind)));
    }

    /** Words for the cameras whose events have been missed for a while, or none. A camera that is down says so itself. */
    public String problem(Predicate<String> isDown) {
        List<String> deaf = all.byName().entrySet().stream()
                .filter(each ->
                        each.getValue().subscription.failingNanos() >= PATIENCE_NANOS && !isDown.test(each.getKey()))
                .map(Map.Entry::getKey)
                .toList();
        String others = deaf.size() > 1 ? " and " + (deaf.size() - 1) + " more" : "";
        return deaf.isEmpty() ? "" : "Events of " + deaf.get(0) + others + " are not arriving";
    }

    /** For each camera, whether its events can arrive. Any thread. */
    public Map<String, Boolean> health() {
        return all.byName().entrySet().stream()
                .filter(each -> !each.getValue().subscription.isAbsent())
                .collect(Collectors.toMap(
                        Map.Entry::getKey, each -> each.getValue().subscription.isUp()));
    }

    /** Any thread. */
    public CompletableFuture<Void> close() {
        return all.close();
    }
}
