package dev.camwall.client.api.http;

import dev.camwall.client.api.access.Accounts;
import dev.camwall.client.api.access.Sessions;
import dev.camwall.client.api.access.SignedIn;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.cookie.CookieHeaderNames;
import io.netty.handler.codec.http.cookie.DefaultCookie;
import io.netty.handler.codec.http.cookie.ServerCookieDecoder;
import io.netty.handler.codec.http.cookie.ServerCookieEncoder;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The cookie of one request's browser. */
public record SessionCookie(Peer peer, HttpHeaders headers) {
    private static final Pattern PORT = Pattern.compile(":(\\d{1,5})$");

    public SessionCookie(Request request) {
        this(request.peer(), request.headers());
    }

    /** Browsers share cookies between a host's ports, and containers may all have the same port inside. */
    private String name() {
        String own = String.valueOf(peer.port());
        Matcher asked = PORT.matcher(headers.get(HttpHeaderNames.HOST, ""));
        return "camwall-" + own + (asked.find() && !asked.group(1).equals(own) ? "-" + asked.group(1) : "");
    }

    public Optional<SignedIn> sessionIn(Accounts accounts) {
        String name = name();
        return headers.getAll(HttpHeaderNames.COOKIE).stream()
                .flatMap(line -> ServerCookieDecoder.LAX.decodeAll(line).stream())
                .filter(cookie -> cookie.name().equals(name))
                .flatMap(cookie -> accounts.session(cookie.value()).stream())
                .findFirst();
    }

    public Reply set(Reply reply, SignedIn session) {
        return set(
                reply, session.cookie().reveal(), Sessions.lifeOf(session.way()).toSeconds());
    }

    Reply clear(Reply reply) {
        return set(reply, "", 0);
    }

    private Reply set(Reply reply, String value, long seconds) {
        DefaultCookie cookie = new DefaultCookie(name(), value);
        cookie.setPath("/");
        cookie.setMaxAge(seconds);
        cookie.setHttpOnly(true);
        cookie.setSameSite(CookieHeaderNames.SameSite.Strict);
        cookie.setSecure(peer.isHttps(headers));
        return reply.with("set-cookie", ServerCookieEncoder.STRICT.encode(cookie));
    }
}
