package dev.camwall.client.wall;

import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.camera.watch.CameraWatch;
import dev.camwall.client.journal.StoredReference;
import dev.camwall.client.journal.TamperPicture;
import dev.camwall.media.presentation.Mask;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Keeps one camera's reference in the journal, with a recent picture of that view. Wall thread. */
final class ReferenceKeeper {
    private static final long RENEW_NANOS = TimeUnit.MINUTES.toNanos(10);
    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(5);
    /** A picture that is only newer is not worth a write each time. */
    private static final long STORE_NANOS = TimeUnit.HOURS.toNanos(1);
    /** The detector looks once a second, so the picture itself may show a hand that it has yet to see. */
    private static final long CONFIRM_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final SharedState shared;
    private final CameraWatch watch;
    private final String source;
    private String name;
    private List<Mask> masks;
    private @Nullable StoredReference stored;
    private @Nullable TamperPicture picture;
    private @Nullable CompletableFuture<TamperPicture> candidate;
    private int revision;
    /** The picture is missing, or may be of an earlier view. */
    private boolean outdated = true;

    private long askedNanos;
    private long storedNanos;
    private long seenNanos;
    private boolean seen;

    /** With what an earlier run has left, or an entry of the file that had the same URL. */
    ReferenceKeeper(SharedState shared, RunningCamera camera, String source, @Nullable StoredReference earlier) {
        this.shared = shared;
        this.source = source;
        watch = camera.watch();
        name = camera.name();
        askedNanos = shared.calendar.nanos() - RETRY_NANOS;
        masks = shared.pictures.treatment(name).masks();
        revision = watch.referenceRevision();
        if (earlier != null && watch.restore(earlier.bytes())) {
            TamperPicture old = earlier.picture();
            picture = old != null && old.hides(masks) ? old : null;
            // Its name and its masks may have changed meanwhile.
            store();
        }
    }

    /** Call after each reload. What is stored follows the camera's name, and loses what a new mask hides. */
    void configure(String newName) {
        List<Mask> present = shared.pictures.treatment(newName).masks();
        boolean changed = !newName.equals(name) || !present.equals(masks);
        name = newName;
        masks = present;
        if (picture != null && !picture.hides(masks)) {
            forgetPicture();
        }
        if (changed && stored != null) {
            store();
        }
    }

    void update(long nowNanos) {
        if (watch.referenceRevision() != revision) {
            outdated = true;
            store();
        }
        if (!watch.seesKnownView()) {
            candidate = null;
            return;
        }
        seen = true;
        seenNanos = nowNanos;
        if (candidate != null && candidate.isDone() && nowNanos - askedNanos >= CONFIRM_NANOS) {
            TamperPicture taken = candidate.isCompletedExceptionally() ? null : candidate.join();
            candidate = null;
            if (taken != null && taken.hides(masks)) {
                picture = taken;
                if (outdated || nowNanos - storedNanos >= STORE_NANOS) {
                    store();
                }
                outdated = false;
            }
        }
    }

    void renewPicture(RunningCamera camera, TamperPhotos photos, long nowNanos) {
        if (candidate == null
                && watch.seesKnownView()
                && nowNanos - askedNanos >= (outdated ? RETRY_NANOS : RENEW_NANOS)) {
            askedNanos = nowNanos;
            candidate = photos.take(camera, nowNanos);
        }
    }

    /** When this run last saw the view, if that was at most so long ago, and otherwise now. */
    long lastSeenNanos(long nowNanos, long mostNanos) {
        return seen && nowNanos - seenNanos <= mostNanos ? seenNanos : nowNanos;
    }

    /** What the camera shows from now on is its view. */
    void accept() {
        watch.acceptView();
        forgetPicture();
        store();
    }

    private void forgetPicture() {
        picture = null;
        candidate = null;
        outdated = true;
    }

    private void store() {
        // First, as a decode worker may change the reference between the two.
        revision = watch.referenceRevision();
        stored = new StoredReference(name, source, watch.reference(), picture);
        storedNanos = shared.calendar.nanos();
        shared.journal.putReference(stored);
    }

    @Nullable
    TamperPicture picture() {
        return picture;
    }

    /** As the journal has it. */
    @Nullable
    StoredReference stored() {
        return stored;
    }
}
