package dev.camwall.client.api.http;

import dev.camwall.client.command.Refusal;
import dev.camwall.media.base.Named;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A request's query string. Each method throws a {@link Refusal} for a mistake. */
public final class QueryString {
    private static final int USUAL_ROWS = 1000;
    static final int MOST_ROWS = 10_000;

    private final Map<String, List<String>> given;

    public QueryString(String raw, List<String> names) {
        try {
            // Netty gives raw bytes as Latin-1, and curl sends a name's UTF-8 as it is.
            String text = new String(raw.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
            given = QueryStringDecoder.builder()
                    .hasPath(false)
                    .semicolonIsNormalChar(true)
                    .build(text)
                    .parameters();
        } catch (IllegalArgumentException badEscape) {
            throw Refusal.malformed("the query has a % that two hexadecimal digits do not follow");
        }
        if (!names.containsAll(given.keySet())) {
            throw Refusal.malformed("the parameters are " + String.join(", ", names));
        }
    }

    public Optional<String> one(String name) {
        List<String> values = given.getOrDefault(name, List.of());
        if (values.size() > 1) {
            throw Refusal.malformed("'" + name + "' may be given once");
        }
        return values.stream().findFirst();
    }

    <T extends Named> Set<T> anyOf(String name, List<T> allowed, int ofAll) {
        if (!given.containsKey(name)) {
            return allowed.size() == ofAll ? Set.of() : Set.copyOf(allowed);
        }
        return given.get(name).stream()
                .flatMap(list -> Stream.of(list.split(",", -1)))
                .map(word -> allowed.stream()
                        .filter(each -> each.id().equals(word))
                        .findFirst()
                        .orElseThrow(() -> Refusal.malformed("'" + name + "' must be one or more of "
                                + allowed.stream().map(Named::id).collect(Collectors.joining(", ")))))
                .collect(Collectors.toSet());
    }

    @Nullable
    Instant time(String name) {
        try {
            // An offset's plus sign that was not escaped arrives as a space.
            return one(name)
                    .map(text -> OffsetDateTime.parse(text.replace(' ', '+'))
                            .toInstant()
                            .toEpochMilli())
                    .map(Instant::ofEpochMilli)
                    .orElse(null);
        } catch (DateTimeException | ArithmeticException wrong) {
            throw Refusal.malformed("'" + name + "' must be an RFC 3339 time, such as 2026-03-01T12:00:00Z");
        }
    }

    /** Of the rows in a reply. */
    int limit() {
        return number("limit", MOST_ROWS).map(Long::intValue).orElse(USUAL_ROWS);
    }

    Optional<Long> number(String name, long most) {
        return one(name).map(text -> {
            long number = text.matches("\\d{1,18}") ? Long.parseLong(text) : 0;
            if (number < 1 || number > most) {
                throw Refusal.malformed(
                        "'" + name + "' must be " + (most == Long.MAX_VALUE ? "the id of a row" : "from 1 to " + most));
            }
            return number;
        });
    }
}
