package dev.camwall.client.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.config.model.Language;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the bundles against the program's source, and each translation against the English. */
class BundlesTest {
    private static final Map<String, String> ENGLISH = Bundles.messages(Language.EN);
    private static final String FORM = "\\.(zero|one|two|few|many|other)$";
    private static final Set<String> KEYS = keysOf(ENGLISH);
    /** A whole key, or its start where a name is added to it. */
    private static final Pattern MENTION =
            Pattern.compile("[\"`]((?:" + String.join("|", Bundles.names()) + ")\\.[\\w.]*)(\" *\\+|\\$\\{|[\"`])");

    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9]+");
    private static final Set<String> NAMES = new HashSet<>();
    private static final Set<String> WHOLE = new TreeSet<>();
    private static final Set<String> STARTS = new TreeSet<>();

    static {
        for (Path file : Bundles.filesIn(Path.of("src/main"))) {
            // The names of metrics look like keys.
            if (file.toString().matches(".*\\.(java|js)") && !file.endsWith("WallMetrics.java")) {
                String source = Bundles.read(file);
                NAME.matcher(source)
                        .results()
                        .forEach(name -> NAMES.add(name.group().toLowerCase(Locale.ROOT)));
                MENTION.matcher(source)
                        .results()
                        .filter(found -> !found.group(1).matches("wall\\.(yaml|yml|schema).*"))
                        .forEach(found -> (found.group(1).endsWith(".")
                                                || found.group(2).equals("${")
                                        ? STARTS
                                        : WHOLE)
                                .add(found.group(1)));
            }
        }
    }

    private static String keyOf(String form) {
        String key = form.replaceFirst(FORM, "");
        return ENGLISH.containsKey(key + ".other") && ENGLISH.containsKey(key + ".one") ? key : form;
    }

    private static Set<String> keysOf(Map<String, String> messages) {
        return messages.keySet().stream()
                .filter(key -> !key.startsWith("wall.plural."))
                .map(BundlesTest::keyOf)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    @Test
    void keys_thatTheSourceNames_exist() {
        assertThat(WHOLE).hasSizeGreaterThan(500);
        // The page also builds keys from a stem that it holds in a variable.
        assertThat(WHOLE.stream().filter(key -> !KEYS.contains(key) && !hasKeyStarting(key + ".")))
                .isEmpty();
        assertThat(STARTS.stream().filter(start -> !hasKeyStarting(start))).isEmpty();
    }

    private static boolean hasKeyStarting(String start) {
        return ENGLISH.keySet().stream().anyMatch(key -> key.startsWith(start));
    }

    @Test
    void keys_all_areNamedInTheSource() {
        assertThat(KEYS.stream().filter(key -> !WHOLE.contains(key) && !isBuilt(key)))
                .isEmpty();
    }

    /** From a start that the source has, and a name that it has. Other modules name set-up's keys and the effects' parameters. */
    private static boolean isBuilt(String key) {
        int dot = key.lastIndexOf('.');
        return key.matches("sentences\\..*|setup\\.(key|help|option)\\..*|views\\.parameter\\..*")
                || ((STARTS.stream().anyMatch(key::startsWith) || WHOLE.contains(key.substring(0, dot)))
                        && NAMES.containsAll(List.of(
                                key.substring(dot + 1).toLowerCase(Locale.ROOT).split("_"))));
    }

    @Test
    void translations_thatHaveBegun_haveEveryKeyFormAndPlaceholder() {
        List<String> faults = new ArrayList<>();
        for (Language language : Bundles.translated()) {
            Map<String, String> own = Bundles.messages(language);
            keysOf(own).stream()
                    .filter(key -> !KEYS.contains(key))
                    .forEach(key -> faults.add(language + " has the unknown key " + key));
            if (!own.containsKey("wall.plural.one")) {
                faults.add(language + " lacks wall.plural.one, which is empty where no count takes that form");
            }
            KEYS.forEach(key -> formsOf(key, own).forEach(form -> compare(form, key, own, language, faults)));
        }

        assertThat(faults).isEmpty();
    }

    /** Chinese has no singular, so a name that only the singular gave would be lost there. */
    @Test
    void singulars_all_sayNoMoreThanTheirPlurals() {
        KEYS.stream()
                .filter(key -> ENGLISH.containsKey(key + ".one") && ENGLISH.containsKey(key + ".other"))
                .forEach(key -> assertThat(placeholders(ENGLISH.get(key + ".one"), key + ".one"))
                        .as(key)
                        .isSubsetOf(placeholders(ENGLISH.get(key + ".other"), key + ".other")));
    }

    private static Stream<String> formsOf(String key, Map<String, String> own) {
        if (!ENGLISH.containsKey(key + ".other") || !ENGLISH.containsKey(key + ".one")) {
            return Stream.of(key);
        }
        return Stream.of("zero", "one", "two", "few", "many", "other")
                .filter(form -> form.equals("other")
                        || !own.getOrDefault("wall.plural." + form, "").isEmpty())
                .map(form -> key + "." + form);
    }

    private static void compare(
            String form, String key, Map<String, String> own, Language language, List<String> faults) {
        String message = own.get(form);
        String english = ENGLISH.getOrDefault(form, ENGLISH.get(key + ".other"));
        if (message == null || (message.isBlank() && !english.isBlank())) {
            faults.add(language + " lacks " + form);
        } else if (form.contains(".format.") && !english.contains("{")) {
            assertThat(Words.of(language.locale()).format(form, ZonedDateTime.parse("2027-01-04T14:05Z")))
                    .isNotEmpty();
        } else if (!Bundles.isPattern(form) && !placeholders(message, form).equals(placeholders(english, form))) {
            faults.add(language + " has other placeholders than English in " + form);
        }
    }

    /** A singular may say "one" in words. */
    private static Set<String> placeholders(String message, String form) {
        return Words.PLACEHOLDER
                .matcher(message)
                .results()
                .map(name -> name.group(1))
                .filter(name -> !(name.equals("count") && form.endsWith(".one")))
                .collect(Collectors.toSet());
    }
}
