package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.journal.Troubles;
import dev.camwall.config.model.Language;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class WallLanguageTest {
    private final Troubles troubles = new Troubles(() -> 0);
    private final CompletableFuture<Boolean> font = new CompletableFuture<>();

    private WallLanguage on(String system) {
        return new WallLanguage(Locale.forLanguageTag(system), troubles, sample -> font);
    }

    @Test
    void choose_withOrWithoutTheKey_keepsTheSystemsRegion() {
        assertThat(on("pt-BR").choose(null).locale()).hasToString("pt_BR");
        assertThat(on("de-CH").choose(Language.FR).locale()).hasToString("fr_CH");
        assertThat(on("ja-JP").choose(null).locale()).hasToString("en_JP");
    }

    @Test
    void choose_chinese_isEnglishUntilAFontIsFound() {
        WallLanguage language = on("zh");
        assertThat(language.choose(null).locale()).isEqualTo(Locale.ENGLISH);
        assertThat(troubles.lines()).isEmpty();

        font.complete(true);

        assertThat(language.choose(null).locale()).isEqualTo(Locale.CHINESE);
    }

    @Test
    void choose_chineseWithNoFont_saysSoInEnglishUntilAnotherIsChosen() {
        WallLanguage language = on("en");
        font.complete(false);

        assertThat(language.choose(Language.ZH).locale()).isEqualTo(Locale.ENGLISH);
        assertThat(troubles.lines()).singleElement().asString().startsWith("No font for Chinese is installed");
        language.choose(Language.DE);
        assertThat(troubles.lines()).isEmpty();
    }
}
