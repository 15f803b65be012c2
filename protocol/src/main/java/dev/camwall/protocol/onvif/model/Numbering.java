package dev.camwall.protocol.onvif.model;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Numbers a device's tokens from 1. A number that is given out stays with its token, whatever comes and goes. */
public final class Numbering {
    private static final Pattern DIGITS = Pattern.compile("\\d{1,19}");

    /** A device that invents new tokens for ever must not fill the memory. */
    private static final int MAX_REMEMBERED = 10_000;

    private final Map<String, Integer> numbers = new HashMap<>();

    /**
     * ONVIF promises no order of a list, so this one depends on the tokens alone. 2 comes before 10. Tokens of one
     * length are compared as they stand, since they may count in hexadecimal.
     */
    static List<String> sorted(Collection<String> tokens) {
        boolean oneLength = tokens.stream().map(String::length).distinct().count() == 1;
        Map<String, String> keys = new HashMap<>();
        tokens.forEach(token -> keys.put(token, (oneLength ? token : padded(token)).toLowerCase(Locale.ROOT)));
        return keys.entrySet().stream()
                .sorted(Map.Entry.<String, String>comparingByValue().thenComparing(Map.Entry::getKey))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static String padded(String token) {
        return DIGITS.matcher(token)
                .replaceAll(run -> "0".repeat(19 - run.group().length()) + run.group());
    }

    /** New tokens follow those that it knows. A list with none of these is another device's, and starts from 1. */
    Map<String, Integer> of(List<String> tokens) {
        if (!tokens.isEmpty() && Collections.disjoint(numbers.keySet(), tokens)) {
            numbers.clear();
        }
        tokens.stream()
                .takeWhile(token -> numbers.size() < MAX_REMEMBERED)
                .forEach(token -> numbers.putIfAbsent(token, numbers.size() + 1));
        return Map.copyOf(numbers);
    }
}
