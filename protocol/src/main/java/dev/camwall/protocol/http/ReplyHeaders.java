package dev.camwall.protocol.http;

import io.netty.handler.codec.DateFormatter;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpUtil;
import java.time.Instant;
import java.util.Date;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the head of a reply says about the age of its body. */
final class ReplyHeaders {
    /** Some live streams state a length such as 999999999 or 2^30 in place of none. */
    private static final long PLACEHOLDER_LENGTH = 999_999_999;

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

    /** A huge length is believed only of something that the server describes as a stored file. */
    static boolean isFile(HttpResponse head) {
        HttpHeaders headers = head.headers();
        long length = HttpUtil.getContentLength(head, -1L);
        boolean stored = headers.contains(HttpHeaderNames.LAST_MODIFIED) || headers.contains(HttpHeaderNames.ETAG);
        return length >= 0 && !HttpUtil.isTransferEncodingChunked(head) && (length < PLACEHOLDER_LENGTH || stored);
    }
}
