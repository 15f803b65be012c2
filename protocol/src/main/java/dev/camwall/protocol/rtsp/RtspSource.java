package dev.camwall.protocol.rtsp;

import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.fault.FaultException;
import dev.camwall.protocol.lockout.GuardedStream;
import dev.camwall.protocol.net.Network;
import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import io.netty.util.concurrent.Future;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A camera's H.264 or H.265 stream, over RTSP with interleaved TCP. Each open is one connection and does not retry.
 * Keep one instance for a stream: it remembers what earlier connections learned about the camera.
 */
public final class RtspSource implements StreamSource {
    private static final long CLOSE_LIMIT_MILLIS = 900;

    private final Network network;
    private final RtspUrl url;
    private final @Nullable Credentials credentials;
    private final GuardedStream guarded;
    private final Habits habits = new Habits();

    /** The URL holds no user info. Its path and query go out as they are, but for blanks and control characters. */
    public RtspSource(Network network, String url, @Nullable Credentials credentials) {
        this.network = network;
        this.url = RtspUrl.parse(url);
        this.credentials = credentials;
        List<String> login = new ArrayList<>(this.url.loginInPath());
        if (credentials != null) {
            login.addAll(List.of(credentials.username(), credentials.password()));
        }
        this.guarded = network.logins().stream(this.url.host(), this.url.port(), login, url);
    }

    @Override
    public Connection open(StreamListener listener) {
        RtspConnection connection = new RtspConnection(listener);
        if (!connection.onLoop(connection::dial)) {
            listener.onFault(new StreamFault(StreamFault.Cause.DISCONNECTED, "the program is shutting down"));
        }
        return connection;
    }

    /** Carries opening and closing from any thread to the connection's loop. */
    private final class RtspConnection implements Connection {
        private final EventLoop loop = network.loops().next();
        private final ListenerGate listener;
        private final CompletableFuture<Void> closed = new CompletableFuture<>();
        private @Nullable Future<Channel> dialling;
        private @Nullable RtspHandler handler;

        RtspConnection(StreamListener listener) {
            this.listener = new ListenerGate(listener);
        }

        boolean onLoop(Runnable task) {
            try {
                loop.execute(task);
                return true;
            } catch (RejectedExecutionException networkClosed) {
                return false;
            }
        }

        void dial() {
            try {
                guarded.requireUnlocked();
            } catch (FaultException locked) {
                listener.onFault(locked.fault());
                return;
            }
            Future<Channel> attempt = network.connect(loop, url.host(), url.port());
            dialling = attempt.addListener(done -> {
                if (done.isSuccess()) {
                    begin(attempt.getNow());
                } else if (done.cause() instanceof FaultException failure) {
                    listener.onFault(failure.fault());
                }
            });
        }

        private void begin(Channel channel) {
            handler = new RtspHandler(channel, url, credentials, guarded, habits, network.clock(), listener);
            channel.pipeline().addLast(handler);
        }

        @Override
        public CompletableFuture<Void> close() {
            listener.shut();
            if (!onLoop(this::leave)) {
                closed.complete(null);
            }
            // The limit holds even if the loop stops before it gets to this.
            return closed.copy().completeOnTimeout(null, CLOSE_LIMIT_MILLIS, TimeUnit.MILLISECONDS);
        }

        private void leave() {
            if (dialling != null && handler != null) {
                var unused = dialling.getNow().closeFuture().addListener(done -> closed.complete(null));
                handler.leave();
                return;
            }
            if (dialling != null) {
                dialling.cancel(false);
            }
            closed.complete(null);
        }
    }
}
