package dev.camwall.protocol.soap;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.protocol.auth.Authenticator;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.http.client.PostClient;
import dev.camwall.protocol.net.Transcript;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Sends one message with one form of login, and keeps nothing from call to call. Futures complete on the thread. */
public final class SoapClient {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int STALE_RETRIES = 3;

    /** ONVIF has no Basic, and a device that answers a broadcast must not be able to ask for a password in the clear. */
    enum Proof {
        DIGEST,
        TOKEN,
        BOTH
    }

    private final PostClient poster;
    private final DeviceClock clock;
    private final Executor thread;
    private final StreamListener transcript;

    public SoapClient(PostClient poster, DeviceClock clock, Executor thread, StreamListener transcript) {
        this.poster = poster;
        this.clock = clock;
        this.thread = thread;
        this.transcript = transcript;
    }

    public CompletableFuture<SoapResponse> sendBare(SoapRequest message) {
        return post(message, null, null);
    }

    /** Each call fetches a Digest challenge of its own, so that no nonce is old, used, or another connection's. */
    CompletableFuture<SoapResponse> send(SoapRequest message, Credentials login, Proof proof) {
        if (proof == Proof.TOKEN) {
            return post(message, login, null);
        }
        return sendBare(message)
                .thenCompose(bare -> bare.isUnauthorized()
                        ? answerUntilFresh(bare, message, login, proof, STALE_RETRIES)
                        : completedFuture(bare));
    }

    /** A device that keeps one nonce drops ours when it challenges another request in between. */
    private CompletableFuture<SoapResponse> answerUntilFresh(
            SoapResponse challenge, SoapRequest message, Credentials login, Proof proof, int retries) {
        return answer(challenge, message, login, proof)
                .thenCompose(response -> retries > 0
                                && challengedBy(response, login)
                                        .filter(Authenticator::wasNonceStale)
                                        .isPresent()
                        ? answerUntilFresh(response, message, login, proof, retries - 1)
                        : completedFuture(response));
    }

    /** Sends the message again, after {@code bare} has refused it without a login. */
    CompletableFuture<SoapResponse> answer(SoapResponse bare, SoapRequest message, Credentials login, Proof proof) {
        String digest = proof == Proof.TOKEN ? null : digest(bare, message, login);
        return post(message, proof == Proof.DIGEST && digest != null ? null : login, digest);
    }

    /** Null unless the reply offers a Digest that we can give. */
    static @Nullable String digest(SoapResponse refusal, SoapRequest message, Credentials login) {
        return challengedBy(refusal, login)
                .map(authenticator -> authenticator.authorize("POST", PostClient.targetOf(message.url())))
                .filter(value -> value.startsWith("Digest "))
                .orElse(null);
    }

    private static Optional<Authenticator> challengedBy(SoapResponse response, Credentials login) {
        Authenticator authenticator = new Authenticator(login);
        try {
            authenticator.onUnauthorized(response.answer().challenges());
            return Optional.of(authenticator)
                    .filter(challenged -> response.answer().status() == 401);
        } catch (FaultException noUsableChallenge) {
            return Optional.empty();
        }
    }

    private CompletableFuture<SoapResponse> post(
            SoapRequest message, @Nullable Credentials token, @Nullable String digest) {
        List<Tag> soapHeaders = new ArrayList<>(message.headers());
        String contentType = "application/soap+xml; charset=utf-8; action=\"" + message.action() + "\"";
        if (token != null) {
            byte[] nonce = new byte[UsernameToken.NONCE_BYTES];
            RANDOM.nextBytes(nonce);
            soapHeaders.add(0, UsernameToken.header(token, nonce, clock.now()));
        }
        transcript.onExchange(() -> Transcript.mask("> POST " + message.url()) + " " + message.operation()
                + (digest == null ? "" : ", with a Digest") + (token == null ? "" : ", with a UsernameToken"));
        byte[] document = SoapRequest.envelope(soapHeaders, message.body()).toDocument();
        // Unlike thenApplyAsync, this moves a failure to the thread too.
        return poster.post(message.url(), contentType, digest, document, message.patience())
                .whenCompleteAsync((answer, failure) -> {}, thread)
                .thenApply(answer -> {
                    SoapResponse response = SoapResponse.of(message.operation(), answer);
                    transcript.onExchange(() -> "< " + answer.status() + " "
                            + response.content().map(Xml::name).orElse("with no SOAP reply"));
                    return response;
                });
    }
}
