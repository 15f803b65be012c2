package dev.camwall.protocol.http.client;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.auth.Authenticator;
import dev.camwall.protocol.lockout.GuardedStream;
import dev.camwall.protocol.lockout.LoginTicket;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells the lock-out guard which of a session's requests to one server carry a login, and what each reply says of it. */
public final class HttpLogin implements AutoCloseable {
    private final ConfiguredServer server;
    private final Authenticator authenticator;
    private final GuardedStream stream;
    private final LoginTicket ticket;
    private boolean inHeader;
    private boolean inQuery;
    private boolean queryAloneRefused;
    private boolean served;

    HttpLogin(ConfiguredServer server, int port, Runnable wake) {
        this.server = server;
        this.stream = server.guardAt(port);
        this.authenticator = new Authenticator(server.credentials(), stream.prefersMd5());
        this.ticket = stream.ticket(wake);
    }

    /** Throws while the login is locked. A session that has been served goes on until the device revokes the login. */
    void requireUnlocked() {
        // After a stale nonce, it is for maySend to tell whether a try is left.
        if (served ? !ticket.mayKeepAlive() : !authenticator.wasNonceStale()) {
            stream.requireUnlocked();
        }
    }

    /** False while another connection's verdict is awaited. Throws while the login is locked. */
    boolean maySend(HttpUrl url) {
        inQuery = server.url().holdsPassword() && url.holdsPassword();
        return served || !(inQuery || authenticator.isChallenged()) || ticket.maySend(authenticator.wasNonceStale());
    }

    /** The Authorization value, if there is one to send. */
    @Nullable
    String authorize(String method, HttpUrl url) {
        String value = authenticator.authorize(method, url.target());
        inHeader = value != null;
        return value;
    }

    /** Returns if the request is worth sending again, and throws if the login is missing or refused. */
    void onUnauthorized(List<String> challenges) {
        if (inQuery && server.credentials() == null) {
            throw refusal("the camera refused the login in the URL");
        }
        try {
            authenticator.onUnauthorized(challenges);
        } catch (FaultException failure) {
            throw inHeader || inQuery ? refusal("the camera refused the username or password") : failure;
        }
        if (!inHeader) {
            // A plain challenge, unless the answer to it is refused too.
            queryAloneRefused = inQuery;
        } else if (!served) {
            // Many cameras give a fresh nonce with every refusal, so only after a success is that harmless.
            countRefusal();
        }
    }

    /** Throws if it is the login that is forbidden. */
    void onForbidden() {
        if ((inHeader || inQuery) && !served) {
            throw refusal("the camera forbids this login (status 403)");
        }
    }

    /** Takes any other status. A success proves no password in the query: {@link #onServed} or {@link #onPage} follows. */
    void onStatus(int status) {
        if (status < 400) {
            authenticator.onAccepted();
        }
        if (status < 400 && inHeader && !inQuery) {
            onServed();
        } else if (status >= 300) {
            ticket.onNoVerdict();
        }
    }

    public void onServed() {
        queryAloneRefused = false;
        if ((inHeader || inQuery) && !served) {
            served = true;
            ticket.onAccepted();
            ticket.onServed();
        }
    }

    /** Cameras that take a password in the query refuse it with status 200 and a text. Returns whether this may be one. */
    public boolean onPage() {
        if (inQuery) {
            countRefusal();
        }
        return inQuery;
    }

    private void countRefusal() {
        if (served) {
            served = false;
            ticket.onRevoked();
            return;
        }
        ticket.onRefused();
        if (queryAloneRefused) {
            queryAloneRefused = false;
            ticket.onRefused();
        }
    }

    /** The guard's words come first, as they tell when the next try is. */
    private FaultException refusal(String detail) {
        countRefusal();
        stream.requireUnlocked();
        return new FaultException(Cause.WRONG_PASSWORD, detail);
    }

    @Override
    public void close() {
        ticket.close();
    }
}
