package dev.camwall.client.ui.kit;

import dev.camwall.client.journal.Actor;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import java.time.ZoneOffset;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What the wall's and the page's rows of the history say in one language, for a search. */
public record TranslatedRows(Words words) implements Journal.Wording {
    /** Null for English, whose stored text is quicker to search. */
    public static @Nullable TranslatedRows in(Words words) {
        return words.locale().getLanguage().equals(Locale.ENGLISH.getLanguage()) ? null : new TranslatedRows(words);
    }

    @Override
    public String of(Event row) {
        RowWords wall = new RowWords(words, row.start().atZone(ZoneOffset.UTC));
        // The row's times and lengths are blank, so their digits are not what the reader sees.
        String status = wall.status(row).replaceAll("[\\d:]", "");
        return String.join(
                " ",
                wall.kind(row),
                wall.text(row),
                wall.note(row),
                status,
                ifAny("viewer.kind." + row.kind().id()),
                ifAny("viewer.outcome." + row.outcome().id()),
                words.translate(Actor.of(row.by()).who()));
    }

    private String ifAny(String key) {
        return words.has(key) ? words.get(key) : "";
    }
}
