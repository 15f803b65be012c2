package dev.camwall.client.camera;

import dev.camwall.media.picture.Stamp;
import dev.camwall.renderer.handover.TileListener;
import dev.camwall.renderer.handover.TileTarget;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One camera's target on one screen. */
public final class CameraTarget {
    private final RunningCamera camera;
    private final TileTarget target;
    private volatile @Nullable Stamp picture;
    private long shownInRound = -1;
    private long shownSinceNanos;

    public CameraTarget(RunningCamera camera, Function<TileListener, TileTarget> targets) {
        this.camera = camera;
        target = targets.apply(new Events());
    }

    public RunningCamera camera() {
        return camera;
    }

    public TileTarget target() {
        return target;
    }

    /** The one on the screen. */
    public @Nullable Stamp picture() {
        return picture;
    }

    /** The picture is on its way to the screen with the scene that is being made. */
    void expect(Stamp coming) {
        picture = coming;
    }

    /** Wall thread, in each of the camera's rounds in which it is shown. Returns for how long it has been. */
    long onShown(long round, long nowNanos) {
        shownSinceNanos = round - shownInRound > 1 ? nowNanos : shownSinceNanos;
        shownInRound = round;
        return nowNanos - shownSinceNanos;
    }

    private final class Events implements TileListener {
        @Override
        public void onPresented(Stamp stamp, long nowNanos) {
            picture = stamp;
            camera.onPresented(CameraTarget.this, stamp, nowNanos);
        }

        @Override
        public void onSuperseded() {
            camera.onSuperseded(CameraTarget.this);
        }

        @Override
        public void onPictureWanted() {
            camera.redeliver(CameraTarget.this);
        }
    }
}
