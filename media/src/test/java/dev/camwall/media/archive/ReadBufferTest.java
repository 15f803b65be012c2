package dev.camwall.media.archive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ReadBufferTest {
    @Test
    void hasRoom_askedTwiceWhileFull_retriesOnceEachTimeThatItEmpties() {
        AtomicInteger retries = new AtomicInteger();
        ByteBuffer large = ByteBuffer.allocateDirect(1 << 20);
        try (ReadBuffer buffer = new ReadBuffer(() -> {})) {
            for (int round = 1; round <= 2; round++) {
                assertThat(buffer.hasRoom(retries::incrementAndGet)).isTrue();
                AccessUnit unit =
                        new AccessUnit(new Track(Codec.H264, 25), AccessUnit.Role.KEY, 0, 0, false, large, () -> {});
                buffer.put(new RecordedUnit(unit, Instant.EPOCH, false));

                assertThat(buffer.hasRoom(retries::incrementAndGet)).isFalse();
                assertThat(buffer.hasRoom(retries::incrementAndGet)).isFalse();
                buffer.poll().close();

                assertThat(retries).hasValue(round);
            }
        }
    }
}
