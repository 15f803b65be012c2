package dev.camwall.client;

import static dev.camwall.client.Units.SECOND;

import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.CameraStatus.Validity;
import dev.camwall.client.camera.State;
import dev.camwall.client.camera.Verdict;
import dev.camwall.client.camera.stream.StreamKind;
import java.time.Duration;
import java.util.Set;

/** Cameras' statuses, for tests that open no camera. */
public final class Readings {
    /** Taken at 0. A live camera is so for 2 s, and the wall runs for 3 s. */
    public static final Validity VALIDITY = new Validity(0, 2 * SECOND, 3 * SECOND);

    private Readings() {}

    public static CameraStatus of(String name, State state, CameraStatus.Mark... marks) {
        Verdict verdict =
                state.isDown() ? new Verdict(state, "no answer", "no answer: why") : new Verdict(state, "", null);
        return new CameraStatus(
                name, verdict, Set.of(marks), Duration.ZERO, StreamKind.MAIN, null, 25, VALIDITY, Duration.ZERO);
    }
}
