package dev.camwall.protocol.unit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.testing.Bytes;
import io.netty.buffer.UnpooledByteBufAllocator;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class UnitBufferTest {
    @Property(tries = 20, seed = "1")
    void units_cutAndRefrontedAcrossSlabs_keepTheirBytesAndFreeAll(@ForAll long seed) {
        Random random = new Random(seed);
        UnpooledByteBufAllocator allocator = new UnpooledByteBufAllocator(true);
        List<Runnable> checks = new ArrayList<>();
        try (UnitBuffer unit = new UnitBuffer(allocator)) {
            for (int i = 0; i < 30; i++) {
                byte[] body = new byte[2 + random.nextInt(40_000)];
                byte[] front = new byte[random.nextInt(400)];
                random.nextBytes(body);
                random.nextBytes(front);
                int kept = 2 + random.nextInt(body.length - 1);
                unit.append(body);
                assertThat(unit.cutFrom(kept)).isEqualTo(Arrays.copyOfRange(body, kept, body.length));
                unit.replaceFront(2, front);
                AccessUnit taken = unit.take(new Track(Codec.H264, 90_000), AccessUnit.Role.KEY, i, 0, false);
                checks.add(() -> {
                    assertThat(taken.data())
                            .isEqualTo(ByteBuffer.wrap(Bytes.join(List.of(front, Arrays.copyOfRange(body, 2, kept)))));
                    taken.close();
                });
            }
        }
        checks.forEach(Runnable::run);
        assertThat(allocator.metric().usedDirectMemory()).isZero();
    }
}
