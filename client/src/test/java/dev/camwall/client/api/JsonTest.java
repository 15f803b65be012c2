package dev.camwall.client.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    enum State {
        SIGNED_IN
    }

    record Sample(
            State state,
            Instant lastSeen,
            int count,
            @JsonSetter(nulls = Nulls.SET) @Nullable String note) {}

    @Test
    void write_record_givesSnakeCaseLowerCaseAndMilliseconds() {
        assertThat(Json.write(new Sample(State.SIGNED_IN, Instant.ofEpochSecond(1, 999_999_999), 2, null)))
                .isEqualTo("{'state':'signed_in','last_seen':'1970-01-01T00:00:01.999Z','count':2,'note':null}"
                        .replace('\'', '"'));
    }

    @Test
    void read_unknownFieldAndNoOptionalOne_givesTheRecord() {
        JsonNode json = parse("{'state':'signed_in','last_seen':'1970-01-01T00:00:00Z','count':2,'later':[1]}")
                .orElseThrow();

        assertThat(Json.read(json, Sample.class)).isEqualTo(new Sample(State.SIGNED_IN, Instant.EPOCH, 2, null));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'last_seen':'1970-01-01T00:00:00Z','count':2}",
                "{'state':'signed_in','last_seen':'1970-01-01T00:00:00Z'}",
                "{'state':'signed_in','last_seen':null,'count':2}",
                "{'state':'signed_in','last_seen':'noon','count':2}",
                "{'state':0,'last_seen':'1970-01-01T00:00:00Z','count':2}",
                "null",
                ""
            })
    void read_missingOrWrongField_throws(String text) {
        JsonNode json = parse(text).orElseThrow();

        assertThatIllegalArgumentException().isThrownBy(() -> Json.read(json, Sample.class));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'a':1,'a':2}", "{} {}", "{"})
    void parse_ambiguousOrCut_isEmpty(String text) {
        assertThat(parse(text)).isEmpty();
    }

    private static Optional<JsonNode> parse(String text) {
        return Json.parse(text.replace('\'', '"').getBytes(UTF_8));
    }
}
