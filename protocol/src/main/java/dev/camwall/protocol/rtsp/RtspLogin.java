package dev.camwall.protocol.rtsp;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.auth.Authenticator;
import dev.camwall.protocol.lockout.GuardedStream;
import dev.camwall.protocol.lockout.LoginTicket;
import dev.camwall.protocol.wire.RtspReply;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells the lock-out guard which of a connection's requests carry a login, and what each reply says of it. */
final class RtspLogin implements AutoCloseable {
    private final Authenticator authenticator;
    private final GuardedStream stream;
    private final LoginTicket ticket;
    private final boolean inPath;
    private final boolean hasCredentials;
    private boolean inSession;
    private boolean inHeader;
    private boolean pathAloneRefused;
    private boolean revoked;

    RtspLogin(RtspRoute route, Runnable wake) {
        authenticator = new Authenticator(route.credentials(), route.guarded().prefersMd5());
        stream = route.guarded();
        ticket = stream.ticket(wake);
        inPath = route.url().holdsPassword();
        hasCredentials = route.credentials() != null;
    }

    /** False while another connection's verdict is awaited. Throws while the login is locked. */
    boolean maySend(RtspMethod method) {
        inSession |= method == RtspMethod.TEARDOWN;
        if (inSession || isProbe(method) || !(inPath || authenticator.isChallenged())) {
            return true;
        }
        return ticket.maySend(authenticator.wasNonceStale());
    }

    /** With a password in the path, the opening OPTIONS goes without the path and without any login. */
    private boolean isProbe(RtspMethod method) {
        return inPath && !inSession && method == RtspMethod.OPTIONS;
    }

    /** From now on, requests only keep the session alive or end it. */
    void onPlaying() {
        if (!inSession) {
            inSession = true;
            ticket.onServed();
        }
    }

    boolean isInSession() {
        return inSession;
    }

    boolean mayKeepAlive() {
        return !revoked && ticket.mayKeepAlive();
    }

    @Nullable
    String authorize(RtspMethod method, String uri) {
        String value = inSession && !mayKeepAlive() ? null : authenticator.authorize(method.name(), uri);
        inHeader = value != null;
        return value;
    }

    /** Returns whether to send the request again. Throws when the login is missing or refused. */
    boolean onReply(RtspMethod method, RtspReply reply) {
        boolean sent = inHeader || inPath;
        if (isProbe(method)) {
            return false;
        }
        if (reply.status() == 401) {
            onUnauthorized(reply.headers().all("WWW-Authenticate"));
            return true;
        }
        if (reply.status() == 403
                && sent
                && !inSession
                && (method == RtspMethod.DESCRIBE || authenticator.isUnproven())) {
            countRefusal();
            throw refusal("the camera forbids this login (status 403)");
        }
        if (reply.isSuccess()) {
            authenticator.onAccepted();
            pathAloneRefused = false;
        }
        if (sent && reply.isSuccess()) {
            ticket.onAccepted();
        } else if (sent) {
            ticket.onNoVerdict();
        }
        return false;
    }

    private void onUnauthorized(List<String> challenges) {
        if (inPath && !hasCredentials) {
            countRefusal();
            throw refusal("the camera refused the login in the URL's path");
        }
        try {
            authenticator.onUnauthorized(challenges);
        } catch (FaultException failure) {
            if (!inHeader && !inPath) {
                throw failure;
            }
            countRefusal();
            throw inHeader ? refusal("the camera refused the username or password") : failure;
        }
        if (!inHeader) {
            // A plain challenge, unless the answer to it is refused too.
            pathAloneRefused = inPath;
        } else if (!inSession) {
            // Many cameras give a fresh nonce with every refusal, so only in a session is that harmless.
            countRefusal();
        }
    }

    private void countRefusal() {
        if (inSession) {
            if (!revoked) {
                ticket.onRevoked();
            }
            revoked = true;
            return;
        }
        ticket.onRefused();
        if (pathAloneRefused) {
            pathAloneRefused = false;
            ticket.onRefused();
        }
    }

    /** The guard's words come first, as they tell when the next try is. */
    private FaultException refusal(String detail) {
        stream.requireUnlocked();
        return new FaultException(Cause.WRONG_PASSWORD, detail);
    }

    @Override
    public void close() {
        ticket.close();
    }
}
