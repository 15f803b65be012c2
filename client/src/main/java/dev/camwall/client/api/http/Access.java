package dev.camwall.client.api.http;

import dev.camwall.config.model.Secret;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Who may ask for what. */
record Access(boolean onLoopback, @Nullable Secret token) {
    private static final String BEARER = "Bearer ";
    private static final Pattern LOOPBACK_HOST =
            Pattern.compile("(localhost\\.?|127(\\.\\d{1,3}){3}|\\[::1])(:\\d+)?", Pattern.CASE_INSENSITIVE);

    /** Null if the request may go on. */
    @Nullable
    Reply refusal(String path, HttpHeaders headers) {
        String host = headers.get(HttpHeaderNames.HOST, "");
        String origin = headers.get(HttpHeaderNames.ORIGIN);
        if (origin != null
                && !origin.equalsIgnoreCase("http://" + host)
                && !origin.equalsIgnoreCase("https://" + host)) {
            return Reply.error(HttpResponseStatus.FORBIDDEN, "requests from other sites' pages are refused");
        }
        if (onLoopback && token == null) {
            // A page can point its own host name at 127.0.0.1, and would then pass the test of its origin.
            return LOOPBACK_HOST.matcher(host).matches()
                    ? null
                    : Reply.error(HttpResponseStatus.FORBIDDEN, "use localhost or 127.0.0.1, or set http.token");
        }
        // The metrics tell which cameras are down, so they are open only on a wall that has no token to ask for.
        if (path.equals("/healthz")
                || (token == null && path.equals("/metrics"))
                || PageFiles.holds(path)
                || holdsToken(headers.get(HttpHeaderNames.AUTHORIZATION, ""))) {
            return null;
        }
        return Reply.error(
                        HttpResponseStatus.UNAUTHORIZED,
                        token == null
                                ? "beyond loopback this needs a token, and http.token is not set"
                                : "this needs the header Authorization: Bearer TOKEN, with the value of http.token")
                .with("www-authenticate", "Bearer");
    }

    private boolean holdsToken(String authorization) {
        // Netty gives a header's bytes as Latin-1. The comparison takes the same time wherever they differ.
        return token != null
                && authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())
                && MessageDigest.isEqual(
                        authorization.substring(BEARER.length()).trim().getBytes(StandardCharsets.ISO_8859_1),
                        token.reveal().getBytes(StandardCharsets.UTF_8));
    }
}
