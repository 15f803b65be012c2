package dev.camwall.client.e2e.rig;

import java.time.Duration;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;

/** Waiting. The limit only ends a test that has failed, so it suits the slowest machine. */
public final class Patience {
    static final Duration LIMIT = Duration.ofSeconds(60);

    private Patience() {}

    /** Repeats the assertions until they all hold. */
    public static void eventually(ThrowingRunnable assertions) {
        Awaitility.await()
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(100))
                .atMost(LIMIT)
                .untilAsserted(assertions);
    }
}
