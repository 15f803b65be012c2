package dev.camwall.client.api.http;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The part of a file that a Range header asks for, by RFC 9110 14.1.2. It is empty if the file has none of it. */
record ByteRange(long first, long bytes) {
    private static final Pattern ONE = Pattern.compile("bytes=(\\d{0,18})-(\\d{0,18})", Pattern.CASE_INSENSITIVE);

    /** Nothing for a header that is to be ignored: a malformed one, or one with several ranges. */
    static Optional<ByteRange> of(String header, long size) {
        Matcher range = ONE.matcher(header.strip());
        if (!range.matches() || (range.group(1).isEmpty() && range.group(2).isEmpty())) {
            return Optional.empty();
        }
        long last = range.group(2).isEmpty() ? Long.MAX_VALUE : Long.parseLong(range.group(2));
        if (range.group(1).isEmpty()) {
            long bytes = Math.min(last, size);
            return Optional.of(new ByteRange(size - bytes, bytes));
        }
        long first = Long.parseLong(range.group(1));
        return last < first
                ? Optional.empty()
                : Optional.of(new ByteRange(first, Math.max(0, Math.min(last, size - 1) - first + 1)));
    }
}
