package dev.camwall.renderer.compose;

import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.Stamp;
import dev.camwall.renderer.effect.EffectChain;
import dev.camwall.renderer.handover.FrameRequest;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.handover.TileTarget;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.upload.TilePicture;
import dev.camwall.renderer.upload.Uploader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One target's picture, and the views of all tiles that show it. It owns both. Render thread only. */
final class SharedPicture implements AutoCloseable {
    /** How a tile finds the view that it had, best first. With another's view it would be drawn for nothing. */
    private static final List<BiPredicate<Tile, Tile>> LIKENESSES = List.of(
            (was, is) -> was.layer() == is.layer() && was.bounds().equals(is.bounds()),
            (was, is) -> was.projection().equals(is.projection()),
            (was, is) -> true);

    private final TileTarget target;
    private final TilePicture picture;
    private List<TileView> views = List.of();
    private @Nullable FrameRequest request;
    private boolean drawn;

    SharedPicture(TileTarget target, TexturePool pool) {
        this.target = target;
        picture = new TilePicture(pool);
    }

    TileTarget target() {
        return target;
    }

    /** Returns a view for each tile. */
    List<TileView> arrange(List<Tile> tiles, Supplier<EffectChain> chains) {
        List<TileView> spare = new ArrayList<>(views);
        TileView[] found = new TileView[tiles.size()];
        for (BiPredicate<Tile, Tile> alike : LIKENESSES) {
            for (int i = 0; i < found.length; i++) {
                for (int old = 0; found[i] == null && old < spare.size(); old++) {
                    if (alike.test(spare.get(old).tile(), tiles.get(i))) {
                        found[i] = spare.remove(old);
                    }
                }
            }
        }
        spare.forEach(TileView::close);
        for (int i = 0; i < found.length; i++) {
            if (found[i] == null) {
                found[i] = new TileView(tiles.get(i), picture, chains.get());
            }
            found[i].update(tiles.get(i));
        }
        views = List.of(found);
        drawn = views.stream().anyMatch(TileView::isDrawn);
        return views;
    }

    void ask(RenderPath path, boolean takesGpuFrames) {
        request = FrameRequest.forAll(views.stream()
                .map(view -> view.request(path, takesGpuFrames, views.size() > 1))
                .toList());
        target.ask(request);
        if (target.setBackstage(views.stream().allMatch(view -> view.tile().layer() == Tile.Layer.BACKSTAGE))) {
            // Until a slow decoder has delivered, it would be drawn as live.
            picture.clear();
        }
    }

    /** While all its tiles are backstage, or one is still drawing the last frame, the next waits in the target. */
    void takeFrame(Uploader uploader, DirectTiles direct) {
        Frame frame = drawn && !isHeld() ? target.take() : null;
        if (frame == null) {
            return;
        }
        Stamp stamp = frame.stamp();
        if (!uploader.upload(frame, picture, keepOf(frame, direct))) {
            target.askAgain();
            return;
        }
        for (int i = 0; i < views.size(); i++) {
            views.get(i).onFrame(stamp);
        }
    }

    private boolean isHeld() {
        for (int i = 0; i < views.size(); i++) {
            SlicedPicture sliced = views.get(i).sliced();
            if (sliced != null && sliced.holdsFrame()) {
                return true;
            }
        }
        return false;
    }

    private TilePicture.Keep keepOf(Frame frame, DirectTiles direct) {
        if (request == null) {
            return TilePicture.Keep.NO;
        }
        if (request.warpsOnCpu(frame.picture())) {
            return TilePicture.Keep.TO_WARP;
        }
        // The CPU fills in a mask for less than it takes to wake the driver's rasteriser.
        boolean copied = request.isCopied() && (request.masked() || direct.canShow(frame.pixels()));
        return copied ? TilePicture.Keep.TO_COPY : TilePicture.Keep.NO;
    }

    @Override
    public void close() {
        target.ask(null);
        picture.clear();
        views.forEach(TileView::close);
    }
}
