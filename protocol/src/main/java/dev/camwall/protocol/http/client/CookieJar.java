package dev.camwall.protocol.http.client;

import io.netty.handler.codec.http.cookie.ClientCookieDecoder;
import io.netty.handler.codec.http.cookie.ClientCookieEncoder;
import io.netty.handler.codec.http.cookie.Cookie;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What servers have asked one session to send back. Each goes only to the host that set it, whatever its Domain says. */
final class CookieJar {
    private static final int MAX_COOKIES = 32;
    private static final int MAX_COOKIE_CHARS = 4096;

    private record Key(String host, String name) {}

    private final Map<Key, Cookie> kept = new LinkedHashMap<>();

    void remember(HttpUrl from, List<String> headers) {
        for (String header : headers) {
            Cookie cookie = header.length() > MAX_COOKIE_CHARS ? null : ClientCookieDecoder.LAX.decode(header);
            if (cookie == null) {
                continue;
            }
            Key key = new Key(from.host(), cookie.name());
            kept.remove(key);
            if (cookie.maxAge() > 0 || cookie.maxAge() == Cookie.UNDEFINED_MAX_AGE) {
                kept.put(key, cookie);
            }
            if (kept.size() > MAX_COOKIES) {
                kept.remove(kept.keySet().iterator().next());
            }
        }
    }

    /** The Cookie value, if there is one to send. */
    @Nullable
    String headerFor(HttpUrl url) {
        return ClientCookieEncoder.LAX.encode(kept.entrySet().stream()
                .filter(entry -> entry.getKey().host().equals(url.host()))
                .map(Map.Entry::getValue)
                .filter(cookie -> url.secure() || !cookie.isSecure())
                .toList());
    }
}
