package dev.camwall.client.wall;

import dev.camwall.client.journal.StoredReference;
import dev.camwall.config.model.CameraConfig;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** References that no camera has. They wait a while, since a file may be half written and a program adds its cameras late. Wall thread. */
final class SpareReferences {
    private record Spare(StoredReference reference, long sinceNanos) {}

    private static final long KEEP_NANOS = TimeUnit.HOURS.toNanos(1);
    private static final int MOST = 1024;

    /** The oldest first. */
    private final List<Spare> all = new ArrayList<>();

    /** A digest, as a URL may hold a password. */
    static String sourceOf(CameraConfig camera) {
        return UUID.nameUUIDFromBytes(camera.url().reveal().getBytes(StandardCharsets.UTF_8))
                .toString();
    }

    void add(StoredReference reference, long nowNanos) {
        all.add(new Spare(reference, nowNanos));
    }

    /** The latest of the camera's URL, and with {@code sameName} only one of its name. */
    @Nullable
    StoredReference claim(CameraConfig camera, boolean sameName) {
        String source = sourceOf(camera);
        for (int i = all.size() - 1; i >= 0; i--) {
            StoredReference each = all.get(i).reference;
            if (each.source().equals(source) && (!sameName || each.camera().equals(camera.name()))) {
                return all.remove(i).reference;
            }
        }
        return null;
    }

    /** One that has waited long enough, or null. */
    @Nullable
    StoredReference expire(long nowNanos) {
        return !all.isEmpty() && (all.size() > MOST || nowNanos - all.get(0).sinceNanos >= KEEP_NANOS)
                ? all.remove(0).reference
                : null;
    }
}
