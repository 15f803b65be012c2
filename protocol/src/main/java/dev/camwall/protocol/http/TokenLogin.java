package dev.camwall.protocol.http;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.http.client.ConfiguredServer;
import dev.camwall.protocol.http.client.HttpFaults;
import dev.camwall.protocol.http.client.HttpSession;
import dev.camwall.protocol.http.client.PostClient;
import dev.camwall.protocol.lockout.GuardedStream;
import dev.camwall.protocol.lockout.LoginTicket;
import io.netty.handler.codec.http.cookie.ClientCookieDecoder;
import io.netty.handler.codec.http.cookie.Cookie;
import java.time.Duration;
import java.util.Comparator;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Posts a login as JSON, and keeps the cookie that it earns as a bearer token. All who ask one server share it. */
public final class TokenLogin {
    private static final int MAX_REPLY_BYTES = 64 << 10;
    private static final Duration PATIENCE = Duration.ofSeconds(15);
    private static final long TURN_MILLIS = 100;

    private final ConfiguredServer server;
    private final Function<Credentials, byte[]> json;
    private volatile @Nullable String token;

    /** The server's URL is the one to post to. */
    public TokenLogin(ConfiguredServer server, Function<Credentials, byte[]> json) {
        this.server = server;
        this.json = json;
    }

    @Nullable
    String token() {
        return token;
    }

    /** Blocks. Of those who were refused with one token, only the first logs in. */
    synchronized String renew(@Nullable String refused) {
        String current = token;
        if (current != null && !current.equals(refused)) {
            return current;
        }
        Credentials credentials = server.credentials();
        if (credentials == null) {
            throw new FaultException(Cause.LOGIN_NEEDED, "the recorder asks for a login");
        }
        GuardedStream guard = server.guardAt(server.url().port());
        try (LoginTicket ticket = guard.ticket(() -> {})) {
            while (!ticket.maySend(false)) {
                Thread.sleep(TURN_MILLIS);
            }
            String url = server.url().reveal();
            PostClient.Answer answer = new PostClient(
                            server.network(), url, server.trust(), MAX_REPLY_BYTES, HttpSession.UNHEARD)
                    .post(url, "application/json", null, json.apply(credentials), PATIENCE)
                    .get();
            if (answer.status() == 401) {
                ticket.onRefused();
                guard.requireUnlocked();
                throw new FaultException(Cause.WRONG_PASSWORD, "the recorder refused the username or password");
            }
            String earned = tokenOf(answer);
            ticket.onAccepted();
            ticket.onServed();
            token = earned;
            return earned;
        } catch (ExecutionException failed) {
            throw HttpFaults.of(Objects.requireNonNullElse(failed.getCause(), failed));
        } catch (InterruptedException exiting) {
            Thread.currentThread().interrupt();
            throw FaultException.shuttingDown();
        }
    }

    /** The cookie's name can be configured on the server, and a proxy may add short cookies of its own. */
    private static String tokenOf(PostClient.Answer answer) {
        return answer.cookies().stream()
                .filter(cookie -> answer.status() == 200)
                .map(ClientCookieDecoder.LAX::decode)
                .filter(Objects::nonNull)
                .map(Cookie::value)
                .max(Comparator.comparingInt(String::length))
                .orElseThrow(() -> new FaultException(
                        answer.status() == 429 ? Cause.REFUSED : Cause.BAD_REPLY,
                        "the login got status " + answer.status() + " and no token"));
    }
}
