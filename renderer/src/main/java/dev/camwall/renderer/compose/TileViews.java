package dev.camwall.renderer.compose;

import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.handover.TileTarget;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.slice.SceneLag;
import dev.camwall.renderer.slice.Slicer;
import dev.camwall.renderer.upload.Uploader;
import dev.camwall.renderer.video.VideoPainter;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The views of a scene's tiles. It keeps a {@link SharedPicture} for each target, for as long as scenes have it. Render
 * thread only.
 */
public final class TileViews implements AutoCloseable {
    private final TexturePool pool;
    private final VideoPainter video;
    private final DirectTiles direct;
    private final Slicer slicer;
    private final Supplier<SlicedPicture> newSliced;
    private final List<SharedPicture> all = new ArrayList<>();
    private final List<TileView> drawn = new ArrayList<>();

    TileViews(TexturePool pool, VideoPainter video, DirectTiles direct, Slicer slicer) {
        this.slicer = slicer;
        newSliced = () -> new SlicedPicture(video, pool, slicer.newJob());
        this.direct = direct;
        this.pool = pool;
        this.video = video;
    }

    void update(List<Tile> wanted) {
        List<Tile> tiles =
                wanted.stream().filter(tile -> !tile.bounds().isEmpty()).toList();
        IdentityHashMap<TileTarget, SharedPicture> leaving = new IdentityHashMap<>();
        all.forEach(picture -> leaving.put(picture.target(), picture));
        all.clear();
        IdentityHashMap<TileTarget, Iterator<TileView>> views = new IdentityHashMap<>();
        tiles.stream()
                .collect(Collectors.groupingBy(Tile::target, LinkedHashMap::new, Collectors.toList()))
                .forEach((target, own) -> {
                    SharedPicture kept = leaving.remove(target);
                    SharedPicture picture = kept == null ? new SharedPicture(target, pool) : kept;
                    all.add(picture);
                    views.put(target, picture.arrange(own, video::newChain).iterator());
                });
        leaving.values().forEach(SharedPicture::close);
        drawn.clear();
        tiles.stream()
                .map(tile -> Objects.requireNonNull(views.get(tile.target())).next())
                .filter(TileView::isDrawn)
                .forEachOrdered(drawn::add);
    }

    /** Of the tiles that have any room and are not backstage, in the scene's order. */
    List<TileView> drawn() {
        return drawn;
    }

    boolean anyDirty() {
        for (int i = 0; i < drawn.size(); i++) {
            if (drawn.get(i).isDirty()) {
                return true;
            }
        }
        return false;
    }

    /** The first that a tile has, or nothing. */
    String problem() {
        String problem = "";
        for (int i = 0; i < drawn.size() && problem.isEmpty(); i++) {
            problem = drawn.get(i).problem();
        }
        return problem;
    }

    /** Within a wall frame, and not in slices. */
    public boolean anyEnhancedOrDewarped() {
        return !slicer.isOn()
                && drawn.stream()
                        .map(TileView::tile)
                        .anyMatch(tile ->
                                !tile.treatment().isPlain() || tile.projection().isDewarped());
    }

    /** Tells each target what its tiles need. */
    public void ask(RenderPath path, boolean takesGpuFrames) {
        all.forEach(picture -> picture.ask(path, takesGpuFrames));
    }

    public void takeFrames(Uploader uploader) {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).takeFrame(uploader, direct);
        }
    }

    /** Starts on the new frames and new scenes that are drawn in slices. */
    void followSlices() {
        for (int i = 0; slicer.isOn() && i < drawn.size(); i++) {
            drawn.get(i).followSlices(video, newSliced);
        }
    }

    Stream<SceneLag> lags() {
        return drawn.stream().map(TileView::sliced).filter(Objects::nonNull).map(SlicedPicture::lag);
    }

    @Override
    public void close() {
        all.forEach(SharedPicture::close);
    }
}
