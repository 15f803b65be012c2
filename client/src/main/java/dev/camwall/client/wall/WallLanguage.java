package dev.camwall.client.wall;

import dev.camwall.client.journal.Troubles;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.config.model.Language;
import dev.camwall.renderer.text.Typesetter;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the wall's words: the file's language, or else the system's, with the system's region for weeks and numbers.
 * A language whose letters no font has would be drawn as boxes, so the wall then stays in English and says why. Wall
 * thread.
 */
final class WallLanguage {
    private static final String TROUBLE = "font";
    /** The bundled font has every letter before this: Latin, Greek and Cyrillic. */
    private static final int FIRST_UNBUNDLED = 0x530;

    private final Locale system;
    private final Troubles troubles;
    private final Function<String, CompletableFuture<Boolean>> hasFontFor;
    private final Map<Language, CompletableFuture<Boolean>> drawable = new EnumMap<>(Language.class);
    private volatile @Nullable Language filed;

    WallLanguage(Troubles troubles) {
        this(Locale.getDefault(), troubles, WallLanguage::searchFonts);
    }

    WallLanguage(Locale system, Troubles troubles, Function<String, CompletableFuture<Boolean>> hasFontFor) {
        this.system = system;
        this.troubles = troubles;
        this.hasFontFor = hasFontFor;
    }

    /** Any thread. */
    Optional<Language> filed() {
        return Optional.ofNullable(filed);
    }

    /** Ask again from time to time, as it is English while the installed fonts are being read. */
    Words choose(@Nullable Language inFile) {
        filed = inFile;
        Language wanted = filed().or(() -> Language.of(system)).orElse(Language.EN);
        CompletableFuture<Boolean> font = drawable.computeIfAbsent(wanted, this::checkFont);
        boolean known = font.isDone();
        boolean found = known && font.join();
        troubles.set(
                TROUBLE,
                known && !found
                        ? "No font for " + wanted.locale().getDisplayLanguage(Locale.ENGLISH)
                                + " is installed, so the wall is in English. Install one, and start camwall again."
                        : "");
        return Words.of(new Locale((found ? wanted : Language.EN).id(), system.getCountry()));
    }

    private CompletableFuture<Boolean> checkFont(Language language) {
        String sample = language.locale().getDisplayLanguage(language.locale());
        return sample.chars().allMatch(letter -> letter < FIRST_UNBUNDLED)
                ? CompletableFuture.completedFuture(true)
                : hasFontFor.apply(sample).exceptionally(bug -> {
                    troubles.onBug("reading the fonts", bug);
                    return false;
                });
    }

    private static CompletableFuture<Boolean> searchFonts(String sample) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try (Typesetter typesetter = new Typesetter()) {
                        return typesetter.hasGlyphsFor(sample);
                    }
                },
                search -> {
                    Thread thread = new Thread(search, "camwall-fonts");
                    thread.setDaemon(true);
                    thread.start();
                });
    }
}
