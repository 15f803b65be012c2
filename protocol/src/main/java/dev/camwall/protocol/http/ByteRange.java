package dev.camwall.protocol.http;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponse;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The wanted part of a download. Its end is exclusive, and Long.MAX_VALUE for all the rest. */
record ByteRange(long first, long end) {
    private static final Pattern CONTENT_RANGE = Pattern.compile("(?i)bytes[ =]*(\\d{1,18})-");

    ByteRange {
        if (first < 0 || end <= first) {
            throw new FaultException(Cause.BAD_REPLY, "the playlist names a range that holds no bytes");
        }
    }

    /** The Range value, or null for the whole. */
    @Nullable
    String header() {
        if (end == Long.MAX_VALUE) {
            return first == 0 ? null : "bytes=" + first + "-";
        }
        return "bytes=" + first + "-" + (end - 1);
    }

    /** The position of the body's first byte. A server that knows no ranges sends the whole. */
    long startOf(HttpResponse reply) {
        int status = reply.status().code();
        if (status != 206) {
            // A range past the end of a file is empty.
            return status == 416 ? end : 0;
        }
        Matcher stated = CONTENT_RANGE.matcher(reply.headers().get(HttpHeaderNames.CONTENT_RANGE, ""));
        long start = stated.lookingAt() ? Long.parseLong(stated.group(1)) : first;
        if (start > first) {
            throw new FaultException(Cause.BAD_REPLY, "the server sent another range than was asked for");
        }
        return start;
    }
}
