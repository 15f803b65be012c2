package dev.camwall.client.ui.kit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Translates sentences that were made in English, as the log, the history and the API keep them. It finds the English
 * message in the bundle {@code sentences} that fits, and gives the same key's message in another language. The bundle's
 * head says what each placeholder matches. The page's {@code kit/sentences.js} follows the same rules. Any thread.
 */
final class Sentences {
    private record Form(String key, Pattern pattern, List<String> names, int fixedLetters) {}

    /** Longer text is somebody's own. The limit also bounds the time that the patterns take. */
    private static final int LONGEST = 500;

    private static final int DEEPEST = 4;
    private static final int MOST_REMEMBERED = 512;
    private static final String NUMBER = "(\\d{1,9})";
    private static final Map<String, String> MATCHES = Map.of(
            "count", NUMBER,
            "number", NUMBER,
            "length", "(\\d{1,9} (?:d \\d{1,2} h|h \\d{1,2} min|min \\d{1,2} s|s))");
    private static final Map<String, String> LENGTHS =
            Map.of("d", "kit.days", "h", "kit.hours", "min", "kit.minutes", "s", "kit.seconds");

    private final Words words;
    private final Map<String, String> keysOfFixed = new HashMap<>();
    /** The most particular first. */
    private final List<Form> forms = new ArrayList<>();

    /** Every round asks again for what is on the screen. */
    private final Map<String, String> remembered = new LinkedHashMap<>(16, 0.75f, true) {
        @Override
        protected boolean removeEldestEntry(Map.Entry<String, String> eldest) {
            return size() > MOST_REMEMBERED;
        }
    };

    Sentences(Words english, Words words) {
        this.words = words;
        english.messages("sentences").forEach((key, message) -> {
            List<String> names = Words.PLACEHOLDER
                    .matcher(message)
                    .results()
                    .map(name -> name.group(1))
                    .toList();
            if (names.isEmpty()) {
                keysOfFixed.put(message, key);
                return;
            }
            String[] fixed = Words.PLACEHOLDER.split(message, -1);
            StringBuilder pattern = new StringBuilder(Pattern.quote(fixed[0]));
            for (int i = 0; i < names.size(); i++) {
                pattern.append(MATCHES.getOrDefault(names.get(i), "(.+?)")).append(Pattern.quote(fixed[i + 1]));
            }
            forms.add(new Form(
                    key.replaceFirst("\\.(one|other)$", ""),
                    Pattern.compile(pattern.toString()),
                    names,
                    String.join("", fixed).length()));
        });
        forms.sort(Comparator.comparingInt(Form::fixedLetters).reversed());
    }

    synchronized String translate(String english) {
        return english.length() > LONGEST ? english : remembered.computeIfAbsent(english, text -> orSame(text, 0));
    }

    private String orSame(String english, int depth) {
        String found = find(english, depth);
        return found != null ? found : english;
    }

    private @Nullable String find(String english, int depth) {
        String key = keysOfFixed.get(english);
        if (key != null) {
            return words.get(key);
        }
        for (int i = 0; i < forms.size() && depth < DEEPEST; i++) {
            Matcher match = forms.get(i).pattern.matcher(english);
            String found = match.matches() ? fill(forms.get(i), match, depth) : null;
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** Null if a part that must be known is not. */
    private @Nullable String fill(Form form, Matcher match, int depth) {
        List<Object> values = new ArrayList<>();
        for (int i = 0; i < form.names.size(); i++) {
            String part = match.group(i + 1);
            Object value = switch (form.names.get(i)) {
                case "count" -> Long.valueOf(part);
                case "length" -> lengthOf(part.split(" "));
                case "why", "text" -> orSame(part, depth + 1);
                case "cause" -> find(part, depth + 1);
                default -> part;
            };
            if (value == null) {
                return null;
            }
            values.addAll(List.of(form.names.get(i), value));
        }
        return words.get(form.key, values.toArray());
    }

    /** From "3 min 20 s". The first letter of a unit is its placeholder. */
    private String lengthOf(String[] parts) {
        int last = parts.length - 1;
        return words.get(
                LENGTHS.getOrDefault(parts[1], ""),
                parts[1].substring(0, 1),
                parts[0],
                parts[last].substring(0, 1),
                parts[last - 1]);
    }
}
