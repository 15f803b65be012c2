package dev.camwall.protocol.http.client;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.net.Trust;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Posts to one host, and to no other: it follows no redirect. It adds no login of its own. Any thread. */
public final class PostClient {
    /** Long enough to answer a challenge on its own connection, and too short for a camera to reboot unseen. */
    private static final long IDLE_MILLIS = 2000;

    /** A whole reply, whatever its status. The date is the server's, if it gave one. */
    public record Answer(
            int status, List<String> challenges, List<String> cookies, Optional<Instant> date, ByteBuffer body) {}

    private final HttpSession session;
    private final int maxBodyBytes;
    private @Nullable Future<?> idleTimer;

    /** The listener hears of steps and bytes, on a network loop. */
    public PostClient(Network network, String origin, Trust trust, int maxBodyBytes, StreamListener listener) {
        this.session = new HttpSession(new ConfiguredServer(network, parse(origin), null, trust), listener);
        this.maxBodyBytes = maxBodyBytes;
    }

    /** What the request line will name, which a Digest must repeat. */
    public static String targetOf(String url) {
        return parse(url).target();
    }

    /** The future completes on a network loop, and fails with a {@code FaultException}. */
    public CompletableFuture<Answer> post(
            String url, String contentType, @Nullable String authorization, byte[] body, Duration patience) {
        HttpUrl parsed = parse(url);
        if (!session.server.mayLogInAt(parsed)) {
            throw new IllegalArgumentException(parsed + " is not the configured host");
        }
        RequestHead head = new RequestHead("POST", parsed)
                .add("Content-Length", String.valueOf(body.length))
                .add("Content-Type", contentType)
                .add("Authorization", authorization);
        String request = head.text() + new String(body, ISO_8859_1);
        PostCall post = new PostCall(session, parsed, request, maxBodyBytes, patience);
        CompletableFuture<Answer> answer = post.answer.whenComplete((whole, failure) -> session.onLoop(this::rest));
        if (!session.onLoop(post::start)) {
            post.onFailure(FaultException.shuttingDown());
        }
        return answer;
    }

    private void rest() {
        if (idleTimer != null) {
            idleTimer.cancel(false);
        }
        idleTimer = session.loop.schedule(session::closeIdleConnections, IDLE_MILLIS, TimeUnit.MILLISECONDS);
    }

    private static HttpUrl parse(String url) {
        return HttpUrl.parse(url)
                .orElseThrow(() -> new FaultException(Cause.BAD_REPLY, "the device gives an address that is no URL"));
    }
}
