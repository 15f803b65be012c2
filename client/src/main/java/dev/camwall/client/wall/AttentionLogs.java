package dev.camwall.client.wall;

import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.camera.watch.CameraWatch;
import dev.camwall.client.command.Outcome;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.StoredReference;
import dev.camwall.config.model.CameraConfig;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives each camera its {@link ActivityLog} and its {@link TamperLog}, through reloads and restarts. Wall thread. */
final class AttentionLogs {
    private static final class Entry {
        final ActivityLog activity;
        RunningCamera camera;
        CameraConfig config;

        /** Null with {@code tamper: false}. */
        @Nullable
        TamperLog tamper;

        /** Its logs have caught up with a camera that rests and is not tampered with. */
        boolean quiet;

        Entry(ActivityLog activity, RunningCamera camera, CameraConfig config) {
            this.activity = activity;
            this.camera = camera;
            this.config = config;
        }

        Optional<StoredReference> stored() {
            return Optional.ofNullable(tamper).map(log -> log.view.stored());
        }
    }

    private final SharedState shared;
    private final SpareReferences spares = new SpareReferences();
    private final Map<String, Event> leftOpen = new HashMap<>();
    private final List<CompletableFuture<Outcome>> accepted = new ArrayList<>();
    /** A watch lasts for as long as its camera keeps its URL, under whatever name. */
    private Map<CameraWatch, Entry> entries = Map.of();

    private @Nullable List<RunningCamera> followed;
    private WallSnapshot.SwitchedOff switchedOff = WallSnapshot.SwitchedOff.NONE;

    AttentionLogs(SharedState shared, SavedState saved) {
        this.shared = shared;
        saved.references().forEach(reference -> spares.add(reference, shared.calendar.nanos()));
        saved.openRows().stream()
                .filter(row -> row.kind() == Event.Kind.TAMPER)
                .forEach(row ->
                        Optional.ofNullable(leftOpen.put(row.camera(), row)).ifPresent(this::abandon));
    }

    private void abandon(Event row) {
        shared.history.end(row.id(), null, Event.Outcome.UNKNOWN);
    }

    /** Call before each update of the cameras, so that a new one has its reference before its first picture. */
    void followRoster() {
        List<RunningCamera> cameras = shared.roster.cameras();
        if (cameras == followed) {
            return;
        }
        followed = cameras;
        Map<CameraWatch, Entry> gone = new HashMap<>(entries);
        Map<CameraWatch, Entry> next = new LinkedHashMap<>();
        // Of the references that move to another name, or are no longer wanted.
        Set<String> vacated = new HashSet<>();
        for (RunningCamera camera : cameras) {
            CameraConfig config = shared.roster.config(camera.name());
            Entry entry = Objects.requireNonNullElseGet(
                    gone.remove(camera.watch()), () -> new Entry(new ActivityLog(shared), camera, config));
            entry.camera = camera;
            entry.config = config;
            entry.quiet = false;
            next.put(camera.watch(), entry);
            entry.stored().ifPresent(old -> vacated.add(old.camera()));
            if (entry.tamper != null && config.tamper().enabled()) {
                entry.tamper.view.configure(camera.name());
            } else if (entry.tamper != null) {
                entry.tamper.abandon();
                entry.tamper = null;
                // Whatever happens to the camera until it is checked again is not held against it.
                camera.watch().acceptView();
            }
        }
        entries = next;
        for (Entry old : gone.values()) {
            old.stored().ifPresent(reference -> spares.add(reference, shared.calendar.nanos()));
            Optional.ofNullable(old.tamper).ifPresent(TamperLog::abandon);
        }
        openTamperLogs(vacated);
        dropUnlessInUse(vacated);
        switchedOff = new WallSnapshot.SwitchedOff(
                namesOf(config -> !config.activity().enabled()),
                namesOf(config -> !config.tamper().enabled()));
    }

    private void openTamperLogs(Set<String> vacated) {
        List<Entry> fresh =
                entries.values().stream().filter(entry -> entry.tamper == null).toList();
        // Entries may share a URL, so those that have kept their names choose first.
        Map<Entry, StoredReference> claimed = new HashMap<>();
        fresh.forEach(entry -> claimed.computeIfAbsent(entry, any -> spares.claim(entry.config, true)));
        fresh.stream()
                .filter(entry -> entry.config.tamper().enabled())
                .forEach(entry -> claimed.computeIfAbsent(entry, any -> spares.claim(entry.config, false)));
        claimed.values().forEach(reference -> vacated.add(reference.camera()));
        for (Entry entry : fresh) {
            if (entry.config.tamper().enabled()) {
                ReferenceKeeper view = new ReferenceKeeper(
                        shared, entry.camera, SpareReferences.sourceOf(entry.config), claimed.get(entry));
                entry.tamper = new TamperLog(shared, view, leftOpen.remove(entry.camera.name()));
            }
        }
        leftOpen.values().forEach(this::abandon);
        leftOpen.clear();
    }

    private void dropUnlessInUse(Set<String> names) {
        Set<String> unused = new HashSet<>(names);
        entries.values().forEach(entry -> entry.stored().ifPresent(own -> unused.remove(own.camera())));
        unused.forEach(shared.journal::dropReference);
    }

    private Set<String> namesOf(Predicate<CameraConfig> test) {
        return entries.values().stream()
                .map(entry -> entry.config)
                .filter(test)
                .map(CameraConfig::name)
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Call after each update of the cameras. */
    void update(TamperPhotos photos, long nowNanos) {
        // As a task, which runs after this round's snapshot.
        accepted.forEach(waiting -> shared.wallThread.execute(() -> waiting.complete(Outcome.of("accepted"))));
        accepted.clear();
        for (Entry entry : entries.values()) {
            boolean wasQuiet = entry.quiet;
            entry.quiet = entry.camera.isResting()
                    && entry.camera.status().attention().tampered() == null;
            if (wasQuiet && entry.quiet) {
                continue;
            }
            entry.activity.update(entry.camera, entry.config.activity(), nowNanos);
            if (entry.tamper != null) {
                entry.tamper.update(entry.camera, entry.config.tamper(), nowNanos);
                if (photos.isFree(nowNanos)) {
                    entry.tamper.completeRow(entry.camera, photos, nowNanos);
                }
            }
        }
        for (Entry entry : entries.values()) {
            if (!entry.quiet && entry.tamper != null && photos.isFree(nowNanos)) {
                entry.tamper.view.renewPicture(entry.camera, photos, nowNanos);
            }
        }
        StoredReference expired = spares.expire(nowNanos);
        if (expired != null) {
            dropUnlessInUse(Set.of(expired.camera()));
        }
    }

    /** It completes once the camera's status shows it, and at once if that is not tampered with. Throws a {@link Refusal}. */
    CompletableFuture<Outcome> accept(RunningCamera camera, String by) {
        followRoster();
        TamperLog log = Objects.requireNonNull(entries.get(camera.watch())).tamper;
        if (log == null) {
            throw Refusal.impossible("this camera is not checked for tampering");
        }
        if (!log.accept(by)) {
            return CompletableFuture.completedFuture(Outcome.of("unchanged"));
        }
        CompletableFuture<Outcome> shown = new CompletableFuture<>();
        accepted.add(shown);
        return shown;
    }

    void onSteered(RunningCamera camera) {
        tamperLogOf(camera).ifPresent(TamperLog::onSteered);
        camera.watch().onSteered(shared.calendar.nanos());
    }

    Duration newlyLostFor(RunningCamera camera) {
        return tamperLogOf(camera)
                .map(log -> log.newlyLostFor(shared.calendar.nanos()))
                .orElse(Duration.ZERO);
    }

    private Optional<TamperLog> tamperLogOf(RunningCamera camera) {
        return Optional.ofNullable(entries.get(camera.watch())).map(entry -> entry.tamper);
    }

    WallSnapshot.SwitchedOff switchedOff() {
        return switchedOff;
    }
}
