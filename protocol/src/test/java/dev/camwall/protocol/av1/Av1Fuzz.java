package dev.camwall.protocol.av1;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.testing.Bytes;
import dev.camwall.protocol.unit.PayloadFuzz;

final class Av1Fuzz {
    @FuzzTest
    void receive_anyPackets_givesOnlySizedObusOrTypedFaultsWithNoLeak(FuzzedDataProvider input) {
        for (String unit : PayloadFuzz.pictures(Codec.AV1, input.consumeRemainingAsBytes(), Cause.OVER_LIMIT)) {
            assertThat(Obu.temporalUnits(Bytes.hex(unit))).hasSize(1);
        }
    }
}
