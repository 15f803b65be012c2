package dev.camwall.renderer.pool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.window.HeadlessContext;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TexturePoolTest {
    private static final Size SIZE = new Size(64, 64);

    private final HeadlessContext context = new HeadlessContext(SIZE);
    private final TextureUsage usage = new TextureUsage();
    private final List<Integer> deleted = new ArrayList<>();
    private final TexturePool pool = new TexturePool(usage, deleted::add);

    @AfterEach
    void close() {
        pool.close();
        assertThat(usage.bytes()).isZero();
        context.close();
    }

    @Test
    void lease_afterAReturn_reusesTheTextureOnlyOnceItsFrameIsFinished() {
        Texture first = pool.lease(TextureFormat.R8, SIZE);
        int name = first.name();
        first.close();
        assertThat(pool.lease(TextureFormat.R8, SIZE).name()).isNotEqualTo(name);
        pool.frameFinished();
        assertThat(pool.lease(TextureFormat.RG8, SIZE).name()).isNotEqualTo(name);
        assertThat(pool.lease(TextureFormat.R8, SIZE).name()).isEqualTo(name);
        assertThatIllegalStateException().isThrownBy(() -> first.bind(0));
        assertThatIllegalStateException().isThrownBy(first::close);
    }

    @Test
    void idleTextures_longUnused_areDeletedWhileThoseInUseStay() {
        Texture leftBehind = pool.lease(TextureFormat.BGRA, SIZE);
        int name = leftBehind.name();
        leftBehind.close();
        for (int frame = 0; frame <= TexturePool.MAX_IDLE_FRAMES; frame++) {
            assertThat(deleted).isEmpty();
            pool.lease(TextureFormat.R8, SIZE).close();
            pool.frameFinished();
        }
        assertThat(deleted).containsExactly(name);
    }

    @Test
    void idleTextures_ofEverNewSizes_stayWithinTheBudget() {
        for (int width = 1000; width < 1030; width++) {
            pool.lease(TextureFormat.BGRA, new Size(width, 1000)).close();
            pool.frameFinished();
        }
        assertThat(usage.bytes()).isLessThanOrEqualTo(32 << 20);
        assertThat(deleted).hasSize(22);
    }
}
