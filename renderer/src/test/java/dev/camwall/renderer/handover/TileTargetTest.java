package dev.camwall.renderer.handover;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.presentation.Mask;
import dev.camwall.media.presentation.Point;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.scene.Treatment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TileTargetTest implements TileListener {
    private static final Picture FULL_HD = new Picture(1920, 1080, 1, new ColorSpace(ColorSpace.Matrix.BT709, false));
    private static final FrameRequest SMALL =
            Treatment.NONE.request(new Size(320, 180), Projection.PLAIN, RenderPath.SHADER, false);

    private final List<String> events = new ArrayList<>();
    private final TileTarget target = new TileTarget(new BufferPool(), this, () -> events.add("wake"));

    @Override
    public void onPresented(Stamp stamp, long nowNanos) {
        events.add("presented " + stamp.serial());
    }

    @Override
    public void onSuperseded() {
        events.add("superseded");
    }

    @Override
    public void onPictureWanted() {
        events.add("wanted");
    }

    @Test
    void commit_whileAFrameWaits_replacesItAndReusesItsBuffer() {
        target.ask(SMALL);
        Frame first = target.acquire(FULL_HD, new Stamp(1, 0, 0));
        target.commit(first);
        target.commit(target.acquire(FULL_HD, new Stamp(2, 0, 0)));
        assertThat(target.acquire(FULL_HD, new Stamp(3, 0, 0)).pixels()).isSameAs(first.pixels());
        assertThat(target.take().stamp().serial()).isEqualTo(2);
        assertThat(target.take()).isNull();
        assertThat(events).containsExactly("wanted", "wake", "superseded");
    }

    @Test
    void declines_whileBackstage_forgetsTheOlderFrameAndAsksWhenTheTileAppears() {
        target.ask(SMALL);
        target.setBackstage(true);
        target.commit(target.acquire(FULL_HD, new Stamp(1, 0, 0)));
        events.clear();

        assertThat(target.declines()).isTrue();
        assertThat(target.hasFrame()).isFalse();
        target.setBackstage(true);
        assertThat(events).isEmpty();

        target.setBackstage(false);
        target.setBackstage(false);
        assertThat(target.declines()).isFalse();
        assertThat(events).containsExactly("wanted");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void acquire_forAMaskedTileOrAPhoto_neverGivesMemoryThatTheXServerReads() {
        Size size = new Size(300, 90);
        Mask corner = new Mask(List.of(new Point(0, 0), new Point(1, 0), new Point(0, 1)), false);
        FrameRequest plain = Treatment.NONE.request(size, Projection.PLAIN, RenderPath.SOFTWARE, false);
        FrameRequest masked =
                Treatment.NONE.withMore(List.of(corner)).request(size, Projection.PLAIN, RenderPath.SOFTWARE, false);
        try (BufferPool buffers = new BufferPool()) {
            buffers.share(true);
            TileTarget tile = new TileTarget(buffers, this, () -> {});
            Predicate<FrameRequest> isShared = request -> {
                tile.ask(request);
                try (Frame frame = tile.acquire(FULL_HD, new Stamp(1, 0, 0))) {
                    return buffers.memoryOf(frame.pixels()) != null;
                }
            };

            assertThat(isShared.test(plain.trimmable())).isTrue();
            assertThat(isShared.test(masked.trimmable())).isFalse();
            assertThat(isShared.test(plain)).isFalse();
            assertThat(isShared.test(plain.trimmable())).isTrue();
        }
    }

    @Test
    void presented_theSamePictureAgain_isNotNews() {
        target.presented(new Stamp(1, 0, 0), 0);
        target.presented(new Stamp(1, 0, 0), 0);
        assertThat(events).containsExactly("presented 1");
    }

    @Test
    void commit_afterTheTileLeftTheScreen_keepsNothing() {
        target.ask(SMALL);
        Frame filling = target.acquire(FULL_HD, new Stamp(1, 0, 0));
        target.ask(null);
        target.commit(filling);
        assertThat(target.take()).isNull();
        assertThat(target.acquire(FULL_HD, new Stamp(2, 0, 0))).isNull();
    }

    @ParameterizedTest
    @CsvSource({"SHADER, 1280, 720, 1920", "SHADER, 640, 480, 640", "SOFTWARE, 1280, 720, 1280"})
    void acquire_forATile_shrinksOnlyWhereThatIsCheaper(RenderPath path, int width, int height, int expectedWidth) {
        target.ask(Treatment.NONE.request(new Size(width, height), Projection.PLAIN, path, false));
        try (Frame frame = target.acquire(FULL_HD, new Stamp(1, 0, 0))) {
            assertThat(frame.pixels().width()).isEqualTo(expectedWidth);
            assertThat(frame.pixels().height()).isEqualTo(expectedWidth * 9 / 16);
        }
    }
}
