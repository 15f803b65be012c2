package dev.camwall.client.api.http;

import dev.camwall.client.command.Refusal;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.config.yaml.Names;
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

/** Reads the query string of the history's and the evidence's routes. Each method throws a {@link Refusal} for a mistake. */
final class HistoryQuery {
    static final List<String> NAMES = List.of("camera", "kind", "outcome", "from", "to", "q", "limit", "before");

    private static final int USUAL_ROWS = 1000;
    private static final int MOST_ROWS = 10_000;
    private static final int MOST_CHARACTERS = 200;

    private final Map<String, List<String>> given;

    private HistoryQuery(String raw) {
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
        if (!NAMES.containsAll(given.keySet())) {
            throw Refusal.malformed("the parameters are " + String.join(", ", NAMES));
        }
    }

    /** The route has only rows of these kinds and outcomes. */
    static Journal.Query read(String raw, List<Event.Kind> kinds, List<Event.Outcome> outcomes) {
        HistoryQuery query = new HistoryQuery(raw);
        String words = query.one("q").orElse("");
        if (words.length() > MOST_CHARACTERS) {
            throw Refusal.malformed("'q' may have " + MOST_CHARACTERS + " characters");
        }
        return new Journal.Query(
                query.one("camera").map(Names::tidy).orElse(null),
                query.anyOf("kind", kinds, Event.Kind.values().length),
                query.anyOf("outcome", outcomes, Event.Outcome.values().length),
                query.time("from"),
                query.time("to"),
                words,
                query.number("before", Long.MAX_VALUE).orElse(0L),
                query.number("limit", MOST_ROWS).map(Long::intValue).orElse(USUAL_ROWS));
    }

    private Optional<String> one(String name) {
        List<String> values = given.getOrDefault(name, List.of());
        if (values.size() > 1) {
            throw Refusal.malformed("'" + name + "' may be given once");
        }
        return values.stream().findFirst();
    }

    private <T extends Named> Set<T> anyOf(String name, List<T> allowed, int ofAll) {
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

    private @Nullable Instant time(String name) {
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

    private Optional<Long> number(String name, long most) {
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
