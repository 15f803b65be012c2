package dev.camwall.client.api.http;

import dev.camwall.client.api.access.Accounts;
import dev.camwall.client.api.access.SignedIn;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.config.model.Role;
import dev.camwall.config.model.UserConfig;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Who is asking, and whether they may. */
record Access(Accounts accounts) {
    private static final String BEARER = "Bearer ";
    private static final Pattern PLAIN_URL = Pattern.compile("https://[\\w.:\\[\\]-]+/[!-~]*");
    private static final Sender STRANGER = Sender.HTTP.as("", Role.VIEWER);

    /**
     * Lets a request in, or throws a {@link Refusal}.
     *
     * @param needed null if anybody may ask
     */
    Sender admit(String path, @Nullable Role needed, Peer peer, HttpHeaders headers) {
        String host = headers.get(HttpHeaderNames.HOST, "");
        String origin = headers.get(HttpHeaderNames.ORIGIN);
        if (origin != null
                && !origin.equalsIgnoreCase("http://" + host)
                && !origin.equalsIgnoreCase("https://" + host)) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, "requests from other sites' pages are refused");
        }
        // A page can point its own host name at 127.0.0.1, and would then pass the test of its origin.
        if (isOpenTo(peer) && !Peer.namesLoopback(headers)) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, "use localhost or 127.0.0.1, or set users or http.token");
        }
        Optional<Sender> known = identify(peer, headers);
        if (known.isPresent()) {
            if (needed != null && !known.get().role().includes(needed)) {
                throw Refusal.forbidden(needed);
            }
            return known.get();
        }
        if (isOpenTo(peer) && needed != Role.ADMIN) {
            return Sender.HTTP;
        }
        // The metrics tell which cameras are down, so they are open only on a wall that has no token to ask for.
        if (needed == null || (!accounts.isGuarded() && path.equals("/metrics"))) {
            return STRANGER;
        }
        if (bearerOf(headers).isPresent()) {
            accounts.requireRoomForToken(peer.origin(headers));
        }
        throw new Refusal(Refusal.Kind.UNAUTHENTICATED, advice(needed));
    }

    /** For plain HTTP where HTTPS is due. A program is not led on, or it would never learn that it gives its token away. */
    static Reply toHttps(HttpRequest head) {
        String target = "https://" + head.headers().get(HttpHeaderNames.HOST, "") + head.uri();
        String why = "this wall takes only HTTPS from other computers";
        return head.method().equals(HttpMethod.GET)
                        && !head.headers().contains(HttpHeaderNames.AUTHORIZATION)
                        && PLAIN_URL.matcher(target).matches()
                ? Reply.error(HttpResponseStatus.TEMPORARY_REDIRECT, why).with("location", target)
                : Reply.error(HttpResponseStatus.FORBIDDEN, why);
    }

    private String advice(Role needed) {
        if (accounts.isGuarded()) {
            return "sign in, or send the header Authorization: Bearer TOKEN, with a user's token or http.token";
        }
        return needed == Role.ADMIN
                ? "this wall has no admin; 'camwall setup' gives a link that opens its set-up"
                : "beyond loopback this needs a token, and neither users nor http.token is set";
    }

    /** Whether anybody there is an operator. */
    boolean isOpenTo(Peer peer) {
        return peer.onLoopback() && !accounts.isGuarded();
    }

    /** By the token, or else by the cookie. */
    Optional<Sender> identify(Peer peer, HttpHeaders headers) {
        return bearerOf(headers)
                .flatMap(token -> accounts.holderOf(token, peer.origin(headers)))
                .or(() -> new SessionCookie(peer, headers).sessionIn(accounts).map(SignedIn::user))
                .map(Access::senderOf);
    }

    static Sender senderOf(UserConfig user) {
        return Sender.HTTP.as(user.name(), user.role());
    }

    /** Netty gives a header's bytes as Latin-1. */
    private static Optional<String> bearerOf(HttpHeaders headers) {
        return Optional.ofNullable(headers.get(HttpHeaderNames.AUTHORIZATION))
                .filter(line -> line.regionMatches(true, 0, BEARER, 0, BEARER.length()))
                .map(line -> new String(
                        line.substring(BEARER.length()).trim().getBytes(StandardCharsets.ISO_8859_1),
                        StandardCharsets.UTF_8));
    }
}
