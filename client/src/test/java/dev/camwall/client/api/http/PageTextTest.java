package dev.camwall.client.api.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.config.model.Language;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PageTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            de-AT,de;q=0.9,en;q=0.8 | DE
            ja,pt-BR;q=0.5,fr;q=0.7 | FR
            zh-Hans-CN              | ZH
            es;q=0                  | EN
            *                       | EN
            de;q=much               | EN
            -                       | EN
            ''                      | EN
                                    | EN
            """)
    void preferred_byTheBrowsersHeader_isItsBestThatThereIs(String header, Language language) {
        assertThat(PageText.preferred(header)).isEqualTo(language);
    }
}
