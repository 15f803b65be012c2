package dev.camwall.client.camera;

import dev.camwall.client.camera.decode.DecodeStatus.Motion;
import dev.camwall.client.camera.stream.StreamKind;
import dev.camwall.client.camera.stream.StreamSwitcher;
import dev.camwall.client.camera.watch.CameraWatch;
import java.util.EnumSet;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What is known against one camera. It outlasts connections and layouts, and a reload hands it to the camera's
 * successor, so that only evidence for the camera ends it. Wall thread.
 */
final class CameraRecord {
    private static final Logger LOG = LoggerFactory.getLogger(RunningCamera.class);

    final LivenessJudge judge;
    final OutageLog log = new OutageLog(LOG::warn, LOG::info);
    final CameraWatch watch = new CameraWatch();

    private final FlapDetector flaps = new FlapDetector();
    /** One stream's moving picture says nothing of the other's. */
    private final Set<StreamKind> frozen = EnumSet.noneOf(StreamKind.class);

    CameraRecord(long nowNanos) {
        judge = new LivenessJudge(nowNanos);
    }

    boolean isFrozen(StreamKind stream) {
        return frozen.contains(stream);
    }

    /** In place of a verdict and its marks, while a camera that is not flapping rests between its checks. */
    void onResting(State state, long nowNanos) {
        judge.onHidden(nowNanos);
        var unused = flaps.update(state, false, nowNanos);
    }

    /** Call once for each verdict. */
    void addMarks(State state, StreamSwitcher.Status streamStatus, Set<CameraStatus.Mark> marks, long nowNanos) {
        Motion motion = streamStatus.decode().motion();
        if (motion == Motion.IDENTICAL) {
            frozen.add(streamStatus.stream());
        } else if (motion == Motion.CHANGING) {
            frozen.remove(streamStatus.stream());
        }
        if (isFrozen(streamStatus.stream()) && !state.isDown()) {
            marks.add(CameraStatus.Mark.IDENTICAL_PICTURE);
        }
        if (flaps.update(state, streamStatus.watched(), nowNanos)) {
            marks.add(CameraStatus.Mark.UNSTABLE);
        }
    }
}
