package dev.camwall.config.importing.product;

import dev.camwall.config.yaml.Mistake;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One section of an INI file as Python's ConfigParser reads it: no inline comments, and {@code %%} for a %. */
record Ini(int line, Map<String, Entry> entries, Map<String, Entry> defaults) {
    private static final int MAX_LENGTH = 4096;
    private static final int MAX_REFERENCES = 32;
    private static final Pattern SECTION = Pattern.compile("\\[([^\\]]+)].*");
    private static final Pattern OPTION = Pattern.compile("([^=:]++)[=:](.*)", Pattern.DOTALL);
    private static final Pattern PERCENT = Pattern.compile("%%|%\\(([^()]++)\\)s");
    private static final Pattern QUOTES_OR_COMMENT = Pattern.compile("^([\"']).*\\1$|\\h(;|#\\D)");

    /** A value and its line. */
    record Entry(int line, String text) {
        /** Other dialects of INI would drop these, and people type them here too. */
        boolean hasQuotesOrComment() {
            return QUOTES_OR_COMMENT.matcher(text).find();
        }

        /** Of any size. */
        double number() {
            return Numbers.parse(text)
                    .orElseThrow(() ->
                            new Mistake(line, "expected a number, with no quotes round it and no comment after it"));
        }
    }

    /** The sections by their names in upper case. Keys are in lower case. Throws {@link Mistake}. */
    static Map<String, Ini> parse(String text) {
        Map<String, Ini> sections = new LinkedHashMap<>();
        Map<String, Entry> defaults = new LinkedHashMap<>();
        Map<String, Entry> current = null;
        List<String> lines = text.lines().map(String::strip).toList();
        for (int number = 1; number <= lines.size(); number++) {
            String line = lines.get(number - 1);
            Matcher section = SECTION.matcher(line);
            Matcher option = OPTION.matcher(line);
            if (line.isEmpty() || line.startsWith("#") || line.startsWith(";")) {
                continue;
            }
            if (section.matches()) {
                String name = section.group(1).strip().toUpperCase(Locale.ROOT);
                current = name.equals("DEFAULT") ? defaults : new LinkedHashMap<>();
                if (sections.put(name, new Ini(number, current, defaults)) != null) {
                    throw new Mistake(number, "a section of this name is further up");
                }
            } else if (current == null || !option.matches()) {
                throw new Mistake(number, "expected '[SECTION]', or 'key = value' below one");
            } else if (current.put(
                            key(option.group(1)),
                            new Entry(number, option.group(2).strip()))
                    != null) {
                throw new Mistake(number, "the section has this key already");
            }
        }
        return sections;
    }

    private static String key(String written) {
        return written.strip().toLowerCase(Locale.ROOT);
    }

    /** With references such as {@code %(password)s} filled in. Empty for an empty value. */
    Optional<Entry> get(String key) {
        return written(key).filter(entry -> !entry.text.isEmpty()).map(this::fill);
    }

    double number(String key, double otherwise) {
        return get(key).map(Entry::number).orElse(otherwise);
    }

    private Optional<Entry> written(String key) {
        return Optional.ofNullable(entries.getOrDefault(key, defaults.get(key)));
    }

    private Entry fill(Entry entry) {
        StringBuilder text = new StringBuilder(entry.text);
        int references = 0;
        int from = 0;
        for (Matcher percent = PERCENT.matcher(text); percent.find(from); ) {
            String name = percent.group(1);
            if (text.length() > MAX_LENGTH || (name != null && ++references > MAX_REFERENCES)) {
                throw new Mistake(
                        entry.line,
                        "passes the limit of " + MAX_LENGTH + " characters or " + MAX_REFERENCES + " references");
            }
            String value = name == null
                    ? "%"
                    : written(key(name))
                            .orElseThrow(() -> new Mistake(
                                    entry.line, "%(...)s names a key that is missing; a plain % is written %%"))
                            .text;
            // What a reference brings is read in turn, but a % that was escaped is not.
            from = percent.start() + (name == null ? 1 : 0);
            text.replace(percent.start(), percent.end(), value);
        }
        return new Entry(entry.line, text.toString());
    }
}
