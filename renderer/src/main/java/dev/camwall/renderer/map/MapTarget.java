package dev.camwall.renderer.map;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Keeps a map tile's GL objects from scene to scene of one screen. They go when a scene lacks it. Any thread. */
public final class MapTarget {
    private final Consumer<PickOrder> orders;
    private final Runnable wake;

    /** @param orders completes each, sooner or later */
    public MapTarget(Consumer<PickOrder> orders, Runnable wake) {
        this.orders = orders;
        this.wake = wake;
    }

    /**
     * What the newest scene shows at a pixel of the screen. It is {@link Pick#NOTHING} if the tile is not to be seen,
     * for whatever reason. The future may complete on the render thread, so what depends on it must not block.
     */
    public CompletableFuture<Pick> pick(int x, int y) {
        PickOrder order = new PickOrder(this, x, y, new CompletableFuture<>());
        orders.accept(order);
        return order.result();
    }

    /** Has the render thread look at the tile again. */
    public void wake() {
        wake.run();
    }
}
