package dev.camwall.renderer.effect;

import dev.camwall.media.picture.Stamp;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.pool.Texture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs one tile's passes, and keeps what they need of the frame before. Render thread only. */
public final class EffectChain implements AutoCloseable {
    /** One picture, of this frame and of the last. */
    private record Pair(Texture present, Texture earlier) {}

    private record Setup(Object take, Size size, PassGraph graph, Intermediates intermediates) {}

    private final PassRunner runner;
    private final Map<Integer, Pair> history = new HashMap<>();
    private @Nullable Setup setup;
    private @Nullable Stamp lastStamp;
    private boolean hasEarlier;

    public EffectChain(PassRunner runner) {
        this.runner = runner;
    }

    /** If the take or the size is not the last one, the graph is made anew, and the frame before is forgotten. */
    public void prepare(Object take, Size size, Supplier<PassGraph> graph) {
        Setup old = setup;
        if (old == null || !old.size.equals(size) || !old.take.equals(take)) {
            Intermediates intermediates = runner.join(size);
            close();
            setup = new Setup(take, size, graph.get(), intermediates);
        }
    }

    /**
     * Leaves {@code onto} bound. Returns why a pass is not as its file says, or nothing.
     *
     * @param source fills a framebuffer, which is bound, with the camera's picture
     */
    public String run(Stamp stamp, Consumer<Framebuffer> source, Framebuffer onto, Rect area) {
        Setup now = Objects.requireNonNull(setup);
        // A tile is also drawn again for a new caption, and what moved must then stay marked.
        if (lastStamp != null && !stamp.equals(lastStamp)) {
            history.replaceAll((picture, pair) -> new Pair(/* present= */ pair.earlier, /* earlier= */ pair.present));
            hasEarlier = true;
        }
        lastStamp = stamp;

        List<PassGraph.Step> steps = now.graph.steps();
        Texture[] pictures = new Texture[steps.size()];
        Framebuffer first = begin(now, pictures, 0, 1).framebuffer();
        first.bind();
        source.accept(first);
        String problem = "";
        for (int number = 0; number < steps.size(); number++) {
            PassGraph.Step step = steps.get(number);
            if (!now.graph.isNeeded(number)) {
                continue;
            }
            List<Texture> inputs = new ArrayList<>();
            for (PassGraph.Read read : step.reads()) {
                inputs.add(
                        read.earlier() && hasEarlier
                                ? Objects.requireNonNull(history.get(read.picture())).earlier
                                : pictures[read.picture()]);
            }
            String fault = number == steps.size() - 1
                    ? runner.draw(step, inputs, onto, area)
                    : runner.fill(
                            step,
                            inputs,
                            begin(now, pictures, number + 1, step.pass().scale()));
            problem = problem.isEmpty() ? fault : problem;
            for (int picture = 0; picture <= number; picture++) {
                if (now.graph.endsAt(picture, number)) {
                    now.intermediates.putBack(pictures[picture]);
                }
            }
        }
        return problem;
    }

    /** The texture is taken while the pass's inputs are still out, so it is none of them. */
    private Texture begin(Setup now, Texture[] pictures, int picture, double scale) {
        pictures[picture] = now.graph.isKept(picture)
                ? history.computeIfAbsent(
                                picture, any -> new Pair(now.intermediates.take(scale), now.intermediates.take(scale)))
                        .present
                : now.intermediates.take(scale);
        return pictures[picture];
    }

    /** Gives up its textures. It can be prepared again. */
    @Override
    public void close() {
        Setup old = setup;
        if (old != null) {
            history.values().forEach(pair -> {
                pair.present.close();
                pair.earlier.close();
            });
            history.clear();
            runner.leave(old.intermediates);
            setup = null;
            lastStamp = null;
            hasEarlier = false;
        }
    }
}
