package dev.camwall.protocol.av1;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.testing.Bytes;
import dev.camwall.protocol.unit.PayloadFuzz;

public final class Av1Fuzz {
    private Av1Fuzz() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        for (String unit : PayloadFuzz.pictures(Codec.AV1, bytes, Cause.OVER_LIMIT)) {
            assertThat(Obu.temporalUnits(Bytes.hex(unit))).hasSize(1);
        }
    }
}
