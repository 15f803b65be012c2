package dev.camwall.client.api.http;

import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.wall.WallControl;
import dev.camwall.config.model.Language;
import io.netty.handler.codec.http.HttpHeaderNames;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The page's words in one language, by their whole keys.
 *
 * @param english the sentences that the API gives in English, by which the page finds their translations
 */
record PageText(String language, Map<String, String> words, Map<String, String> english) {
    private static final String SENTENCES = "sentences";
    private static final List<String> BUNDLES =
            List.of("kit", "people", "viewer", "report", "setup", "adding", "picture", "layouts", SENTENCES);
    /** Anyone may send the header, and no browser's is longer. */
    private static final int LONGEST_HEADER = 512;

    static PageText of(Language language) {
        Map<String, String> words = new TreeMap<>();
        BUNDLES.forEach(bundle -> words.putAll(Words.of(language.locale()).messages(bundle)));
        return new PageText(
                language.id(), words, language == Language.EN ? Map.of() : Words.ENGLISH.messages(SENTENCES));
    }

    static Language languageFor(Request request, WallControl wall) {
        return wall.language().orElseGet(() -> preferred(request.headers().get(HttpHeaderNames.ACCEPT_LANGUAGE)));
    }

    /** The one that the browser likes best, or else English. */
    static Language preferred(@Nullable String acceptLanguage) {
        if (acceptLanguage == null || acceptLanguage.length() > LONGEST_HEADER) {
            return Language.EN;
        }
        try {
            return Locale.LanguageRange.parse(acceptLanguage).stream()
                    .filter(range -> range.getWeight() > 0)
                    .map(range -> Language.of(Locale.forLanguageTag(range.getRange())))
                    .flatMap(Optional::stream)
                    .findFirst()
                    .orElse(Language.EN);
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
            return Language.EN;
        }
    }
}
