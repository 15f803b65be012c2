package dev.camwall.client.ui.popup;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds names by their parts, whatever the case and the accents. */
final class NameSearch {
    private NameSearch() {}

    /** Those that hold every word of the query, with those that start with it first. */
    static <T> List<T> among(List<T> items, Function<T, String> name, String query) {
        String wanted = fold(query).strip();
        List<String> words = List.of(wanted.split("\\s+"));
        Map<Boolean, List<T>> byStart = items.stream()
                .filter(item -> words.stream().allMatch(fold(name.apply(item))::contains))
                .collect(
                        Collectors.partitioningBy(item -> fold(name.apply(item)).startsWith(wanted)));
        return Stream.of(true, false)
                .flatMap(starts -> byStart.getOrDefault(starts, List.of()).stream())
                .toList();
    }

    private static String fold(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKD)
                .replaceAll("\\p{InCombiningDiacriticalMarks}", "")
                .toUpperCase(Locale.ROOT);
    }
}
