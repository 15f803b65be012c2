package dev.camwall.benchmark.activity;

import dev.camwall.benchmark.scene.Answer;
import dev.camwall.benchmark.scene.Answer.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Marks activity where FFmpeg's scene score passes a threshold. Like the wall, it holds a mark and knows of steering. */
public final class SceneScoreBaseline {
    private static final double HOLD_SECONDS = 2;

    /** The encoder's rate control settles in this time, and so does a steered camera. */
    private static final double SETTLE_SECONDS = 2;

    private static final Set<Kind> KNOWN = Set.of(Kind.STEERED, Kind.STREAM_CHANGED, Kind.WALL_OFF);

    private final List<Answer> answers;
    private final int fps;
    private final double[] scores;

    /** Takes ownership of the scores, one for each frame. */
    public SceneScoreBaseline(List<Answer> answers, int fps, double[] scores) {
        this.answers = answers;
        this.fps = fps;
        this.scores = scores;
    }

    /**
     * The threshold from 0.00001 to 1 with the best mean of two shares: of the events that it marks in time, and of the
     * scenes without a false mark. By scenes right alone, never marking would be best.
     */
    public static double bestThreshold(List<SceneScoreBaseline> scenes) {
        record Tried(double threshold, double merit) {}
        return IntStream.rangeClosed(0, 100)
                .mapToDouble(step -> Math.pow(10, -step / 20.0))
                .mapToObj(threshold -> new Tried(threshold, merit(scenes, threshold)))
                .max(Comparator.comparingDouble(Tried::merit))
                .orElseThrow()
                .threshold();
    }

    private static double merit(List<SceneScoreBaseline> scenes, double threshold) {
        List<Tally> tallies =
                scenes.stream().map(scene -> scene.score(threshold).activity()).toList();
        double inTime = tallies.stream().mapToInt(Tally::inTime).sum();
        double clean = (double)
                tallies.stream().filter(each -> each.falseStarts().isEmpty()).count();
        return inTime / Math.max(1, tallies.stream().mapToInt(Tally::events).sum()) + clean / tallies.size();
    }

    public Score score(double threshold) {
        List<Reading> readings = new ArrayList<>();
        double markedUntil = 0;
        for (int frame = 0; frame < scores.length; frame++) {
            double seconds = (double) frame / fps;
            if (isSettling(seconds)) {
                readings.add(Reading.UNWATCHED);
            } else {
                markedUntil = scores[frame] > threshold ? seconds + HOLD_SECONDS : markedUntil;
                readings.add(new Reading(seconds < markedUntil, null));
            }
        }
        return new Score(answers, fps, readings);
    }

    private boolean isSettling(double seconds) {
        for (Answer answer : answers) {
            if (KNOWN.contains(answer.kind())
                    && seconds >= answer.from()
                    && seconds < answer.until() + SETTLE_SECONDS) {
                return true;
            }
        }
        return seconds < SETTLE_SECONDS;
    }
}
