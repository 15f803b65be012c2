package dev.camwall.client.camera.watch;

import dev.camwall.client.camera.activity.TamperDetector;
import dev.camwall.client.camera.activity.Tampering;
import dev.camwall.client.camera.decode.DecodeStatus.StreamInfo;
import dev.camwall.client.camera.decode.Watcher;
import dev.camwall.client.camera.stream.StreamKind;
import dev.camwall.media.picture.Stamp;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Watches one camera for activity and tampering, on whichever stream has its tiles. It outlasts a reload that leaves the
 * camera its URL. Decode workers look, and the wall's thread calls the rest. What that calls in each round takes no lock.
 */
public final class CameraWatch {
    private static final Logger LOG = LoggerFactory.getLogger(CameraWatch.class);

    /** Longer than most tours take to come round. */
    static final long PARK_AFTER_NANOS = 120_000_000_000L;

    /** What is kept of a tamper detector out of use. A thousand whole ones would fill the heap. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Parked(byte[] reference, @Nullable Tampering state) {}

    private final ActivityTracker activity = new ActivityTracker();
    private final LookSchedule schedule = new LookSchedule();
    private final AtomicInteger revision = new AtomicInteger();

    /** Null while it is parked, or has never been needed. */
    private volatile @Nullable TamperDetector tamper;

    private @Nullable Parked parked;
    private long watchedNanos;
    private @Nullable Settling settling;
    private @Nullable StreamKind lastStream;
    private @Nullable StreamInfo lastVideo;
    private int tamperRevision;
    private boolean hasFailed;

    private volatile WatchSettings settings = WatchSettings.OFF;
    private volatile boolean watched;
    private volatile Attention attention = Attention.UNWATCHED;
    private volatile boolean seesKnownView;

    public synchronized void configure(WatchSettings next) {
        if (!next.equals(settings)) {
            settings = next;
            activity.stop();
            boolean wasParked = parked != null;
            // A parked reference too must lose what a new mask hides.
            if (tamper != null || wasParked) {
                tamper().ignore(next.ignoredForTampering());
            }
            lastStream = null;
            publish();
            if (wasParked) {
                park();
            }
        }
    }

    /** Whether it is to be watched for anything. */
    public boolean isOn() {
        return settings.isOn();
    }

    /** Call in each round, with whether the camera is being decoded and its pictures are of the present. */
    public Attention update(boolean hasLivePictures, long nowNanos) {
        if (hasLivePictures != watched) {
            synchronized (this) {
                watched = hasLivePictures;
                activity.stop();
                lastStream = null;
                publish();
            }
        }
        if (watched || tamper == null) {
            watchedNanos = nowNanos;
        } else if (nowNanos - watchedNanos >= PARK_AFTER_NANOS) {
            park();
        }
        return attention;
    }

    /** Call for each order that moves the camera, also while it is not watched. */
    public synchronized void onSteered(long nowNanos) {
        settling = new Settling(nowNanos);
        activity.stop();
        if (settings.tamper()) {
            tamper().steered();
        }
        publish();
    }

    /** Ends any tampering. What the camera shows from now on is its view. The next status shows that. */
    public synchronized void acceptView() {
        tamper().accept();
        publish();
    }

    /** Whether the last look showed the known view, so that a picture of now can serve as the one from before. */
    public boolean seesKnownView() {
        return seesKnownView;
    }

    /** Changes when the {@link #reference} is worth storing again, which is seldom. It starts at 0. */
    public int referenceRevision() {
        return revision.get();
    }

    /** The known view and any tampering, as bytes for {@link #restore}. */
    public synchronized byte[] reference() {
        return parked != null ? parked.reference.clone() : tamper().save();
    }

    /** Returns false, and changes nothing, if the bytes are damaged or of an unknown version. */
    public synchronized boolean restore(byte[] reference) {
        boolean restored = tamper().restore(reference);
        tamperRevision = tamper().revision();
        tamper().ignore(settings.ignoredForTampering());
        lastStream = null;
        if (!watched) {
            park();
        }
        publish();
        return restored;
    }

    /** For the pipeline of that stream. */
    public Watcher watcherOf(StreamKind stream) {
        return new Watcher() {
            @Override
            public boolean wantsLook(long nowNanos) {
                return watched && isOn() && isDue(nowNanos);
            }

            @Override
            public void look(byte[] luma, StreamInfo video, long nowNanos, Stamp stamp) {
                try {
                    CameraWatch.this.look(luma, stream, video, nowNanos, stamp);
                } catch (RuntimeException bug) {
                    onBug(bug);
                }
            }

            @Override
            public void onExactKey(byte[] luma) {
                offerToLearn(luma, stream);
            }
        };
    }

    private synchronized boolean isDue(long nowNanos) {
        return schedule.takes(nowNanos) && !activity.canSkip(nowNanos);
    }

    private synchronized void look(byte[] luma, StreamKind stream, StreamInfo video, long nowNanos, Stamp stamp) {
        if (!watched || (settling != null && !settling.isOver(luma, stamp.takenNanos()))) {
            return;
        }
        settling = null;
        if (stream != lastStream || !video.equals(lastVideo)) {
            lastStream = stream;
            lastVideo = video;
            activity.relearn();
            if (settings.tamper()) {
                tamper().streamChanged(
                                stream == StreamKind.MAIN,
                                video.picture().width(),
                                video.picture().height());
            }
        }
        if (settings.activity()) {
            activity.look(luma, settings, nowNanos);
        }
        if (settings.tamper()) {
            tamper().look(luma, !stamp.unfiltered(), nowNanos);
        }
        publish();
    }

    private synchronized void offerToLearn(byte[] luma, StreamKind stream) {
        if (watched && settings.tamper() && settling == null && stream == lastStream) {
            tamper().offerToLearn(luma);
        }
    }

    /** It must not cost the camera its video. */
    private synchronized void onBug(RuntimeException bug) {
        if (!hasFailed) {
            hasFailed = true;
            LOG.error("Internal error in watching a camera for activity and tampering", bug);
        }
        activity.stop();
        publish();
    }

    private TamperDetector tamper() {
        TamperDetector present = tamper;
        if (present == null) {
            present = new TamperDetector();
            if (parked != null) {
                present.restore(parked.reference);
                parked = null;
            }
            tamperRevision = present.revision();
            present.ignore(settings.ignoredForTampering());
            tamper = present;
        }
        return present;
    }

    private synchronized void park() {
        parked = new Parked(tamper().save(), tamper().state());
        tamper = null;
    }

    private void publish() {
        TamperDetector present = tamper;
        Tampering state = present != null ? present.state() : parked != null ? parked.state : null;
        attention = new Attention(activity.active(), activity.latest(), settings.tamper() ? state : null);
        seesKnownView = settings.tamper()
                && present != null
                && lastStream != null
                && settling == null
                && present.seesKnownView();
        if (present != null && present.revision() != tamperRevision) {
            tamperRevision = present.revision();
            revision.incrementAndGet();
        }
    }
}
