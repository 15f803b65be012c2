package dev.camwall.client.camera.activity;

import dev.camwall.client.camera.activity.ViewJudge.Finding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Notices a covered, blurred or moved camera in its 128x72 thumbnails. It learns the view, and names what has differed
 * from it for ten seconds. A camera that has never shown steady detail is never tampered with. One thread at a time
 * calls.
 */
public final class TamperDetector {
    private static final long SECOND = 1_000_000_000L;
    /** A little under a second, so that every fourth of four uneven looks a second is taken. */
    private static final long LOOK_NANOS = 900_000_000L;
    /** After a longer time with no picture, what was suspected counts only if the view is still lost. */
    private static final long GAP_NANOS = 12 * SECOND;
    /** Longer than a lorry takes to pass. */
    private static final long NAMING_NANOS = 10_500_000_000L;
    /** A finding may waver between two names with every key frame, and is tampering all the same. */
    private static final long LATEST_NAMING_NANOS = NAMING_NANOS + 2 * SECOND;

    private static final int LOOKS_TO_CLEAR = 3;
    /** Looks before the view is learnt again: if it has changed, if it has not, and if a part of it is hidden. */
    private static final int CHANGED_LOOKS = 20;

    private static final int REFRESH_LOOKS = 1800;
    private static final int HIDDEN_LOOKS = 600;
    /** Looks between two tries at a picture with no steady detail, and between two views. */
    private static final int RETRY_LOOKS = 60;

    private final BlockGrid blocks = new BlockGrid();
    private final ReferenceViews views = new ReferenceViews(blocks);
    private final ViewLearner learner = new ViewLearner(blocks);
    private final Alignment alignment = new Alignment(blocks);
    private final ViewJudge judge = new ViewJudge(blocks);
    private final Fading fading = new Fading();
    private Edges picture = new Edges();
    private Edges before = new Edges();

    private @Nullable Tampering state;
    private Finding finding = Finding.CHANGED;
    private int sameFindings;
    private long suspectedNanos;
    private boolean looked;
    private long lookNanos;
    private int revision;

    /** Left to the next look, since the masks may come before or after a restore. */
    private boolean viewsChecked;

    private int changedLooks;
    private int looksSinceLearning;
    private boolean steeredBlind;
    private boolean main;
    private int width;
    private int height;
    private NewStream newStream = NewStream.NONE;
    /** Two streams have shown one view, so a change of stream excuses nothing. */
    private boolean streamsAgree;

    /** Why the next pictures may differ from every known view with nothing wrong: streams can be cropped apart. */
    private enum NewStream {
        NONE,
        /** The other stream showed the view, which proves the new one right if it follows at once. */
        AFTER_KNOWN_VIEW,
        OF_UNKNOWN_SHAPE,
        BEING_LEARNT
    }

    /**
     * Borrows the thumbnail. It may be called at any rate: about one look a second is used.
     *
     * @param exact false for a picture that may be judged, but must not become part of a known view
     */
    public void look(byte[] luma, boolean exact, long nanos) {
        long elapsed = nanos - lookNanos;
        if (looked && elapsed >= 0 && elapsed < LOOK_NANOS) return;
        boolean follows = looked && elapsed >= 0 && elapsed <= GAP_NANOS;
        looked = true;
        lookNanos = nanos;
        Edges spare = before;
        before = picture;
        picture = spare;
        picture.measure(luma);
        long suspectedBefore = suspectedNanos;
        boolean wasKnown = finding == Finding.KNOWN;
        if (!follows) {
            before.measure(luma);
            // A tour may show the camera too briefly to learn it in one visit.
            if (!views.isEmpty()) forgetSuspicion();
            if (newStream == NewStream.AFTER_KNOWN_VIEW) newStream = NewStream.NONE;
        }
        if (!viewsChecked && views.dropUnusable()) {
            revision++;
            if (views.isEmpty()) accept();
        }
        viewsChecked = true;
        if (views.isEmpty() || newStream == NewStream.BEING_LEARNT) {
            learnFirst(luma, exact);
            return;
        }
        ReferenceView view = views.closest(picture, alignment);
        boolean sameView = wasKnown && view.equals(views.first());
        find(view);
        if (!follows && finding.tampering != null) suspectedNanos = suspectedBefore;
        if (newStream != NewStream.NONE) {
            if (finding == Finding.KNOWN && (sameView || newStream == NewStream.OF_UNKNOWN_SHAPE)) {
                streamsAgree = true;
                revision++;
            }
            boolean differs = finding == Finding.MOVED || finding == Finding.BLURRED || finding == Finding.PASSING;
            newStream = differs ? NewStream.BEING_LEARNT : NewStream.NONE;
            if (differs) return;
        }
        decide(follows ? elapsed : 0);
        if (!views.isEmpty()) keepUp(view, luma, exact);
    }

    /** Borrows the thumbnail of an exact picture. It is learnt in place of the next look that is not exact. */
    public void offerToLearn(byte[] luma) {
        learner.offer(luma);
    }

    /** Null while nothing is wrong. */
    public @Nullable Tampering state() {
        return state;
    }

    /** Whether the last look showed the known view, so that its frame can serve as the picture from before. */
    public boolean seesKnownView() {
        return state == null
                && (finding == Finding.KNOWN || finding == Finding.CHANGED)
                && !views.isEmpty()
                && suspectedNanos == 0
                && sameFindings > 0;
    }

    /** Borrows a flag for each cell of the thumbnail, row by row. A flagged cell counts for nothing. */
    public void ignore(boolean[] cells) {
        blocks.ignore(cells);
        if (views.adapt()) revision++;
        viewsChecked = false;
    }

    /**
     * Call when the camera is steered, as often as it is. The view where it comes to rest is learnt. Steering does not
     * clean a lens, so a covered or blurred camera stays so until it shows a sharp picture.
     */
    public void steered() {
        if (state == null || state == Tampering.MOVED) {
            accept();
        } else if (!steeredBlind) {
            steeredBlind = true;
            revision++;
        }
    }

    /** Call before the first look at each stream, with its picture's size. The reference and the state are kept. */
    public void streamChanged(boolean main, int width, int height) {
        if (main == this.main && width == this.width && height == this.height) return;
        this.main = main;
        this.width = width;
        this.height = height;
        learner.cancel();
        // Whoever turns a camera is activity, which may bring its main stream just then.
        boolean suspect = finding != Finding.COVERED && (finding.tampering != null || suspectedNanos > 0);
        if (state != null || suspect || streamsAgree || views.isEmpty()) {
            newStream = NewStream.NONE;
        } else if (!views.hasAspect(aspect())) {
            newStream = NewStream.OF_UNKNOWN_SHAPE;
        } else {
            newStream = seesKnownView() ? NewStream.AFTER_KNOWN_VIEW : NewStream.NONE;
        }
    }

    /** Ends any tampering, and learns what the camera shows from now on. */
    public void accept() {
        if (!views.isEmpty()) revision++;
        start(new TamperMemory(null, false, false, false, 0, List.of()));
    }

    /** Changes when {@link #save} is worth storing again, which is seldom. */
    public int revision() {
        return revision;
    }

    /** The known views and the state, for {@link #restore}: under 40 kB. There is something to store even with none. */
    public byte[] save() {
        int suspected = Math.round(Math.min(suspectedNanos, NAMING_NANOS) / (float) SECOND);
        return new TamperMemory(state, fading.hasFaded(), steeredBlind, streamsAgree, suspected, views.all()).toBytes();
    }

    /** Returns false, and changes nothing, if the bytes are damaged or of an unknown version. */
    public boolean restore(byte[] saved) {
        TamperMemory memory = TamperMemory.of(saved);
        if (memory == null) return false;
        start(memory);
        if (state == null && !streamsAgree && width > 0 && !views.isEmpty() && !views.hasAspect(aspect())) {
            newStream = NewStream.OF_UNKNOWN_SHAPE;
        }
        return true;
    }

    private void start(TamperMemory memory) {
        views.set(memory.views());
        viewsChecked = false;
        state = views.isEmpty() ? null : memory.state();
        steeredBlind = memory.steered();
        fading.reset(memory.faded());
        newStream = NewStream.NONE;
        streamsAgree = memory.streamsAgree();
        looksSinceLearning = RETRY_LOOKS;
        forgetSuspicion();
        suspectedNanos = memory.suspectedSeconds() * SECOND;
    }

    private void forgetSuspicion() {
        finding = Finding.CHANGED;
        sameFindings = 0;
        suspectedNanos = 0;
        changedLooks = 0;
        learner.cancel();
    }

    private void find(ReferenceView view) {
        Finding found = judge.judge(view, alignment, picture, before, state == Tampering.BLURRED);
        boolean hadFaded = fading.hasFaded();
        boolean lostNow = found.tampering != null && finding.tampering == null && state == null;
        fading.look(judge, views, lostNow, found == Finding.KNOWN);
        if (fading.hasFaded() != hadFaded) revision++;
        if (found.tampering != null && fading.explainsLoss()) found = Finding.PASSING;
        sameFindings = found == finding ? Math.min(sameFindings + 1, LOOKS_TO_CLEAR + 1) : 1;
        finding = found;
        if (found == Finding.KNOWN) views.recognised(view);
    }

    private void decide(long elapsed) {
        if (finding == Finding.PASSING && suspectedNanos > 0 && sameFindings <= LOOKS_TO_CLEAR) {
            // Traffic passes a turned camera too.
            suspectedNanos += alignment.share() < 0.25f ? elapsed : 0;
            return;
        }
        if (finding.tampering == null || finding.tampering == state) {
            // One doubtful look does not start the count again, but a view that keeps coming back is not lost.
            long relief = finding == Finding.KNOWN ? 4 * elapsed : sameFindings < LOOKS_TO_CLEAR ? 0 : 2 * elapsed;
            suspectedNanos = Math.max(0, suspectedNanos - relief);
            if (finding == Finding.KNOWN && sameFindings >= LOOKS_TO_CLEAR) setState(null);
            return;
        }
        // The first such look counts as one second, however long ago the last was.
        suspectedNanos += suspectedNanos == 0 ? Math.min(elapsed, SECOND) : elapsed;
        boolean settled = sameFindings >= 2 || (state == null && suspectedNanos >= LATEST_NAMING_NANOS);
        if (suspectedNanos < NAMING_NANOS || !settled) return;
        suspectedNanos = 0;
        if (steeredBlind && finding == Finding.MOVED) {
            accept();
        } else {
            setState(finding.tampering);
        }
    }

    private void setState(@Nullable Tampering next) {
        if (next == state) return;
        state = next;
        if (next == null) steeredBlind = false;
        revision++;
    }

    private void learnFirst(byte[] luma, boolean exact) {
        if (!ReferenceView.hasDetail(picture, blocks)) {
            learner.cancel();
            newStream = NewStream.NONE;
        } else if (learner.add(luma, exact)) {
            ReferenceView view = learner.finish(aspect());
            newStream = NewStream.NONE;
            if (view != null) remember(view, false);
        }
    }

    /** Follows the light and the seasons, but never towards a blur, a cover or a turn that is under way. */
    private void keepUp(ReferenceView view, byte[] luma, boolean exact) {
        looksSinceLearning = Math.min(looksSinceLearning + 1, REFRESH_LOOKS);
        if (!seesKnownView()) {
            changedLooks = 0;
            learner.cancel();
            return;
        }
        boolean changed = finding == Finding.CHANGED || alignment.share() < 0.75f || !judge.isSameLight();
        changedLooks = changed ? Math.min(changedLooks + 1, HIDDEN_LOOKS) : 0;
        boolean stale = looksSinceLearning == REFRESH_LOOKS;
        if (!learner.hasBegun()) {
            boolean due = stale || (changedLooks >= CHANGED_LOOKS && looksSinceLearning >= RETRY_LOOKS);
            boolean safe = judge.isClean() || ((stale || changedLooks == HIDDEN_LOOKS) && !judge.isSoft());
            if (!due || !safe || (!stale && (alignment.shiftX() != 0 || alignment.shiftY() != 0))) return;
        }
        if (!learner.add(luma, exact)) return;
        looksSinceLearning = 0;
        ReferenceView fresh = learner.finish(aspect());
        // A view with few landmarks, such as the lamps at night, would be found in too many pictures.
        if (fresh != null && 3 * fresh.landmarks(blocks) >= view.landmarks(blocks)) {
            remember(fresh, !changed && view.equals(views.first()));
        }
    }

    private void remember(ReferenceView view, boolean replacesFirst) {
        views.add(view, replacesFirst);
        changedLooks = 0;
        revision++;
    }

    private float aspect() {
        return height == 0 ? 0 : width / (float) height;
    }
}
