package dev.camwall.client.wall;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.camera.ring.Recording;
import dev.camwall.client.journal.Event;
import dev.camwall.client.replay.evidence.ClipCoverage;
import dev.camwall.client.replay.evidence.Evidence;
import dev.camwall.config.model.AlarmConfig;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Saves the clip that each alarm promises, or says why not. Wall thread. */
final class AlarmClips {
    private static final class Clip {
        final long row;
        final int priority;
        final long alarmNanos;
        final long beforeNanos;
        final long afterNanos;
        String camera;

        @Nullable
        Recording held;

        String missing = "";

        Clip(long row, int priority, String camera, long alarmNanos, AlarmConfig.Clip span) {
            this.priority = priority;
            this.row = row;
            this.camera = camera;
            this.alarmNanos = alarmNanos;
            beforeNanos = span.before().toNanos();
            afterNanos = span.after().toNanos();
        }
    }

    private static final String TROUBLE = "alarm clip";
    private static final long SHOWN_NANOS = 3_600_000_000_000L;
    private static final int MOST_WAITING = 256;

    private final SharedState shared;
    /** The most urgent first. */
    private final List<Clip> waiting = new ArrayList<>();

    private CompletableFuture<?> saving = CompletableFuture.completedFuture(null);

    /** The rows are those that the last run left open. */
    AlarmClips(SharedState shared, List<Event> leftOpen) {
        this.shared = shared;
        leftOpen.stream()
                .filter(row -> row.kind() == Event.Kind.CLIP)
                .forEach(row -> show(row.camera(), "the wall stopped first"));
    }

    void promise(Alarm alarm, String camera, AlarmConfig.Clip span) {
        long row = shared.evidenceRows.begin(Event.Kind.CLIP, camera, "", alarm.id(), "");
        int place = waiting.size();
        while (place > 0 && waiting.get(place - 1).priority < alarm.priority()) {
            place--;
        }
        waiting.add(place, new Clip(row, alarm.priority(), camera, shared.calendar.nanos(), span));
        if (waiting.size() > MOST_WAITING) {
            Clip least = waiting.remove(MOST_WAITING);
            Optional.ofNullable(least.held).ifPresent(Recording::close);
            fail(least, "too many clips were waiting");
        }
    }

    /** Those that must stay connected. */
    Stream<String> cameras() {
        return waiting.stream().filter(clip -> clip.held == null).map(clip -> clip.camera);
    }

    /** One is saved at a time, so that a storm of alarms leaves the disk's queue to the operator. */
    void advance(long nowNanos) {
        waiting.removeIf(clip -> clip.held == null && isDue(clip, nowNanos) && !hold(clip, ""));
        if (saving.isDone()) {
            waiting.stream().filter(clip -> clip.held != null).findFirst().ifPresent(clip -> {
                waiting.remove(clip);
                save(clip);
            });
        }
    }

    private boolean isDue(Clip clip, long nowNanos) {
        long delay = shared.roster.camera(clip.camera).status().heldBack().toNanos();
        return nowNanos - clip.alarmNanos >= clip.afterNanos + delay;
    }

    /** Saves at once what there is of these cameras' clips. The cause completes "cut short as". */
    void flush(Predicate<String> cameras, String cause) {
        List<Clip> chosen =
                waiting.stream().filter(clip -> cameras.test(clip.camera)).toList();
        waiting.removeAll(chosen);
        chosen.stream().filter(clip -> clip.held != null || hold(clip, cause)).forEach(this::save);
    }

    void rename(String camera, String to) {
        waiting.stream().filter(clip -> clip.camera.equals(camera)).forEach(clip -> clip.camera = to);
    }

    /** Returns false, with the failure listed, if there is no video. */
    private boolean hold(Clip clip, String cause) {
        Recording recording = shared.roster
                .camera(clip.camera)
                .ring()
                .holdAround(clip.alarmNanos, clip.beforeNanos)
                .orElse(null);
        if (recording == null) {
            fail(
                    clip,
                    shared.config.operator().replayLength().isZero()
                            ? "replay is switched off"
                            : "the camera sent no video");
            return false;
        }
        clip.held = recording;
        clip.missing = ClipCoverage.missingFrom(recording, clip.alarmNanos, clip.beforeNanos, clip.afterNanos, cause);
        return true;
    }

    private void save(Clip clip) {
        String camera = clip.camera;
        // Encoding is slow and has a bounded queue of its own, so a masked clip holds up no other.
        boolean masked = shared.clipExport.isMasked(camera, Objects.requireNonNull(clip.held));
        CompletableFuture<?> saved = CompletableFuture.completedFuture(clip.held)
                .thenCompose(recording -> shared.clipExport.save(camera, recording, "", true))
                .exceptionally(EvidenceRows::receiptOf)
                .thenAccept(receipt -> {
                    shared.evidenceRows.end(clip.row, receipt, clip.missing);
                    Optional.ofNullable(receipt.problem()).ifPresent(problem -> show(camera, problem));
                });
        saving = masked ? saving : saved;
    }

    private void fail(Clip clip, String problem) {
        shared.evidenceRows.end(clip.row, new Evidence.Receipt(List.of(), problem), "");
        show(clip.camera, problem);
    }

    /** Any thread. A later clip that is saved does not bring this one back, so the line stays its time. */
    private void show(String camera, String problem) {
        shared.troubles.report(TROUBLE, "An alarm's clip of " + camera + " was not saved: " + problem, SHOWN_NANOS);
    }
}
