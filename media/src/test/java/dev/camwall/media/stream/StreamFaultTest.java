package dev.camwall.media.stream;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.StreamFault.Cause;
import org.junit.jupiter.api.Test;

class StreamFaultTest {
    @Test
    void detail_withLineBreaksAndEscapes_staysOneLine() {
        assertThat(new StreamFault(Cause.BAD_REPLY, "a\r\nb\u001b[2J").message())
                .isEqualTo("camera error: a  b [2J");
    }

    @Test
    void detail_ofAnyLength_isCut() {
        assertThat(new StreamFault(Cause.BAD_REPLY, "x".repeat(10_000)).detail())
                .hasSize(303);
    }
}
