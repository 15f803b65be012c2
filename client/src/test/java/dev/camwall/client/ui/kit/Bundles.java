package dev.camwall.client.ui.kit;

import dev.camwall.config.model.Language;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The resource bundles as they lie in the source, with no fallback on English. */
public final class Bundles {
    private static final String PACKAGE = "dev/camwall/client/text";
    private static final Path FOLDER = Path.of("src/main/resources", PACKAGE);
    private static final Pattern LETTER_OR_VALUE = Pattern.compile("\\{\\w+}|[A-Za-z]");

    private Bundles() {}

    static List<String> names() {
        return filesIn(FOLDER).stream()
                .map(file -> file.getFileName().toString().replace(".properties", ""))
                .filter(name -> !name.contains("_"))
                .toList();
    }

    /** Those but English whose translation has begun. */
    public static List<Language> translated() {
        return Arrays.stream(Language.values())
                .filter(language -> Files.exists(FOLDER.resolve("wall_" + language.id() + ".properties")))
                .toList();
    }

    /** By their whole keys. It fails on a key that a file has twice, since the second would win in silence. */
    static Map<String, String> messages(Language language) {
        Map<String, String> all = new TreeMap<>();
        for (String name : names()) {
            Path file = FOLDER.resolve(name + (language == Language.EN ? "" : "_" + language.id()) + ".properties");
            if (!Files.exists(file)) {
                continue;
            }
            try (Reader text = Files.newBufferedReader(file)) {
                new Properties() {
                    private static final long serialVersionUID = 1;

                    @Override
                    public synchronized Object put(Object key, Object message) {
                        if (all.put(name + "." + key, (String) message) != null) {
                            throw new AssertionError(file.getFileName() + " has the key " + key + " twice");
                        }
                        return null;
                    }
                }.load(text);
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        }
        return all;
    }

    /** Writes English in Cyrillic letters, among the tests' classes. Latin on such a wall has come from no bundle. */
    public static Locale pseudoLocale() throws IOException, URISyntaxException {
        Path folder = Path.of(Bundles.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .resolve(PACKAGE);
        Files.createDirectories(folder);
        for (String name : names()) {
            Properties pseudo = new Properties();
            Words.ENGLISH.messages(name).forEach((key, message) -> {
                if (!isPattern(key)) {
                    pseudo.put(
                            key.substring(name.length() + 1),
                            LETTER_OR_VALUE
                                    .matcher(message)
                                    .replaceAll(found -> Matcher.quoteReplacement(disguised(found.group()))));
                }
            });
            try (Writer file = Files.newBufferedWriter(folder.resolve(name + "_en_XA.properties"))) {
                pseudo.store(file, null);
            }
        }
        return new Locale("en", "XA");
    }

    private static String disguised(String letterOrValue) {
        return letterOrValue.length() > 1 ? letterOrValue : Character.toString('а' + letterOrValue.charAt(0) % 32);
    }

    /** Whether its message is a rule or a pattern, and not words. */
    static boolean isPattern(String key) {
        return key.matches(
                "wall\\.plural\\..*|(wall|timeline|desk)\\.format\\..*|typed\\.(unit\\..*|word\\..*|rewrites)");
    }

    static List<Path> filesIn(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
