package dev.camwall.client.camera.stream;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.Picture;
import dev.camwall.renderer.geometry.Size;
import org.junit.jupiter.api.Test;

class MainStreamNeedTest {
    private static final Picture SUB = new Picture(640, 360, 1, new ColorSpace(ColorSpace.Matrix.BT601, false));

    private final MainStreamNeed wish = new MainStreamNeed(0);

    private boolean isLarge(int width, int height) {
        wish.compare(new Size(width, height), SUB);
        return wish.isTileLarge();
    }

    @Test
    void tile_growingAndShrinking_crossesOverAtTwoDifferentSizes() {
        assertThat(isLarge(960, 540)).isFalse();
        assertThat(isLarge(3000, 500)).isFalse();
        assertThat(isLarge(976, 550)).isTrue();
        assertThat(isLarge(820, 460)).isTrue();
        assertThat(isLarge(780, 440)).isFalse();
        assertThat(isLarge(900, 506)).isFalse();
    }

    @Test
    void mainStream_lateAgainAfterItsRest_restsTwiceAsLong() {
        long rest = MainStreamNeed.FIRST_REST_NANOS;
        wish.onMainTooLate(0);
        assertThat(wish.isLinkTooSlow(rest - 1)).isTrue();
        assertThat(wish.isLinkTooSlow(rest)).isFalse();
        wish.onMainTooLate(rest);
        assertThat(wish.isLinkTooSlow(3 * rest - 1)).isTrue();
        wish.onMainTooLate(100 * rest);
        assertThat(wish.isLinkTooSlow(101 * rest)).isFalse();
    }
}
