package dev.camwall.protocol.onvif;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.camwall.media.stream.ListenerGate;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.protocol.onvif.model.DeviceDescription;
import dev.camwall.protocol.onvif.model.Profile;
import dev.camwall.protocol.onvif.model.StreamAddress;
import dev.camwall.protocol.onvif.model.StreamSelector;
import dev.camwall.protocol.soap.Rejection;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A stream whose RTSP address is asked for at each open. Each open is one try. Keep one instance for a stream. */
public final class OnvifSource implements StreamSource {
    private final OnvifDevice device;
    private final StreamSelector selector;
    private final boolean multicast;
    private final Function<StreamAddress, StreamSource> rtsp;
    /** Kept while the address stays the same, for what it has learned of the camera. Only the device's thread. */
    private @Nullable StreamSource player;

    private String playerUrl = "";

    /** {@code rtsp} runs on the device's thread. */
    public OnvifSource(
            OnvifDevice device,
            StreamSelector selector,
            boolean multicast,
            Function<StreamAddress, StreamSource> rtsp) {
        this.device = device;
        this.selector = selector;
        this.multicast = multicast;
        this.rtsp = rtsp;
    }

    @Override
    public Connection open(StreamListener listener) {
        Opening opening = new Opening(new ListenerGate(listener));
        device.thread().execute(opening::start);
        return opening;
    }

    private final class Opening implements Connection {
        private final ListenerGate listener;
        private @Nullable Connection playing;
        private boolean closed;

        Opening(ListenerGate listener) {
            this.listener = listener;
        }

        void start() {
            device.progress.waiting.add(listener);
            var unused = device.describe()
                    .thenCompose(found -> device.locate(found, chosenFrom(found), multicast))
                    .whenComplete((address, failure) -> device.progress.waiting.remove(listener))
                    .thenAccept(this::play)
                    .exceptionally(failure -> {
                        if (Rejection.kindOf(failure) != Rejection.Kind.FORBIDDEN) {
                            device.outdate();
                        }
                        listener.onFault(Rejection.faultOf(failure));
                        return null;
                    });
        }

        private Profile chosenFrom(DeviceDescription found) {
            Profile profile = found.profileOf(selector);
            listener.onExchange(() -> "* profile " + profile.token() + ", named " + profile.name());
            return profile;
        }

        private synchronized void play(StreamAddress address) {
            if (closed) {
                return;
            }
            if (player == null || !address.url().equals(playerUrl)) {
                player = rtsp.apply(address);
                playerUrl = address.url();
            }
            playing = player.open(listener);
        }

        @Override
        public synchronized CompletableFuture<Void> close() {
            closed = true;
            listener.shut();
            return playing == null ? completedFuture(null) : playing.close();
        }
    }
}
