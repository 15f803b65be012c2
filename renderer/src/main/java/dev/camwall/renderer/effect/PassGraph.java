package dev.camwall.renderer.effect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works out from what each pass reads which ones must run, in what order, and when each picture is no longer needed.
 * Pictures are numbered: 0 is the camera's, and each step's output is one more than the step's own number.
 */
public final class PassGraph {
    /** A picture of this frame, or the same one of the frame before. */
    record Read(int picture, boolean earlier) {}

    record Step(String name, Pass pass, TunedEffect tuned, List<Read> reads) {}

    private static final Pass COPY = new Pass(Pass.RESULT, Pass.Shader.builtIn("copy"), Pass.INPUT);

    private final List<Step> steps = new ArrayList<>();
    private final int[] lastReader;
    private final BitSet kept = new BitSet();

    /** It ends at the pass of this name, if there is one. There is at least one effect. */
    public PassGraph(List<TunedEffect> effects, @Nullable String inspected) {
        Map<String, Integer> counts = new HashMap<>();
        int result = 0;
        for (TunedEffect tuned : Effects.completed(effects)) {
            int count = counts.merge(tuned.effect().title(), 1, Integer::sum);
            Map<String, Read> known = new HashMap<>(Map.of(
                    Pass.INPUT,
                    new Read(result, false),
                    Pass.PREVIOUS,
                    new Read(result, true),
                    Pass.ORIGINAL,
                    new Read(0, false)));
            result = add(
                            tuned,
                            tuned.effect().title() + (count > 1 ? " " + count : ""),
                            Pass.RESULT,
                            known,
                            new HashSet<>())
                    .picture;
        }
        int seen = inspected == null ? -1 : names().indexOf(inspected);
        if (seen >= 0) {
            steps.add(new Step("", COPY, steps.get(seen).tuned, List.of(new Read(seen + 1, false))));
        }
        lastReader = new int[steps.size() + 1];
        Arrays.fill(lastReader, -1);
        for (int step = steps.size() - 1; step >= 0; step--) {
            for (Read read : isNeeded(step) ? steps.get(step).reads : List.<Read>of()) {
                lastReader[read.picture] = Math.max(lastReader[read.picture], step);
                kept.set(read.picture, kept.get(read.picture) || read.earlier);
            }
        }
    }

    /** Adds the pass that makes this output, after those that it reads. */
    private Read add(TunedEffect tuned, String title, String output, Map<String, Read> known, Set<String> begun) {
        Read made = known.get(output);
        if (made != null) {
            return made;
        }
        if (!begun.add(output)) {
            throw new IllegalArgumentException(title + ": " + output + " reads what it writes");
        }
        Pass pass = tuned.effect().passes().stream()
                .filter(each -> each.output().equals(output))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(title + ": no pass makes " + output));
        List<Read> reads = new ArrayList<>();
        for (String input : pass.inputs()) {
            reads.add(add(tuned, title, input, known, begun));
        }
        steps.add(new Step(output.equals(Pass.RESULT) ? title : title + ": " + output, pass, tuned, reads));
        made = new Read(steps.size(), false);
        known.put(output, made);
        return made;
    }

    /** Of the passes, in order. */
    public List<String> names() {
        return steps.stream().map(Step::name).toList();
    }

    /** The last one draws the tile. */
    List<Step> steps() {
        return steps;
    }

    boolean isNeeded(int step) {
        return step == steps.size() - 1 || lastReader[step + 1] >= 0;
    }

    /** Whether the picture's texture is free once this step has run. */
    boolean endsAt(int picture, int step) {
        return lastReader[picture] == step && !isKept(picture);
    }

    /** Whether the next frame reads the picture. */
    boolean isKept(int picture) {
        return kept.get(picture);
    }
}
