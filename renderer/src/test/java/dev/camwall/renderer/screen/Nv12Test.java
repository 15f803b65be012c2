package dev.camwall.renderer.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Pixels;
import dev.camwall.media.picture.Pixels.Memory;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.screen.TestScreen.Source;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.system.MemoryUtil;

class Nv12Test {
    private final TestScreen wall = new TestScreen(RenderPath.SHADER, 160, 90);
    private final Source source = wall.showNew(1).get(0);

    @AfterEach
    void close() {
        wall.close();
    }

    /** The padding of each row is white, so any of it that is read shows. */
    private Frame frame(Picture picture, Memory memory, int padding, IntBinaryOperator luma, int u, int v) {
        int stride = picture.width() + picture.width() % 2 + padding;
        long lumaBytes = (long) stride * picture.height();
        long address = MemoryUtil.nmemAllocChecked(2 * lumaBytes);
        MemoryUtil.memSet(address, 255, 2 * lumaBytes);
        List<Pixels.Plane> planes =
                List.of(new Pixels.Plane(address, stride), new Pixels.Plane(address + lumaBytes, stride));
        Pixels pixels = new Pixels(memory, PixelFormat.NV12, picture.width(), picture.height(), planes);
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                MemoryUtil.memPutByte(TestScreen.row(pixels, 0, y) + x, (byte) luma.applyAsInt(x, y));
                MemoryUtil.memPutShort(TestScreen.row(pixels, 1, y / 2) + x / 2 * 2L, (short) (v << 8 | u));
            }
        }
        return new Frame(picture, source.nextStamp(), pixels, () -> MemoryUtil.nmemFree(address));
    }

    @Test
    void stripes_shrunkFivefold_averageOutWithoutMoire() {
        Picture picture = new Picture(800, 450, 1, TestScreen.FULL_601);
        source.send(frame(picture, Memory.HOST, 0, (x, y) -> x % 5 == 2 ? 250 : 0, 128, 128));
        assertThat(wall.shoot().greens(new Rect(0, 0, 160, 40))).allMatch(grey -> Math.abs(grey - 50) <= 2);
    }

    @Test
    void shrunkTiles_drawnTogether_takeNoTexturesBeyondTheirPictures() {
        List<Source> sources = wall.showNew(9);
        Picture picture = new Picture(800, 450, 1, TestScreen.FULL_601);
        sources.forEach(each ->
                each.send(frame(picture, Memory.HOST, 0, (x, y) -> 40 + 20 * sources.indexOf(each), 128, 128)));
        long before = wall.screens.textures().allocations();

        wall.showsRepaints = true;
        wall.show(sources);
        wall.showsRepaints = false;
        TestScreen.Shot shot = wall.show(sources);

        assertThat(wall.screens.textures().allocations()).isEqualTo(before);
        assertThat(List.of(shot.green(40, 2), shot.green(95, 32), shot.green(150, 62)))
                .containsExactly(40, 120, 200);
    }

    @Test
    void cudaFrame_thatTheContextCannotShare_turnsInteropOffOnceAndAsksAgain() {
        assertThat(source.takesCudaFrames()).isTrue();
        Picture picture = new Picture(160, 90, 1, TestScreen.FULL_601);
        source.target.commit(frame(picture, Memory.CUDA, 0, (x, y) -> 60, 128, 128));
        await().until(() -> source.wanted.get() == 2);
        assertThat(source.takesCudaFrames()).isFalse();
        source.sendGrey(160, 90, (x, y) -> 90);
        assertThat(wall.shoot().green(80, 30)).isEqualTo(90);
        assertThat(source.presented.get()).isOne();
        assertThat(wall.interopFailures).hasSize(1);
    }
}
