package dev.camwall.client.e2e.rig;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.time.Duration;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.awaitility.core.ThrowingRunnable;

/** Waiting. The limit only ends a test that has failed, so it suits the slowest machine. */
public final class Patience {
    static final Duration LIMIT = Duration.ofSeconds(60);

    private Patience() {}

    /** Repeats the assertions until they all hold. */
    public static void eventually(ThrowingRunnable assertions) {
        waiting().atMost(LIMIT).untilAsserted(assertions);
    }

    /** Repeats the assertions for at least this long, and each time they must hold. */
    public static void throughout(Duration span, ThrowingRunnable assertions) {
        long end = System.nanoTime() + span.toNanos();
        waiting().atMost(LIMIT.plus(span)).until(() -> {
            boolean last = System.nanoTime() - end >= 0;
            assertThatCode(assertions::run).doesNotThrowAnyException();
            return last;
        });
    }

    private static ConditionFactory waiting() {
        return Awaitility.await()
                .dontCatchUncaughtExceptions()
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(100));
    }
}
