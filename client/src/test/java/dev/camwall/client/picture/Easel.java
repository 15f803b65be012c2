package dev.camwall.client.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.codec.VideoDecoder;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.decoder.frame.FrameConverter;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.ColorOverride;
import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.FrameTarget;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Pixels;
import dev.camwall.media.picture.RawLayout;
import dev.camwall.media.picture.Region;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.picture.Still;
import dev.camwall.media.presentation.Fit;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import dev.camwall.renderer.effect.TunedEffect;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.geometry.Zoom;
import dev.camwall.renderer.gl.GlException;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.handover.TileListener;
import dev.camwall.renderer.handover.TileTarget;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.screen.Photo;
import dev.camwall.renderer.screen.Screen;
import dev.camwall.renderer.screen.ScreenListener;
import dev.camwall.renderer.screen.ScreenOptions;
import dev.camwall.renderer.screen.Screens;
import java.time.Duration;
import java.util.AbstractList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.lwjgl.system.MemoryUtil;

/** Takes sheets the way of a camera's frames, through the real hand-over to a real screen, and reads the tile back. */
final class Easel implements TileListener, ScreenListener, AutoCloseable {
    static final Projection STRETCHED = new Projection(0, Region.WHOLE, 0, false, Fit.STRETCH, Zoom.NONE);
    private static final Size USUAL_ROOM = new Size(264, 224);
    private static final int INSET = 8;

    final Screens screens = new Screens(true, NanoClock.SYSTEM);
    final Screen screen;
    final AtomicInteger gpuTimes = new AtomicInteger();
    private final Decoders decoders = Decoders.software();
    private final Size size;
    private final TileTarget target;
    private final FrameConverter delivery;
    private Rect bounds = new Rect(0, 0, 0, 0);
    private long serial;

    Easel(RenderPath path) {
        this(path, USUAL_ROOM);
    }

    /** With room for a tile of this size. */
    Easel(RenderPath path, Size room) {
        size = new Size(room.width() + 2 * INSET, room.height() + 2 * INSET);
        screen = screens.open(new ScreenOptions(null, false, size, path), this);
        target = screen.newTarget(this);
        delivery = new FrameConverter(target);
    }

    static Treatment with(ColorOverride color) {
        return new Treatment(color, List.of(), List.of(), null);
    }

    static Treatment with(TunedEffect... effects) {
        return new Treatment(ColorOverride.NONE, List.of(), List.of(effects), null);
    }

    /** An inset has no caption, so all that shows is the picture. */
    Easel set(int width, int height, Projection projection, Treatment treatment) {
        bounds = new Rect(INSET, INSET, width, height);
        screen.running().renew(System.nanoTime() + TimeUnit.HOURS.toNanos(1));
        screen.show(new Scene(
                size,
                List.of(new Tile(target, Tile.Layer.INSET, bounds, projection, treatment, Caption.live("", ""))),
                List.of(),
                "",
                0,
                false));
        read();
        return this;
    }

    Easel set(int width, int height, Treatment treatment) {
        return set(width, height, STRETCHED, treatment);
    }

    Raster show(Sheet sheet) {
        deliver(sheet, delivery);
        return read();
    }

    /** As a software decoder's frame would come, which the worker copies even for the shader. */
    Raster showCopied(Sheet sheet) {
        try (FrameConverter copying = new FrameConverter(new FrameTarget() {
            @Override
            public boolean takesAsItIs(Picture picture, Pixels.Memory memory) {
                return false;
            }

            @Override
            public Frame acquire(Picture picture, Stamp stamp) {
                return target.acquire(picture, stamp);
            }

            @Override
            public void commit(Frame frame) {
                target.commit(frame);
            }
        })) {
            deliver(sheet, copying);
        }
        return read();
    }

    /** As a hardware decoder would hand it over, with tags of its own. */
    Raster show(Sheet sheet, ColorSpace color) {
        RawLayout layout = sheet.layout();
        target.commit(new Frame(
                new Picture(layout.width(), layout.height(), 1, color),
                new Stamp(++serial, 0, 0),
                layout.pixelsAt(MemoryUtil.memAddress(sheet.bytes())),
                sheet::bytes));
        return read();
    }

    Raster show(DecodedFrame frame) {
        delivery.deliver(frame);
        return read();
    }

    Raster photograph(Sheet sheet, Projection projection, Treatment treatment) {
        return photograph(to -> deliver(sheet, to), projection, treatment);
    }

    Raster photograph(Consumer<FrameConverter> deliver, Projection projection, Treatment treatment) {
        TileTarget own = screen.newTarget(this);
        CompletableFuture<Photo> order = screen.photograph(own, projection, treatment);
        try (FrameConverter toPhoto = new FrameConverter(own)) {
            await().pollInterval(Duration.ofMillis(5)).pollInSameThread().until(() -> {
                deliver.accept(toPhoto);
                return order.isDone();
            });
        }
        try (Still still = order.join().still()) {
            return part(still, new Rect(0, 0, still.width(), still.height()));
        }
    }

    private void deliver(Sheet sheet, FrameConverter to) {
        Track track = new Track(Codec.RAW, 90_000, sheet.layout(), null);
        try (AccessUnit unit = new AccessUnit(track, AccessUnit.Role.KEY, 0, 0, false, sheet.bytes(), () -> {});
                VideoDecoder decoder = decoders.open(Codec.RAW)) {
            decoder.decode(unit, new Stamp(++serial, 0, 0), frame -> {
                try (frame) {
                    to.deliver(frame);
                }
            });
        }
    }

    /** A snapshot is taken after whatever was posted before it has been drawn. */
    Raster read() {
        try (Still still = screen.snapshot().orTimeout(30, TimeUnit.SECONDS).join()) {
            assertThat(part(still, new Rect(INSET - 1, INSET - 1, bounds.width() + 2, 1))
                            .pixels())
                    .as("beside the tile")
                    .containsOnly(Rgb.of(Theme.BACKGROUND));
            return part(still, bounds);
        }
    }

    /** Colours are made as they are asked for, since a test looks at few of a large tile's. */
    private static Raster part(Still still, Rect area) {
        int stride = still.width() * Still.PIXEL_BYTES;
        byte[] rgb = new byte[area.height() * stride];
        still.rgb().get(area.y() * stride, rgb);
        return new Raster(area.width(), area.height(), new AbstractList<>() {
            @Override
            public Rgb get(int index) {
                int at = index / area.width() * stride + (area.x() + index % area.width()) * Still.PIXEL_BYTES;
                return Rgb.of((rgb[at] & 255) << 16 | (rgb[at + 1] & 255) << 8 | (rgb[at + 2] & 255));
            }

            @Override
            public int size() {
                return area.width() * area.height();
            }
        });
    }

    @Override
    public void onPresented(Stamp stamp, long nowNanos) {}

    @Override
    public void onSuperseded() {}

    @Override
    public void onPictureWanted() {}

    @Override
    public void onPresent(int tiles, long uploadNanos, long drawNanos, long presentNanos) {}

    @Override
    public void onGpuTime(long nanos) {
        gpuTimes.incrementAndGet();
    }

    @Override
    public void onInteropFailed(String why) {}

    @Override
    public void onRebuilt(GlException why) {}

    @Override
    public void close() {
        screens.close();
        delivery.close();
        decoders.close();
    }
}
