package dev.camwall.protocol.rtsp;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.protocol.wire.ExchangeLog;
import dev.camwall.protocol.wire.RtspReply;
import dev.camwall.protocol.wire.RtspWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sends requests, logs in when asked to, and matches the replies. Only the latest request is awaited. */
final class RequestSender {
    private static final long DOUBT_NANOS = TimeUnit.SECONDS.toNanos(1);

    private record Request(
            RtspMethod method,
            String url,
            Map<String, String> headers,
            Consumer<RtspReply> onReply,
            Consumer<FaultException> onLoginRefused) {}

    private final RtspLogin login;
    private final NanoClock clock;
    private final StreamListener listener;
    private final Consumer<byte[]> wire;
    private @Nullable Request awaited;
    private @Nullable Request held;
    private @Nullable RtspReply doubtful;
    private long doubtfulNanos;
    private boolean miscounts;
    private int sequence;
    private long sentNanos;

    RequestSender(RtspLogin login, NanoClock clock, StreamListener listener, Consumer<byte[]> wire) {
        this.listener = listener;
        this.login = login;
        this.clock = clock;
        this.wire = wire;
    }

    void send(
            RtspMethod method,
            String url,
            Map<String, String> headers,
            Consumer<RtspReply> onReply,
            Consumer<FaultException> onLoginRefused) {
        hold(new Request(method, RtspWriter.escape(url), headers, onReply, onLoginRefused));
    }

    private void hold(Request request) {
        held = request;
        awaited = null;
        doubtful = null;
        sentNanos = clock.nanos();
        resume();
    }

    /** Sends the request in hand if the lock-out guard lets it go now. Throws if the login is locked. */
    void resume() {
        Request request = held;
        if (request != null && login.maySend(request.method())) {
            held = null;
            transmit(request);
        }
    }

    private void transmit(Request request) {
        Map<String, String> headers = new LinkedHashMap<>();
        String authorization = login.authorize(request.method(), request.url());
        if (authorization != null) {
            headers.put("Authorization", authorization);
        }
        headers.put("User-Agent", "camwall");
        headers.putAll(request.headers());
        awaited = request;
        sentNanos = clock.nanos();
        byte[] message = RtspWriter.request(request.method().name(), request.url(), ++sequence, headers);
        wire.accept(ExchangeLog.sent(message, listener));
    }

    /**
     * Drops a reply that is provisional or to nothing, and takes one whose CSeq is wrong or missing. One that names an
     * earlier request may be late or a repeat, so it is taken only if no better one follows.
     */
    void onReply(RtspReply reply) {
        ExchangeLog.received("RTSP", reply, listener);
        long answers = reply.headers().number("CSeq");
        if (awaited == null || reply.status() < 200) {
            return;
        }
        if (answers > 0 && answers < sequence && !miscounts) {
            doubtful = reply;
            doubtfulNanos = clock.nanos();
        } else {
            take(awaited, reply);
        }
    }

    private void take(Request request, RtspReply reply) {
        awaited = null;
        boolean again;
        try {
            again = login.onReply(request.method(), reply);
        } catch (FaultException refusal) {
            request.onLoginRefused().accept(refusal);
            return;
        }
        if (again) {
            if (!login.isInSession()) {
                listener.onStep(Step.LOGIN);
            }
            hold(request);
        } else {
            request.onReply().accept(reply);
        }
    }

    /** On this connection, with each repeat for a login. */
    int sentCount() {
        return sequence;
    }

    boolean awaits(RtspMethod method) {
        return awaited != null && awaited.method() == method;
    }

    /** Call until the video plays. Throws once a reply is overdue. */
    void checkDeadline() {
        if (awaited != null && doubtful != null && clock.nanos() - doubtfulNanos >= DOUBT_NANOS) {
            miscounts = true;
            take(awaited, doubtful);
        } else if ((awaited != null || held != null) && clock.nanos() - sentNanos >= Step.WAKE_NANOS) {
            String what = awaited != null ? awaited.method().name() : "another stream's login";
            throw new FaultException(Cause.NO_ANSWER, "no reply to " + what + " within " + Step.WAKE_SECONDS + " s");
        }
    }
}
