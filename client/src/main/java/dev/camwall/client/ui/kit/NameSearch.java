package dev.camwall.client.ui.kit;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds names by their parts, whatever the case and the accents. */
public final class NameSearch {
    private static final Pattern ACCENTS = Pattern.compile("\\p{InCombiningDiacriticalMarks}");

    private NameSearch() {}

    /** Those that hold every word of the query, with those that start with it first. */
    public static <T> List<T> among(List<T> items, Function<T, String> name, String query) {
        List<String> words = terms(query);
        String wanted = String.join(" ", words);
        Map<Boolean, List<T>> byStart = items.stream()
                .filter(item -> words.stream().allMatch(fold(name.apply(item))::contains))
                .collect(
                        Collectors.partitioningBy(item -> fold(name.apply(item)).startsWith(wanted)));
        return Stream.of(true, false)
                .flatMap(starts -> byStart.getOrDefault(starts, List.of()).stream())
                .toList();
    }

    /** The query's words, folded. */
    public static List<String> terms(String query) {
        return Stream.of(fold(query).split("\\s+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** Without case and accents. */
    public static String fold(String text) {
        if (isAscii(text)) {
            return text.toUpperCase(Locale.ROOT);
        }
        return ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("")
                .toUpperCase(Locale.ROOT);
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 0x7F) {
                return false;
            }
        }
        return true;
    }
}
