package dev.camwall.renderer.map;

import java.util.concurrent.CompletableFuture;

/** A question for the render thread: what does this target show at that pixel of the screen? */
public record PickOrder(MapTarget target, int x, int y, CompletableFuture<Pick> result) {}
