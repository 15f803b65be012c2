package dev.camwall.benchmark.activity;

import dev.camwall.benchmark.scene.Answer;
import dev.camwall.benchmark.scene.Answer.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Compares one scene's readings, frame by frame, with its answers. */
public final class Score {
    static final int ACTIVITY_SECONDS = 1;
    static final int TAMPERING_SECONDS = 15;

    /** After a start, tampering need not be noticed for this long. */
    private static final int LEARNING_SECONDS = 20;

    /** A mark may outlast its activity by this much. */
    private static final int LINGER_SECONDS = 5;

    private final List<Answer> answers;
    private final int fps;
    private final List<Reading> readings;

    public Score(List<Answer> answers, int fps, List<Reading> readings) {
        this.answers = answers;
        this.fps = fps;
        this.readings = readings;
    }

    public String describe() {
        Tally activity = activity();
        Tally tampering = tampering();
        List<Kind> named = readings.stream()
                .map(Reading::tampering)
                .filter(kind -> kind != null)
                .distinct()
                .toList();
        return "%s; activity %s; tampering %s%s"
                .formatted(
                        activity.isRight() && tampering.isRight() ? "right" : "WRONG",
                        activity.describe(),
                        tampering.describe(),
                        named.isEmpty() ? "" : ", named " + named);
    }

    Tally activity() {
        List<Answer> events =
                answers.stream().filter(each -> each.kind() == Kind.ACTIVITY).toList();
        List<Double> delays = events.stream()
                .flatMap(event -> frames(event)
                        .filter(frame -> readings.get(frame).isMarked())
                        .limit(1)
                        .mapToObj(frame -> delay(event, frame)))
                .toList();
        int inTime =
                (int) delays.stream().filter(delay -> delay <= ACTIVITY_SECONDS).count();
        return tally(
                events.size(),
                delays,
                inTime,
                frame -> readings.get(frame).active() != null && !mayBeActive(frame),
                frame -> readings.get(frame).isMarked());
    }

    /** An event counts if the first name given to it is right, and stays until its end. */
    Tally tampering() {
        List<Answer> events =
                answers.stream().filter(each -> each.kind().isTampering()).toList();
        List<Double> delays = new ArrayList<>();
        int inTime = 0;
        for (Answer event : events) {
            int[] named = frames(event)
                    .dropWhile(frame -> readings.get(frame).tampering() == null)
                    .toArray();
            if (named.length > 0
                    && IntStream.of(named).allMatch(frame -> readings.get(frame).tampering() == event.kind())) {
                delays.add(delay(event, named[0]));
                inTime += seconds(named[0]) <= Math.max(event.from(), learntAt(event)) + TAMPERING_SECONDS ? 1 : 0;
            }
        }
        return tally(
                events.size(),
                delays,
                inTime,
                frame -> events.stream().noneMatch(event -> covers(event, TAMPERING_SECONDS, frame)),
                frame -> readings.get(frame).tampering() != null);
    }

    /** Each unbroken run of marked frames in calm is one false mark. */
    private Tally tally(int events, List<Double> delays, int inTime, IntPredicate calm, IntPredicate marked) {
        IntPredicate wrong = marked.and(calm);
        List<Double> falseStarts = IntStream.range(0, readings.size())
                .filter(frame -> wrong.test(frame) && (frame == 0 || !wrong.test(frame - 1)))
                .mapToObj(this::seconds)
                .toList();
        long calmFrames = IntStream.range(0, readings.size()).filter(calm).count();
        return new Tally(events, delays, inTime, falseStarts, (double) calmFrames / fps);
    }

    /** Whoever tampers also moves, but a camera that was turned while the wall was off shows nothing of that. */
    private boolean mayBeActive(int frame) {
        for (Answer answer : answers) {
            boolean moves = answer.kind() == Kind.ACTIVITY
                    || answer.kind() == Kind.EITHER
                    || (answer.kind().isTampering() && answer.from() > startBefore(answer));
            if (moves && covers(answer, LINGER_SECONDS, frame)) {
                return true;
            }
        }
        return false;
    }

    private double learntAt(Answer event) {
        return startBefore(event) + LEARNING_SECONDS;
    }

    private double startBefore(Answer event) {
        return answers.stream()
                .filter(answer -> answer.kind() == Kind.WALL_OFF && answer.until() <= event.from())
                .mapToDouble(Answer::until)
                .max()
                .orElse(0);
    }

    private boolean covers(Answer answer, double linger, int frame) {
        return seconds(frame) >= answer.from() && seconds(frame) < answer.until() + linger;
    }

    private IntStream frames(Answer answer) {
        return IntStream.range(0, readings.size()).filter(frame -> answer.holdsAt(seconds(frame)));
    }

    /** In whole milliseconds, so that a mark at just the target is in time. */
    private double delay(Answer event, int frame) {
        return Math.round(1000 * (seconds(frame) - event.from())) / 1000.0;
    }

    private double seconds(int frame) {
        return (double) frame / fps;
    }
}
