package dev.camwall.protocol.http;

import io.netty.handler.codec.DateFormatter;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpUtil;
import java.time.Instant;
import java.util.Date;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the head of a reply says about its body. */
final class ReplyHeaders {

    private ReplyHeaders() {}

    /** A cache keeps the origin's date, and adds how long it has had the reply (RFC 9111, 5.1). */
    static @Nullable Instant dateOf(HttpResponse head) {
        long cachedSeconds = Math.max(0, head.headers().getInt(HttpHeaderNames.AGE, 0));
        return Optional.ofNullable(head.headers().get(HttpHeaderNames.DATE))
                .map(DateFormatter::parseHttpDate)
                .map(Date::toInstant)
                .map(date -> date.plusSeconds(cachedSeconds))
                .orElse(null);
    }

    /** A live stream may state any length, so one counts only where the server describes a stored file. */
    static boolean isFile(HttpResponse head) {
        HttpHeaders headers = head.headers();
        long length = HttpUtil.getContentLength(head, 0L);
        return !isRound(length)
                && !isRound(length + 1)
                && (headers.contains(HttpHeaderNames.LAST_MODIFIED) || headers.contains(HttpHeaderNames.ETAG));
    }

    /** Such as 0 or a billion, which stand for "endless", as does one less. */
    private static boolean isRound(long length) {
        return length % (1 << 20) == 0 || length % 1_000_000 == 0;
    }

    static boolean announcesStream(HttpResponse head) {
        return typeOf(head).startsWith("multipart/") || typeOf(head).startsWith("video/");
    }

    /** In lower case, or empty. */
    static String typeOf(HttpResponse head) {
        return head.headers().get(HttpHeaderNames.CONTENT_TYPE, "").toLowerCase(Locale.ROOT);
    }
}
