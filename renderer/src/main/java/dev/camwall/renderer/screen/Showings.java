package dev.camwall.renderer.screen;

import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.handover.TileTarget;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.upload.Uploader;
import dev.camwall.renderer.video.VideoPainter;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Keeps a {@link Showing} for each target of a scene, for as long as scenes have it. Render thread only. */
final class Showings implements AutoCloseable {
    private final TexturePool pool;
    private final VideoPainter video;
    private final List<Showing> all = new ArrayList<>();

    Showings(TexturePool pool, VideoPainter video) {
        this.pool = pool;
        this.video = video;
    }

    /** Returns a view for each tile that has any room, in their order. */
    List<TileView> arrange(List<Tile> wanted) {
        List<Tile> tiles =
                wanted.stream().filter(tile -> !tile.bounds().isEmpty()).toList();
        IdentityHashMap<TileTarget, Showing> leaving = new IdentityHashMap<>();
        all.forEach(showing -> leaving.put(showing.target(), showing));
        all.clear();
        IdentityHashMap<TileTarget, Iterator<TileView>> views = new IdentityHashMap<>();
        tiles.stream()
                .collect(Collectors.groupingBy(Tile::target, LinkedHashMap::new, Collectors.toList()))
                .forEach((target, own) -> {
                    Showing kept = leaving.remove(target);
                    Showing showing = kept == null ? new Showing(target, pool) : kept;
                    all.add(showing);
                    views.put(target, showing.arrange(own, video::newChain).iterator());
                });
        leaving.values().forEach(Showing::close);
        return tiles.stream()
                .map(tile -> Objects.requireNonNull(views.get(tile.target())).next())
                .toList();
    }

    void ask(RenderPath path, boolean takesCudaFrames) {
        all.forEach(showing -> showing.ask(path, takesCudaFrames));
    }

    void takeFrames(Uploader uploader) {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).takeFrame(uploader);
        }
    }

    @Override
    public void close() {
        all.forEach(Showing::close);
    }
}
