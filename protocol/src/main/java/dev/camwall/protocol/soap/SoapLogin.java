package dev.camwall.protocol.soap;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.lockout.GuardedStream;
import dev.camwall.protocol.lockout.LoginTicket;
import dev.camwall.protocol.soap.SoapClient.Proof;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Logs in to one device. Until a login has been accepted, each try waits for the lock-out guard that RTSP asks too. It
 * runs on one thread.
 */
public final class SoapLogin {
    private static final long TURN_MILLIS = 100;

    private final SoapClient soap;
    private final @Nullable Credentials login;
    private final GuardedStream guard;
    private final ScheduledExecutorService thread;
    private @Nullable Proof proven;
    private boolean challenged;
    private Proof next = Proof.DIGEST;
    /** The latest refusal may have been for the time in the token, so the guard need not leave its last try to RTSP. */
    private boolean mayHaveBeenStale;

    public SoapLogin(
            SoapClient soap, @Nullable Credentials login, GuardedStream guard, ScheduledExecutorService thread) {
        this.soap = soap;
        this.login = login;
        this.guard = guard;
        this.thread = thread;
    }

    /**
     * Fails as {@code UNAUTHORIZED} when a login that had been accepted is refused. The caller then reads the device's
     * clock again, and calls {@link #doubt}.
     */
    public CompletableFuture<Xml> call(SoapRequest message) {
        CompletableFuture<SoapResponse> response = proven != null && login != null
                ? soap.send(message, login, proven)
                : soap.sendBare(message)
                        .thenCompose(bare -> bare.isUnauthorized() ? logIn(message, bare) : completedFuture(bare));
        return response.thenApply(SoapResponse::result);
    }

    /** Counts a refusal of the accepted login, which must then be proven anew. */
    public void doubt() {
        if (proven != null) {
            proven = null;
            mayHaveBeenStale = true;
            try (LoginTicket ticket = guard.ticket(() -> {})) {
                ticket.onRefused();
            }
        }
    }

    /** Whether the device wants a login, and the next one would be a try that it may refuse. */
    public boolean isInDoubt() {
        return challenged && proven == null;
    }

    private CompletableFuture<SoapResponse> logIn(SoapRequest message, SoapResponse bare) {
        challenged = true;
        Credentials given = login;
        if (given == null) {
            throw new FaultException(Cause.LOGIN_NEEDED, "the device asks for an ONVIF username and password");
        }
        LoginTicket ticket = guard.ticket(() -> {});
        boolean offersDigest = SoapClient.digest(bare, message, given) != null;
        Proof proof = offersDigest ? next : Proof.TOKEN;
        return turnOf(ticket)
                .thenCompose(granted -> soap.answer(bare, message, given, proof))
                .thenApply(response -> judge(response, ticket, proof))
                .whenComplete((response, failure) -> ticket.close())
                .thenCompose(response -> {
                    if (!response.isUnauthorized()) {
                        return completedFuture(response);
                    } else if (proof == Proof.DIGEST) {
                        return soap.sendBare(message).thenCompose(again -> logIn(message, again));
                    }
                    // The guard's words come first, as they tell when the next try is.
                    guard.requireUnlocked();
                    throw new FaultException(Cause.WRONG_PASSWORD, "the device refused the ONVIF username or password");
                });
    }

    private SoapResponse judge(SoapResponse response, LoginTicket ticket, Proof proof) {
        mayHaveBeenStale = false;
        if (response.isUnauthorized()) {
            ticket.onRefused();
            // A device may offer Digest for its web users alone, or pass a Digest and then want a token as well.
            next = proof != Proof.DIGEST ? Proof.DIGEST : response.answer().status() == 401 ? Proof.TOKEN : Proof.BOTH;
        } else if (response.isSuccess()) {
            ticket.onAccepted();
            ticket.onServed();
            proven = proof;
            next = proof;
        }
        return response;
    }

    private CompletableFuture<Void> turnOf(LoginTicket ticket) {
        CompletableFuture<Void> turn = new CompletableFuture<>();
        askForTurn(ticket, turn);
        return turn;
    }

    private void askForTurn(LoginTicket ticket, CompletableFuture<Void> turn) {
        try {
            if (ticket.maySend(mayHaveBeenStale)) {
                turn.complete(null);
            } else {
                var unused = thread.schedule(() -> askForTurn(ticket, turn), TURN_MILLIS, TimeUnit.MILLISECONDS);
            }
        } catch (FaultException locked) {
            turn.completeExceptionally(locked);
        }
    }
}
