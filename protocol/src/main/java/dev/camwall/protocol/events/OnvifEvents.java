package dev.camwall.protocol.events;

import dev.camwall.media.control.CameraEvent.Kind;
import dev.camwall.media.control.CameraEventListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.protocol.onvif.OnvifDevice;
import dev.camwall.protocol.onvif.model.StreamSelector;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** Hands out devices' events. A recorder has room for few subscriptions, so all its cameras share one. Any thread. */
public final class OnvifEvents {
    private static final long CLOSE_LIMIT_MILLIS = 500;

    private final Map<OnvifDevice, SharedSubscription> subscribers = new ConcurrentHashMap<>();
    private final Map<OnvifDevice, CompletableFuture<List<OfferedTopic>>> offers = new ConcurrentHashMap<>();

    /** Each device is asked once. It fails as {@link OnvifDevice#call} does, and makes no subscription. */
    public CompletableFuture<List<OfferedTopic>> offeredBy(OnvifDevice device) {
        return offers.computeIfAbsent(
                device,
                absent -> device.submit(() -> device.describe()
                        .thenCompose(found -> device.call(PullPoint.properties(found.services())))
                        .thenApply(reply -> TopicSet.read(reply).offered())));
    }

    /** Keeps trying until it is closed. The listener is called on the device's thread. */
    public StreamSource.Connection listen(
            OnvifDevice device, StreamSelector selector, Set<Kind> kinds, CameraEventListener listener) {
        SharedSubscription shared = subscribers.computeIfAbsent(device, SharedSubscription::new);
        SharedSubscription.Member member = new SharedSubscription.Member(selector, Set.copyOf(kinds), listener);
        device.thread().execute(() -> shared.add(member));
        return () -> {
            member.gone = true;
            return device.submit(() -> shared.remove(member))
                    .completeOnTimeout(null, CLOSE_LIMIT_MILLIS, TimeUnit.MILLISECONDS);
        };
    }
}
