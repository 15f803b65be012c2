package dev.camwall.renderer.effect;

import dev.camwall.media.picture.Stamp;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.slice.Band;
import dev.camwall.renderer.slice.Step;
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

    /** The intermediates that a run has out. */
    private final List<Texture> taken = new ArrayList<>();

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
     * The run before must be over.
     *
     * @param source fills a framebuffer, which is bound, with the camera's picture
     */
    public Run begin(Stamp stamp, Consumer<Framebuffer> source, Framebuffer onto, Rect area) {
        // A tile is also drawn again for a new caption, and what moved must then stay marked.
        if (lastStamp != null && !stamp.equals(lastStamp)) {
            history.replaceAll((picture, pair) -> new Pair(/* present= */ pair.earlier, /* earlier= */ pair.present));
            hasEarlier = true;
        }
        lastStamp = stamp;
        return new Run(Objects.requireNonNull(setup), source, onto, area);
    }

    /** One picture's way through the passes. Its last step leaves {@code onto} bound. */
    public final class Run {
        private record Kind(Object pass, Size size) {}

        private final Setup now;
        private final Texture[] pictures;
        private final List<Step> steps = new ArrayList<>();
        private String problem = "";

        private Run(Setup now, Consumer<Framebuffer> source, Framebuffer onto, Rect area) {
            this.now = now;
            List<PassGraph.Step> passes = now.graph.steps();
            pictures = new Texture[passes.size()];
            steps.add(new Step(new Kind("source", now.size), area.height(), band -> {
                Framebuffer first = band.of(output(0, 1).framebuffer());
                first.bind();
                source.accept(first);
            }));
            for (int i = 0; i < passes.size(); i++) {
                int number = i;
                PassGraph.Step pass = passes.get(number);
                if (now.graph.isNeeded(number)) {
                    double scale = number == passes.size() - 1 ? 1 : pass.pass().scale();
                    int rows = (int) Math.ceil(area.height() * scale);
                    steps.add(new Step(new Kind(pass, now.size), rows, band -> draw(number, band, onto, area)));
                }
            }
        }

        public List<Step> steps() {
            return steps;
        }

        /** After the steps. Why a pass is not as its file says, or nothing. */
        public String problem() {
            return problem;
        }

        private void draw(int number, Band band, Framebuffer onto, Rect area) {
            PassGraph.Step step = now.graph.steps().get(number);
            List<Texture> inputs = new ArrayList<>();
            for (PassGraph.Read read : step.reads()) {
                inputs.add(
                        read.earlier() && hasEarlier
                                ? Objects.requireNonNull(history.get(read.picture())).earlier
                                : pictures[read.picture()]);
            }
            String fault = number == pictures.length - 1
                    ? runner.draw(step, inputs, band.of(onto), area)
                    : runner.fill(step, inputs, output(number + 1, step.pass().scale()), band);
            problem = problem.isEmpty() ? fault : problem;
            for (int picture = 0; band.isLast() && picture <= number; picture++) {
                if (now.graph.endsAt(picture, number)) {
                    taken.remove(pictures[picture]);
                    now.intermediates.putBack(pictures[picture]);
                }
            }
        }

        /** The texture is taken while the pass's inputs are still out, so it is none of them. */
        private Texture output(int picture, double scale) {
            if (pictures[picture] == null && now.graph.isKept(picture)) {
                pictures[picture] = history.computeIfAbsent(
                                picture, any -> new Pair(now.intermediates.take(scale), now.intermediates.take(scale)))
                        .present;
            } else if (pictures[picture] == null) {
                pictures[picture] = now.intermediates.take(scale);
                taken.add(pictures[picture]);
            }
            return pictures[picture];
        }
    }

    /** Gives up its textures, also in the middle of a run. It can be prepared again. */
    @Override
    public void close() {
        Setup old = setup;
        if (old != null) {
            history.values().forEach(pair -> {
                pair.present.close();
                pair.earlier.close();
            });
            history.clear();
            taken.forEach(old.intermediates::putBack);
            taken.clear();
            runner.leave(old.intermediates);
            setup = null;
            lastStamp = null;
            hasEarlier = false;
        }
    }
}
