package dev.camwall.protocol.onvif;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.ListenerGate;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.protocol.onvif.model.DeviceDescription;
import dev.camwall.protocol.onvif.model.Profile;
import dev.camwall.protocol.onvif.model.StreamAddress;
import dev.camwall.protocol.onvif.model.StreamSelector;
import dev.camwall.protocol.soap.Rejection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A stream whose RTSP address is asked for at each open. Each open is one try. Keep one instance for a stream. */
public final class OnvifSource implements StreamSource {
    private final OnvifDevice device;
    private final StreamSelector selector;
    private final boolean multicast;
    private final Function<StreamAddress, StreamSource> rtsp;
    /** By profile. Each is kept while its address stays, for what it has learned of the camera. Only the device's thread. */
    private final Map<String, Player> players = new HashMap<>();

    private record Player(String url, StreamSource source) {}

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
            whileWaiting(device::describe, listener, found -> {
                List<Profile> profiles = found.profilesOf(selector);
                players.keySet().retainAll(profiles.stream().map(Profile::token).toList());
                attempt(found, profiles);
            });
        }

        private synchronized void attempt(DeviceDescription found, List<Profile> profiles) {
            if (closed) {
                return;
            }
            Profile profile = profiles.get(0);
            listener.onExchange(() ->
                    "* profile " + profile.token() + ", named " + profile.name() + ", of source " + profile.source());
            StreamListener heard = profiles.size() == 1 ? listener : new Trial(found, profiles);
            whileWaiting(
                    () -> device.locate(found, profile, multicast), heard, address -> play(profile, address, heard));
        }

        /** The listener hears how the device's requests go until the step is over, and of any failure. */
        private <T> void whileWaiting(Supplier<CompletableFuture<T>> step, StreamListener heard, Consumer<T> next) {
            device.progress.waiting.add(listener);
            var unused = step.get()
                    .whenComplete((result, failure) -> device.progress.waiting.remove(listener))
                    .thenAccept(next)
                    .exceptionally(failure -> {
                        if (Rejection.kindOf(failure) != Rejection.Kind.FORBIDDEN) {
                            device.outdate();
                        }
                        heard.onFault(Rejection.faultOf(failure));
                        return null;
                    });
        }

        private synchronized void play(Profile profile, StreamAddress address, StreamListener heard) {
            if (closed) {
                return;
            }
            Player player = players.get(profile.token());
            if (player == null || !address.url().equals(player.url)) {
                player = new Player(address.url(), rtsp.apply(address));
                players.put(profile.token(), player);
            }
            playing = player.source.open(heard);
        }

        /** Hears the first of several profiles, and goes on to the next if that fails before its first picture. */
        private final class Trial extends ListenerGate {
            private final DeviceDescription found;
            private final List<Profile> profiles;
            private volatile boolean played;

            Trial(DeviceDescription found, List<Profile> profiles) {
                super(listener);
                this.found = found;
                this.profiles = profiles;
            }

            @Override
            public void onAccessUnit(AccessUnit unit) {
                played = true;
                super.onAccessUnit(unit);
            }

            @Override
            public void onFault(StreamFault fault) {
                if (played || !profiles.get(0).mayLackVideo(fault)) {
                    super.onFault(fault);
                    return;
                }
                onDetour("a profile with no encoder does not play, so the next is tried");
                shut();
                device.thread().execute(() -> attempt(found, profiles.subList(1, profiles.size())));
            }
        }

        @Override
        public synchronized CompletableFuture<Void> close() {
            closed = true;
            listener.shut();
            return playing == null ? completedFuture(null) : playing.close();
        }
    }
}
