package dev.camwall.renderer.handover;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.camwall.media.picture.PixelFormat;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class BufferPoolTest {
    private static final PixelFormat FORMAT = PixelFormat.NV12;

    @Test
    @EnabledOnOs(OS.LINUX)
    void lease_forThousandsOfTiles_leavesMostDescriptorsAndSharesAgainAfterwards() {
        var system = (UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        long most = Math.min(8192, system.getMaxFileDescriptorCount() / 8);
        try (BufferPool pool = new BufferPool()) {
            pool.share(true);
            List<BufferPool.Buffer> leased = Stream.generate(() -> pool.lease(PixelFormat.RGB32, 2, 2, true))
                    .limit(most + 100)
                    .toList();
            long shared = leased.stream()
                    .filter(buffer -> pool.memoryOf(buffer.pixels()) != null)
                    .count();
            leased.forEach(Runnable::run);
            assertThat(shared).isBetween(most / 2, most);

            BufferPool.Buffer later = pool.lease(PixelFormat.RGB32, 4, 4, true);
            assertThat(pool.memoryOf(later.pixels())).isNotNull();
            later.run();
        }
    }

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
