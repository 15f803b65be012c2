package dev.camwall.client.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameSearchTest {
    private static final List<String> NAMES = List.of("Back door", "Door 2", "Entrée", "Straße 12", "正門");

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "DOOR | Door 2;Back door",
                "oor ba | Back door",
                "entree | Entrée",
                "strasse | Straße 12",
                "門 | 正門",
                ".* | ''"
            })
    void among_partsInAnyCaseAndOrder_findsThoseThatStartSoFirst(String query, String found) {
        assertThat(String.join(";", NameSearch.among(NAMES, name -> name, query)))
                .isEqualTo(found);
    }
}
