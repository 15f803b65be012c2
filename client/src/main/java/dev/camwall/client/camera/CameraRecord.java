package dev.camwall.client.camera;

import dev.camwall.client.decode.Motion;
import dev.camwall.client.tuning.Tuning;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What is known against one camera. It outlasts connections and layouts, and a reload hands it to the camera's
 * successor, so that only evidence for the camera ends it. Wall thread.
 */
final class CameraRecord {
    private static final Logger LOG = LoggerFactory.getLogger(Camera.class);

    final LivenessJudge judge;
    final OutageLog log = new OutageLog(LOG::warn, LOG::info);

    private final FlapDetector flaps = new FlapDetector();
    private boolean frozen;

    CameraRecord(long nowNanos) {
        judge = new LivenessJudge(nowNanos);
    }

    boolean isFrozen() {
        return frozen;
    }

    /** Call once for each verdict. */
    void addMarks(State state, Tuning tuning, Set<CameraStatus.Mark> marks, long nowNanos) {
        Motion motion = tuning.decode().motion();
        frozen = motion == Motion.UNKNOWN ? frozen : motion == Motion.IDENTICAL;
        if (frozen && !state.isDown()) {
            marks.add(CameraStatus.Mark.IDENTICAL_PICTURE);
        }
        if (flaps.update(state, tuning.watched(), nowNanos)) {
            marks.add(CameraStatus.Mark.UNSTABLE);
        }
    }
}
