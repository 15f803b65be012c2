package dev.camwall.renderer.handover;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.picture.PixelFormat;
import org.junit.jupiter.api.Test;

class BufferPoolTest {
    private static final PixelFormat FORMAT = PixelFormat.NV12;

    @Test
    void idleBuffers_longUnused_areFreedWhileThoseInUseStay() {
        try (BufferPool pool = new BufferPool()) {
            BufferPool.Buffer leftBehind = pool.lease(FORMAT, 32, 32, false);
            leftBehind.run();
            BufferPool.Buffer inUse = pool.lease(FORMAT, 64, 64, false);
            for (int frame = 0; frame < 5000; frame++) {
                inUse.run();
                assertThat(pool.lease(FORMAT, 64, 64, false)).isSameAs(inUse);
            }
            inUse.run();
            BufferPool.Buffer fresh = pool.lease(FORMAT, 32, 32, false);
            fresh.run();
            assertThat(fresh).isNotSameAs(leftBehind);
        }
    }
}
