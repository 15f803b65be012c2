package dev.camwall.renderer.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TextureFormat;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.pool.TextureUsage;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Panel;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.text.TextStyle;
import dev.camwall.renderer.window.HeadlessContext;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.system.MemoryUtil;

class OverlayTest {
    private static final Size SIZE = new Size(700, 200);
    private static final int GROUND = 0x3080c0;

    private final HeadlessContext context = new HeadlessContext(SIZE);
    private final TexturePool pool = new TexturePool(new TextureUsage(), name -> {});

    @AfterEach
    void close() {
        pool.close();
        context.close();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void paint_onTheCpu_givesThePixelsThatGlDoes(long seed) {
        byte[] byGl = paintAtRandom(false, new Random(seed));
        byte[] byCpu = paintAtRandom(true, new Random(seed));

        assertThat(IntStream.range(0, byGl.length)
                        .filter(i -> i % 4 == 1 && byGl[i] != (byte) (GROUND >> 8))
                        .count())
                .as("pixels painted over")
                .isGreaterThan(1000);
        assertThat(IntStream.range(0, byGl.length)
                        .map(i -> Math.abs((byGl[i] & 255) - (byCpu[i] & 255)))
                        .max()
                        .orElseThrow())
                .isLessThanOrEqualTo(3);
    }

    /** In a tile of 200 pixels, the headline fits under a strip of 20, and under one of 40 it joins the name. */
    @ParameterizedTest
    @CsvSource({"LIVE, 20, 20, 50", "SUSPECT, 20, 20, 50", "LIVE, 40, 150, 200", "SUSPECT, 40, 150, 200"})
    void caption_underAStrip_hasItsHeadlineInSightAndOutOfTheMiddle(Caption.Tone tone, int strip, int top, int bottom) {
        int[] one = paint(new Caption("Dock", tone, "Reduced rate", "").coveredTo(strip));
        int[] other = paint(new Caption("Dock", tone, "Covered", "").coveredTo(strip));

        List<Integer> rows = IntStream.range(0, one.length)
                .filter(i -> one[i] != other[i])
                .mapToObj(i -> i / SIZE.width())
                .toList();
        assertThat(rows).anyMatch(y -> y >= top && y < bottom).noneMatch(y -> y >= 50 && y < 150);
    }

    /** The rows from the top. */
    private int[] paint(Caption caption) {
        ByteBuffer pixels = ByteBuffer.allocateDirect(SIZE.width() * SIZE.height() * Integer.BYTES);
        try (Overlay overlay = new Overlay(pool, true);
                Texture screen = pool.lease(TextureFormat.BGRA, SIZE)) {
            Framebuffer onto = screen.framebuffer();
            onto.bind();
            onto.clear(Rect.of(SIZE), GROUND);
            overlay.queue(overlay.draw(caption, Rect.of(SIZE), true, 1), Rect.of(SIZE));
            overlay.paint(onto);
            onto.read(Rect.of(SIZE), MemoryUtil.memAddress(pixels));
        }
        int[] all = new int[SIZE.width() * SIZE.height()];
        pixels.asIntBuffer().get(all);
        return all;
    }

    /** Shapes overlap each other, and reach past their clip and the screen. */
    private byte[] paintAtRandom(boolean onCpu, Random random) {
        ByteBuffer pixels = ByteBuffer.allocateDirect(SIZE.width() * SIZE.height() * Integer.BYTES);
        try (Overlay overlay = new Overlay(pool, onCpu);
                Texture screen = pool.lease(TextureFormat.BGRA, SIZE)) {
            Framebuffer onto = screen.framebuffer();
            onto.bind();
            onto.clear(Rect.of(SIZE), GROUND);
            for (int i = 0; i < 4; i++) {
                Panel panel = Panel.of(
                        new Shape.Box(somewhere(random), 9, random.nextInt()),
                        new Shape.Outline(somewhere(random), 3, random.nextInt()),
                        new Shape.Text(
                                somewhere(random),
                                "Loading bay 7",
                                new TextStyle(i % 2 == 0, 30),
                                Shape.Align.LEFT,
                                random.nextInt()));
                overlay.queue(overlay.draw(panel, SIZE), i == 0 ? Rect.of(SIZE) : somewhere(random));
            }
            overlay.paint(onto);
            onto.read(Rect.of(SIZE), MemoryUtil.memAddress(pixels));
        }
        byte[] bytes = new byte[pixels.capacity()];
        pixels.get(bytes);
        return bytes;
    }

    private static Rect somewhere(Random random) {
        return new Rect(
                random.nextInt(-40, 300), random.nextInt(-20, 150), random.nextInt(200, 700), random.nextInt(40, 150));
    }
}
