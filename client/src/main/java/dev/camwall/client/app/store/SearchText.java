package dev.camwall.client.app.store;

import dev.camwall.client.camera.Ages;
import dev.camwall.client.journal.Event;
import java.text.Normalizer;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the wall's list shows of a row, with no case and no accents. The time is apart, as it depends on the time zone. */
final class SearchText {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("MM-dd  HH:mm:ss", Locale.ROOT);
    private static final Pattern PART_OF_A_TIME = Pattern.compile("\\d{0,2}(-\\d{0,2}|(:\\d{0,2}){0,2})");
    private static final Pattern ACCENT = Pattern.compile("\\p{InCombiningDiacriticalMarks}");

    private SearchText() {}

    static String fold(String text) {
        String plain = text.chars().allMatch(each -> each < 0x80)
                ? text
                : ACCENT.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                        .replaceAll("");
        return plain.toUpperCase(Locale.ROOT);
    }

    static List<String> wordsOf(String query) {
        return Stream.of(fold(query).split("\\s+"))
                .filter(word -> !word.isEmpty())
                .distinct()
                .toList();
    }

    /** Apart from the rest, so that a rename can replace it. */
    static String ofCamera(String camera) {
        return camera.isEmpty() ? "" : fold(camera) + ":";
    }

    static String ofRest(Event row) {
        Instant end = row.end();
        String length = row.kind() == Event.Kind.OUTAGE && end != null
                ? ", for " + Ages.words(Duration.between(row.start(), end))
                : "";
        return fold(row.text() + (row.count() > 1 ? " ×" + row.count() : "") + length + " " + row.note() + " "
                + row.kind().id() + ", " + row.outcome().id() + " " + row.by());
    }

    static boolean mayBeInATime(String word) {
        return PART_OF_A_TIME.matcher(word).matches();
    }

    static String ofTime(long epochMillis, ZoneId zone) {
        return TIME.format(Instant.ofEpochMilli(epochMillis).atZone(zone));
    }
}
