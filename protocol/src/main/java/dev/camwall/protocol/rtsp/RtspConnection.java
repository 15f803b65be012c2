package dev.camwall.protocol.rtsp;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.ListenerGate;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.media.stream.TransportMode;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.transport.Detour;
import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One open of a source: its tries, one after another. It carries opening and closing from any thread to its loop. */
final class RtspConnection implements StreamSource.Connection {
    private static final long CLOSE_LIMIT_MILLIS = 900;
    private static final int MAX_REDIRECTS = 5;

    private final Network network;
    private final RtspRoutes routes;
    private final LearnedQuirks quirks;
    private final EventLoop loop;
    private final ListenerGate listener;
    private final CompletableFuture<Void> closed = new CompletableFuture<>();
    private Runnable abandon = () -> {};
    private @Nullable Channel channel;
    private final Set<String> undelivered = new LinkedHashSet<>();
    private int redirects;
    private int otherRequests;
    private boolean codecCorrected;
    private boolean closing;

    RtspConnection(Network network, RtspRoutes routes, LearnedQuirks quirks, StreamListener listener) {
        this.network = network;
        this.routes = routes;
        this.quirks = quirks;
        this.loop = network.loops().next();
        this.listener = new ListenerGate(listener);
    }

    void start() {
        if (!Network.tryExecute(loop, () -> attempt(routes.first()))) {
            listener.onFault(FaultException.shuttingDown().fault());
        }
    }

    private void attempt(RtspRoute route) {
        channel = null;
        if (closing) {
            return;
        }
        Consumer<FaultException> onFailure = failure -> fail(route, failure.fault());
        try {
            route.guarded().requireUnlocked();
        } catch (FaultException locked) {
            onFailure.accept(locked);
            return;
        }
        RouteConnector connector = new RouteConnector(network, loop, route);
        if (route.mode() == TransportMode.HTTP) {
            Tunnel tunnel =
                    new Tunnel(route, connector, network.clock(), listener, open -> begin(route, open), onFailure);
            abandon = tunnel::cancel;
            tunnel.open();
        } else {
            abandon = connector::cancel;
            connector.dial(listener::onStep, open -> begin(route, open), onFailure);
        }
    }

    private void begin(RtspRoute route, Channel open) {
        RtspHandler handler = new RtspHandler(open, route, quirks, network.clock(), listener, new RtspHandler.Ending() {
            @Override
            public void onFault(StreamFault fault) {
                fail(route, fault);
            }

            @Override
            public void onDetour(Detour detour) {
                try {
                    RtspRoute next = after(route, detour);
                    // A camera may allow only one viewer, so this try takes its leave first.
                    var unused = open.closeFuture().addListener(done -> attempt(next));
                } catch (FaultException deadEnd) {
                    fail(route, deadEnd.fault());
                }
            }
        });
        channel = open;
        abandon = handler::leave;
        open.pipeline().addLast(handler);
    }

    /** Throws when there is no way left. */
    private RtspRoute after(RtspRoute route, Detour detour) {
        if (detour.kind == Detour.Kind.LOCATION) {
            if (++redirects > MAX_REDIRECTS) {
                throw new FaultException(Cause.BAD_REPLY, "more than " + MAX_REDIRECTS + " redirects");
            }
            RtspRoute next = routes.redirected(route, detour.location);
            listener.onDetour(detour.why + " to " + next.url());
            return next;
        }
        if (detour.kind == Detour.Kind.CODEC && !codecCorrected) {
            codecCorrected = true;
            listener.onDetour(detour.why);
            return route;
        }
        if (detour.kind == Detour.Kind.REQUEST && ++otherRequests <= PlayRequest.values().length) {
            listener.onDetour(detour.why);
            return route;
        }
        undelivered.add(detour.why);
        if (detour.kind != Detour.Kind.MODE || route.modes().size() == 1) {
            throw new FaultException(detour.ifLast, String.join("; ", undelivered));
        }
        RtspRoute next = route.withNextMode();
        listener.onDetour(detour.why + "; trying " + next.mode().words());
        return next;
    }

    private void fail(RtspRoute route, StreamFault fault) {
        boolean withheld = fault.cause() == Cause.LOGIN_NEEDED && !routes.isHome(route.url());
        listener.onFault(
                withheld
                        ? new StreamFault(
                                Cause.LOGIN_NEEDED,
                                "the camera redirects to " + route.url()
                                        + ", and no login is sent to another host; put that host in the URL")
                        : fault);
    }

    @Override
    public CompletableFuture<Void> close() {
        listener.shut();
        if (!Network.tryExecute(loop, this::leave)) {
            closed.complete(null);
        }
        // The limit holds even if the loop stops before it gets to this.
        return closed.copy().completeOnTimeout(null, CLOSE_LIMIT_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void leave() {
        closing = true;
        if (channel == null) {
            closed.complete(null);
        } else {
            var unused = channel.closeFuture().addListener(done -> closed.complete(null));
        }
        abandon.run();
    }
}
