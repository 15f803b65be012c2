package dev.camwall.client.ui.kit;

import java.text.NumberFormat;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.WeekFields;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.ResourceBundle;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a guard reads, in one language. A key begins with the name of its bundle: {@code panel.search} is the key
 * {@code search} in {@code text/panel.properties}. Write keys as literals, or as a literal that ends in a dot plus a
 * name, so that the tests can tell which are in use. Any thread.
 */
public final class Words {
    private static final Map<Locale, Words> KNOWN = new ConcurrentHashMap<>();
    static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");
    private static final List<String> PLURAL_FORMS = List.of("zero", "one", "two", "few", "many");
    /** Else English would fall back on the system's language. */
    private static final ResourceBundle.Control NO_FALLBACK =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    public static final Words ENGLISH = of(Locale.ENGLISH);

    private final Locale locale;
    private final Map<String, ResourceBundle> bundles = new ConcurrentHashMap<>();
    private final Map<String, DateTimeFormatter> formats = new ConcurrentHashMap<>();

    private @Nullable Sentences sentences;
    private @Nullable NumberFormat numbers;

    private Words(Locale locale) {
        this.locale = locale;
    }

    public static Words of(Locale locale) {
        return KNOWN.computeIfAbsent(locale, Words::new);
    }

    public Locale locale() {
        return locale;
    }

    /**
     * The message, with each {@code {name}} replaced. A whole number named {@code count} chooses between the keys that
     * end in {@code .one} and {@code .other}, and is written with the language's separators.
     *
     * @param namesAndValues a name, its value, a name, its value
     * @throws MissingResourceException if there is no such key
     */
    public String get(String key, Object... namesAndValues) {
        String chosen = key;
        for (int i = 0; i < namesAndValues.length; i += 2) {
            if (namesAndValues[i].equals("count") && namesAndValues[i + 1] instanceof Number count) {
                chosen = pluralKey(key, count.longValue());
            }
        }
        String message = message(chosen);
        return namesAndValues.length == 0
                ? message
                : PLACEHOLDER
                        .matcher(message)
                        .replaceAll(name -> Matcher.quoteReplacement(valueOf(name.group(1), namesAndValues)));
    }

    public boolean has(String key) {
        return bundleOf(key).containsKey(key.substring(key.indexOf('.') + 1));
    }

    /** A sentence that was made in English below the controls: a refusal, a fault or advice. An unknown one is kept. */
    public String translate(String english) {
        return bundleOf("sentences.").getLocale().equals(Locale.ROOT)
                ? english
                : sentences().translate(english);
    }

    private synchronized Sentences sentences() {
        sentences = sentences != null ? sentences : new Sentences(ENGLISH, this);
        return sentences;
    }

    /** For a refusal that begins a line. */
    public String capitalised(String text) {
        int first = text.isEmpty() ? 0 : text.offsetByCodePoints(0, 1);
        return text.substring(0, first).toUpperCase(locale) + text.substring(first);
    }

    /** All of one bundle's messages as they are written, by their whole keys. */
    public SortedMap<String, String> messages(String bundle) {
        SortedMap<String, String> messages = new TreeMap<>();
        ResourceBundle all = bundleOf(bundle + ".");
        all.keySet().forEach(key -> messages.put(bundle + "." + key, all.getString(key)));
        return messages;
    }

    /** By the region, and as ISO 8601 has it where there is none. */
    public DayOfWeek firstWeekday() {
        return locale.getCountry().isEmpty()
                ? DayOfWeek.MONDAY
                : WeekFields.of(locale).getFirstDayOfWeek();
    }

    /** 14:05:09. In the hour that comes twice in autumn, it says which of the two it is. */
    public String time(ZonedDateTime time) {
        return format("wall.format.seconds", time) + zoneIfAmbiguous(time);
    }

    /** 14:05 */
    public String minute(ZonedDateTime time) {
        return format("wall.format.minutes", time) + zoneIfAmbiguous(time);
    }

    /** Mon 4 Jan */
    public String day(TemporalAccessor day) {
        return format("wall.format.day", day);
    }

    /** Mon 4 Jan 2027 */
    public String date(TemporalAccessor day) {
        return format("wall.format.date", day);
    }

    /** Day and time, with a year only if that is not the present one. */
    public String dayAndTime(ZonedDateTime time, ZonedDateTime now) {
        return (time.getYear() == now.getYear() ? day(time) : date(time)) + "  " + time(time);
    }

    /** The time alone if it is today's, and else with its day. */
    public String when(ZonedDateTime time, ZonedDateTime now) {
        return time.toLocalDate().equals(now.toLocalDate()) ? time(time) : dayAndTime(time, now);
    }

    /** By the {@link DateTimeFormatter} pattern that the key holds. */
    public String format(String key, TemporalAccessor time) {
        return formats.computeIfAbsent(key, absent -> DateTimeFormatter.ofPattern(message(key), locale))
                .format(time);
    }

    /** In its two largest units: 3 min 20 s. */
    public String duration(Duration length) {
        if (length.toDays() > 0) {
            return get("kit.days", "d", length.toDays(), "h", length.toHoursPart());
        }
        if (length.toHours() > 0) {
            return get("kit.hours", "h", length.toHours(), "m", length.toMinutesPart());
        }
        return length.toMinutes() > 0
                ? get("kit.minutes", "m", length.toMinutes(), "s", length.toSecondsPart())
                : get("kit.seconds", "s", length.toSeconds());
    }

    public String number(long number) {
        return number((double) number, 0);
    }

    public synchronized String number(double number, int decimals) {
        NumberFormat format = numbers != null ? numbers : NumberFormat.getNumberInstance(locale);
        numbers = format;
        format.setMinimumFractionDigits(decimals);
        format.setMaximumFractionDigits(decimals);
        return format.format(number);
    }

    /** An action and the name of its key: Snooze  (Z). */
    public String keyed(String action, String key) {
        return get("desk.keyed", "words", action, "key", key);
    }

    /** Names in a row: Gate, Dock, Yard. */
    public String list(List<String> names) {
        return String.join(message("wall.format.list"), names);
    }

    private String zoneIfAmbiguous(ZonedDateTime time) {
        return comesTwice(time) ? " " + format("wall.format.zone", time) : "";
    }

    public static boolean comesTwice(ZonedDateTime time) {
        return time.getZone().getRules().getValidOffsets(time.toLocalDateTime()).size() > 1;
    }

    private String pluralKey(String key, long count) {
        for (String form : PLURAL_FORMS) {
            String rule = "wall.plural." + form;
            if (has(key + "." + form) && has(rule) && Long.toString(count).matches(message(rule))) {
                return key + "." + form;
            }
        }
        return has(key + ".other") ? key + ".other" : key;
    }

    private String valueOf(String name, Object[] namesAndValues) {
        for (int i = 0; i < namesAndValues.length; i += 2) {
            if (namesAndValues[i].equals(name)) {
                Object value = namesAndValues[i + 1];
                return name.equals("count") && value instanceof Number count && Math.abs(count.longValue()) >= 1000
                        ? number(count.longValue())
                        : value.toString();
            }
        }
        return "{" + name + "}";
    }

    private String message(String key) {
        return bundleOf(key).getString(key.substring(key.indexOf('.') + 1));
    }

    private ResourceBundle bundleOf(String key) {
        return bundles.computeIfAbsent(
                key.substring(0, key.indexOf('.')),
                name -> ResourceBundle.getBundle("dev.camwall.client.text." + name, locale, NO_FALLBACK));
    }
}
