package dev.camwall.protocol.rtsp;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.Step;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.net.Tls;
import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import io.netty.util.concurrent.Future;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Opens a route's TCP connections, one at a time, under TLS where its URL says so. Everything is on the loop. */
final class RouteConnector {
    private final Network network;
    private final EventLoop loop;
    private final RtspRoute route;
    private @Nullable Future<Channel> pending;

    RouteConnector(Network network, EventLoop loop, RtspRoute route) {
        this.network = network;
        this.loop = loop;
        this.route = route;
    }

    /** Gives away an open channel, or tells why there is none. */
    void dial(Consumer<Step> onStep, Consumer<Channel> onOpen, Consumer<FaultException> onFailure) {
        String host = route.url().host();
        Consumer<Channel> secure = plain -> {
            onStep.accept(Step.TLS);
            await(Tls.secure(plain, host, route.port(), route.trust()), onOpen, onFailure);
        };
        await(network.connect(loop, host, route.port(), onStep), route.url().isSecure() ? secure : onOpen, onFailure);
    }

    private void await(Future<Channel> attempt, Consumer<Channel> onOpen, Consumer<FaultException> onFailure) {
        pending = attempt;
        var unused = attempt.addListener(done -> {
            if (done.isSuccess()) {
                onOpen.accept(attempt.getNow());
            } else if (done.cause() instanceof FaultException failure) {
                onFailure.accept(failure);
            }
        });
    }

    /** Abandons the connection that is being opened, if there is one. */
    void cancel() {
        if (pending != null) {
            pending.cancel(false);
        }
    }
}
