package dev.camwall.config.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DurationsTest {
    @ParameterizedTest
    @CsvSource({
        "500ms,500",
        "1.5s,1500",
        "2 S,2000",
        "10m,600000",
        "1h,3600000",
        "0s,0",
        "1.5d,129600000",
        "3650d,315360000000"
    })
    void parse_numberAndUnit_givesTheDuration(String text, long millis) {
        assertThat(Durations.parse(text)).isEqualTo(Duration.ofMillis(millis));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "2", "s", "-1s", "1,5s", "1w", "3651d", "87601h", "999999999999999999h"})
    void parse_anythingElse_isRefused(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Durations.parse(text))
                .withMessageMatching("expected a number.*|the longest.*");
    }
}
