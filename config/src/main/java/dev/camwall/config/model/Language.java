package dev.camwall.config.model;

import dev.camwall.media.base.Named;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The languages of the wall and the page. Each is named by its ISO 639 code, as its resource bundles are. */
public enum Language implements Named {
    EN,
    DE,
    FR,
    ES,
    PT,
    ZH;

    /** Whatever the locale's region is. */
    public static Optional<Language> of(Locale locale) {
        return Arrays.stream(values())
                .filter(language -> language.id().equals(locale.getLanguage()))
                .findFirst();
    }

    public Locale locale() {
        return Locale.forLanguageTag(id());
    }
}
