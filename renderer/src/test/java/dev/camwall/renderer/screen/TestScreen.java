package dev.camwall.renderer.screen;

import static org.awaitility.Awaitility.await;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Pixels;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.picture.Still;
import dev.camwall.renderer.geometry.Cell;
import dev.camwall.renderer.geometry.Grid;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.GlException;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.handover.TileListener;
import dev.camwall.renderer.handover.TileTarget;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Panel;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.scene.Treatment;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.lwjgl.system.MemoryUtil;

/** A real screen, with the test in the place of the feeds. It is headless, or a window under {@code -Dtest.window=true}. */
final class TestScreen implements ScreenListener, AutoCloseable {
    static final ColorSpace FULL_601 = new ColorSpace(ColorSpace.Matrix.BT601, true);

    final AtomicInteger tilesDrawn = new AtomicInteger();
    final List<String> interopFailures = new CopyOnWriteArrayList<>();
    final List<String> rebuilds = new CopyOnWriteArrayList<>();
    final Screen screen;
    final Screens screens;
    List<Panel> panels = List.of();
    String alert = "";
    int pulse;
    boolean showsRepaints;
    volatile Runnable onRenderThread = () -> {};

    TestScreen(RenderPath path, int width, int height) {
        this(path, width, height, NanoClock.SYSTEM);
    }

    TestScreen(RenderPath path, int width, int height, NanoClock clock) {
        screens = new Screens(!Boolean.getBoolean("test.window"), clock);
        screen = screens.open(new ScreenOptions(null, false, new Size(width, height), path), this);
        screen.running().renew(inAnHour());
    }

    static long inAnHour() {
        return System.nanoTime() + TimeUnit.HOURS.toNanos(1);
    }

    /** One tile's end of the hand-over. */
    final class Source implements TileListener {
        final TileTarget target = screen.newTarget(this);
        final AtomicInteger presented = new AtomicInteger();
        final AtomicInteger wanted = new AtomicInteger();
        Caption caption = Caption.live("Door", "");
        Projection projection = Projection.PLAIN;
        Treatment treatment = Treatment.NONE;
        private long serial;

        Source() {
            target.live().renew(inAnHour());
        }

        /** A grey picture whose levels come from x and y in thousandths of its size. */
        void sendGrey(int width, int height, IntBinaryOperator level) {
            Frame frame = target.acquire(new Picture(width, height, 1, FULL_601), nextStamp());
            Pixels pixels = frame.pixels();
            for (int y = 0; y < pixels.height(); y++) {
                for (int x = 0; x < pixels.width(); x++) {
                    int grey = level.applyAsInt(x * 1000 / pixels.width(), y * 1000 / pixels.height());
                    if (pixels.format() == PixelFormat.RGB32) {
                        MemoryUtil.memPutInt(row(pixels, 0, y) + 4L * x, 0xFF000000 | grey * 0x010101);
                    } else {
                        MemoryUtil.memPutByte(row(pixels, 0, y) + x, (byte) grey);
                        MemoryUtil.memPutShort(row(pixels, 1, y / 2) + x / 2 * 2L, (short) 0x8080);
                    }
                }
            }
            send(frame);
        }

        void send(Frame frame) {
            int before = presented.get();
            target.commit(frame);
            await().pollInterval(Duration.ofMillis(2)).until(() -> presented.get() > before);
        }

        boolean takesCudaFrames() {
            return target.takesAsItIs(new Picture(2, 2, 1, FULL_601), Pixels.Memory.CUDA);
        }

        Stamp nextStamp() {
            return new Stamp(++serial, 0, 0);
        }

        @Override
        public void onPresented(Stamp stamp, long nowNanos) {
            presented.incrementAndGet();
        }

        @Override
        public void onSuperseded() {}

        @Override
        public void onPictureWanted() {
            wanted.incrementAndGet();
        }
    }

    /** Pixels as 0xRRGGBB. */
    record Shot(int width, List<Integer> pixels) {
        int at(int x, int y) {
            return pixels.get(y * width + x);
        }

        int green(int x, int y) {
            return at(x, y) >> 8 & 255;
        }

        IntStream greens(Rect area) {
            return IntStream.range(0, area.width() * area.height())
                    .map(i -> green(area.x() + i % area.width(), area.y() + i / area.width()));
        }
    }

    static long row(Pixels pixels, int plane, int y) {
        return pixels.planes().get(plane).address()
                + (long) y * pixels.planes().get(plane).strideBytes();
    }

    List<Source> showNew(int count) {
        List<Source> sources =
                IntStream.range(0, count).mapToObj(i -> new Source()).toList();
        show(sources);
        return sources;
    }

    /** Returns once the scene is on the screen. */
    Shot show(List<Source> sources) {
        post(sources);
        return shoot();
    }

    void post(List<Source> sources) {
        int columns = (int) Math.ceil(Math.sqrt(sources.size()));
        Grid grid = new Grid(columns, (sources.size() + columns - 1) / Math.max(1, columns));
        Size size = screen.viewport().size();
        List<Tile> tiles = new ArrayList<>();
        for (Source source : sources) {
            Rect bounds = grid.bounds(new Cell(tiles.size() % columns, tiles.size() / columns, 1, 1), size);
            tiles.add(new Tile(
                    source.target, Tile.Layer.WALL, bounds, source.projection, source.treatment, source.caption));
        }
        screen.show(new Scene(size, tiles, panels, alert, pulse, showsRepaints));
    }

    Shot shoot() {
        try (Still still = screen.snapshot().orTimeout(20, TimeUnit.SECONDS).join()) {
            List<Integer> pixels = new ArrayList<>();
            for (int at = 0; at < still.rgb().limit(); at += 3) {
                pixels.add((still.rgb().get(at) & 255) << 16
                        | (still.rgb().get(at + 1) & 255) << 8
                        | (still.rgb().get(at + 2) & 255));
            }
            return new Shot(still.width(), pixels);
        }
    }

    @Override
    public void onPresent(int tiles, long uploadNanos, long drawNanos, long presentNanos) {
        tilesDrawn.addAndGet(tiles);
        onRenderThread.run();
    }

    @Override
    public void onRebuilt(GlException why) {
        rebuilds.add(why.getMessage());
    }

    @Override
    public void onInteropFailed(String why) {
        interopFailures.add(why);
    }

    @Override
    public void close() {
        screens.close();
    }
}
