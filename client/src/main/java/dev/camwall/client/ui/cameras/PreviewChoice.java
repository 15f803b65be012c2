package dev.camwall.client.ui.cameras;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which camera the preview shows. One must stay wanted for a moment, lest a sweep over the list connect to them all. */
final class PreviewChoice {
    private static final long DWELL_NANOS = 300_000_000;

    private @Nullable String wanted;
    private long sinceNanos;
    private @Nullable String shown;

    /** Null cancels the wish, and leaves what is shown. */
    void want(@Nullable String camera, long nowNanos) {
        if (!Objects.equals(camera, wanted)) {
            wanted = camera;
            sinceNanos = nowNanos;
        }
        if (wanted != null && nowNanos - sinceNanos >= DWELL_NANOS) {
            shown = wanted;
        }
    }

    @Nullable
    String shown() {
        return shown;
    }

    void clear() {
        wanted = null;
        shown = null;
    }
}
