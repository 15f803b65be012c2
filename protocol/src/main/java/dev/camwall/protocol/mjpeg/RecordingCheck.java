package dev.camwall.protocol.mjpeg;

import dev.camwall.media.stream.FaultException;
import java.util.concurrent.TimeUnit;

/**
 * Tells an MJPEG stream that states a length from a recording. A recording comes as fast as the link allows and ends
 * at its length, so pictures are withheld until they have come at a camera's pace for a moment.
 */
public final class RecordingCheck {
    private static final long WINDOW_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final int MOST_PICTURES_IN_A_WINDOW = 60;

    private boolean passed;
    private long windowStartNanos;
    private int picturesInWindow;
    private int withheld;

    /** Returns whether the picture that has just ended may be shown. */
    boolean admits(long nowNanos) {
        if (!passed && (withheld == 0 || nowNanos - windowStartNanos >= WINDOW_NANOS)) {
            passed = withheld > 0 && picturesInWindow <= MOST_PICTURES_IN_A_WINDOW;
            windowStartNanos = nowNanos;
            picturesInWindow = 0;
        }
        if (!passed) {
            picturesInWindow++;
            withheld++;
        }
        return passed;
    }

    /** Throws if that shows a recording. Some cameras state the length of their first picture. */
    public void onLengthReached(boolean moreHasCome) {
        if (!passed && !moreHasCome && withheld > 1) {
            throw FaultException.recording();
        }
        passed = true;
    }
}
