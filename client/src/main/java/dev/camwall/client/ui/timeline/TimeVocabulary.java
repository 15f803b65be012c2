package dev.camwall.client.ui.timeline;

import dev.camwall.client.ui.kit.Words;
import java.text.Normalizer;
import java.time.DayOfWeek;
import java.time.Month;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.FormatStyle;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Rewrites a time that is typed in the wall's language into the English that {@link TypedTime} reads. English passes
 * through. The words come from the bundle {@code typed}, and the names of days and months from the JDK. Any thread.
 */
final class TimeVocabulary {
    private record Rule(Pattern typed, String english) {}

    private static final Map<Words, TimeVocabulary> KNOWN = new ConcurrentHashMap<>();

    private final List<Rule> rules = new ArrayList<>();
    private final boolean monthFirst;

    private TimeVocabulary(Words words) {
        Locale locale = words.locale();
        fold(words.get("typed.rewrites"))
                .lines()
                .map(line -> line.split(" => ", 2))
                .forEach(rule -> rules.add(new Rule(Pattern.compile(rule[0]), rule[1])));
        // A unit follows a number. That tells "seg" for seconds from "seg" for Monday.
        for (String unit : List.of("weeks", "days", "hours", "minutes", "seconds")) {
            add("(?<=\\d) ?", Stream.of(words.get("typed.unit." + unit).split(",")), unit);
        }
        if (!locale.getLanguage().equals("en")) {
            // Backwards, as the Chinese for November ends with that for January.
            for (int number = 12; number >= 1; number--) {
                Month month = Month.of(number);
                add("(?<![a-z\\d])", names(style -> month.getDisplayName(style, locale)), month.name());
            }
            for (DayOfWeek day : DayOfWeek.values()) {
                add("(?<![a-z])", names(style -> day.getDisplayName(style, locale)), day.name());
            }
        }
        for (String word : List.of("yesterday", "today", "now", "ago", "at")) {
            add("(?<![a-z])", Stream.of(words.get("typed.word." + word).split(",")), word);
        }
        rules.add(new Rule(Pattern.compile("(,|\\bat\\b|\\s)+"), " "));
        rules.add(new Rule(Pattern.compile("^ ?ago (.+?) ?$"), "$1 ago"));
        String date = DateTimeFormatterBuilder.getLocalizedDateTimePattern(
                FormatStyle.SHORT, null, IsoChronology.INSTANCE, locale);
        // English with no region is not American, though the JDK takes it to be.
        monthFirst = !locale.equals(Locale.ENGLISH) && date.indexOf('M') < date.indexOf('d');
    }

    static TimeVocabulary of(Words words) {
        return KNOWN.computeIfAbsent(words, TimeVocabulary::new);
    }

    /** In small letters, with single spaces. */
    String inEnglish(String typed) {
        String text = fold(typed).toLowerCase(Locale.ROOT).replace('−', '-').strip();
        for (Rule rule : rules) {
            text = rule.typed.matcher(text).replaceAll(rule.english);
        }
        return text.strip();
    }

    /** Which meaning of 3/4 is offered first. */
    boolean putsMonthFirst() {
        return monthFirst;
    }

    private static Stream<String> names(Function<TextStyle, String> inStyle) {
        return Stream.of(TextStyle.FULL, TextStyle.SHORT)
                .map(inStyle)
                .flatMap(name -> Stream.of(name, name.replaceFirst("(\\.|-feira)$", "")));
    }

    private void add(String before, Stream<String> spellings, String english) {
        String any = spellings
                .map(word -> fold(word).toLowerCase(Locale.ROOT).strip())
                .filter(word -> !word.isEmpty())
                .sorted(Comparator.comparing(String::length).reversed())
                .map(Pattern::quote)
                .collect(Collectors.joining("|"));
        if (!any.isEmpty()) {
            rules.add(new Rule(
                    Pattern.compile(before + "(?:" + any + ")(?![a-z])"),
                    " " + english.toLowerCase(Locale.ROOT) + " "));
        }
    }

    /** Accents are often left out, and a Chinese keyboard gives wide digits. */
    private static String fold(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .replace('’', '\'');
    }
}
