package dev.camwall.client.replay.evidence;

import dev.camwall.media.archive.Span;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The times that the pictures of one file cover. */
final class PictureTimes {
    /** A shorter pause within one take is the camera's own pace. */
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(2);

    private static final int MOST_STEPS_IN_A_PAUSE = 4;

    private final List<Span> earlier = new ArrayList<>();
    private @Nullable Span run;
    private Duration step = Duration.ZERO;

    /** In decoding order, or in the order of showing. */
    void add(Instant taken, boolean startsTake) {
        Span before = run;
        if (before == null) {
            run = new Span(taken, taken);
        } else if (taken.isAfter(before.end())) {
            Duration pause = Duration.between(before.end(), taken);
            boolean stalled = !step.isZero()
                    && pause.compareTo(LONGEST_PAUSE) > 0
                    && pause.compareTo(step.multipliedBy(MOST_STEPS_IN_A_PAUSE)) > 0;
            if (startsTake || stalled) {
                earlier.add(withLastPicture(before));
                run = new Span(taken, taken);
                // A camera that has slowed down for good stalls only once.
                step = startsTake ? step : Duration.ZERO;
            } else {
                run = new Span(before.start(), taken);
                step = pause;
            }
        }
    }

    /** Between the last two pictures of a take. */
    Duration step() {
        return step;
    }

    boolean isEmpty() {
        return run == null;
    }

    Instant first() {
        return covered().get(0).start();
    }

    Instant last() {
        return Objects.requireNonNull(run).end();
    }

    List<Span> covered() {
        return Stream.concat(earlier.stream(), Stream.ofNullable(run).map(this::withLastPicture))
                .toList();
    }

    private Span withLastPicture(Span pictures) {
        return new Span(pictures.start(), pictures.end().plus(step));
    }
}
