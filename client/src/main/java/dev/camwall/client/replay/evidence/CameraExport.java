package dev.camwall.client.replay.evidence;

import dev.camwall.media.archive.RecordedUnit;
import dev.camwall.media.archive.Span;
import dev.camwall.renderer.scene.Treatment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One camera's part of an export. The export's thread calls, unless noted. */
final class CameraExport {
    /**
     * @param problem why video that there may be was not saved
     * @param gaps all that the files lack
     */
    record Result(
            String camera, List<SavedFile> files, @Nullable String problem, List<Sidecar.Gap> gaps) {
        void delete() throws IOException {
            for (SavedFile file : files) {
                Files.deleteIfExists(file.path());
                Files.deleteIfExists(Sidecar.beside(file.path()));
            }
        }

        Result movedTo(Path folder) {
            return new Result(
                    camera, files.stream().map(file -> file.movedTo(folder)).toList(), problem, gaps);
        }
    }

    private static final long LOOK_MILLIS = 50;

    private final ExportJob.Camera camera;
    private final ExportJob.Request request;
    private final ExportJob.Surroundings shared;
    private final BooleanSupplier cancelled;
    private final ArchiveFetch fetch;

    /** Null before the first attempt. */
    private @Nullable Treatment begunWith;

    private boolean masked;
    private boolean needsMasks;
    private volatile boolean running;

    /** Any thread. */
    CameraExport(
            ExportJob.Camera camera,
            ExportJob.Request request,
            ExportJob.Surroundings shared,
            BooleanSupplier cancelled) {
        this.camera = camera;
        this.request = request;
        this.shared = shared;
        this.cancelled = cancelled;
        fetch = new ArchiveFetch(camera.archive(), request.span(), () -> mustStop() || isOutdated());
    }

    private boolean mustStop() {
        return cancelled.getAsBoolean() || shared.outOfTime().getAsBoolean();
    }

    /** Whether a mask has come to light that the files so far lack. Then they are made anew. */
    boolean isOutdated() {
        Treatment now = camera.treatment().get();
        return (needsMasks && !masked)
                || (begunWith != null && !begunWith.masks().containsAll(now.masks()));
    }

    private boolean hasMask(Instant taken) {
        return camera.treatment().get().masksAny(shared.calendar().nanosAt(taken));
    }

    Result run(EvidenceFolder folder) {
        Result result = null;
        while (result == null) {
            masked = needsMasks || hasMask(request.span().start());
            Semaphore turns = masked ? shared.encodes() : shared.copies();
            if (!awaitTurn(turns)) {
                begunWith = null;
                needsMasks = false;
                return failed(ExportJob.CLOSED);
            }
            running = true;
            try {
                result = attempt(folder);
            } finally {
                running = false;
                turns.release();
            }
        }
        return result;
    }

    Result failed(String problem) {
        return new Result(camera.name(), List.of(), problem, List.of(new Sidecar.Gap(request.span(), problem)));
    }

    private boolean awaitTurn(Semaphore turns) {
        try {
            while (!mustStop()) {
                if (turns.tryAcquire(LOOK_MILLIS, TimeUnit.MILLISECONDS)) {
                    return true;
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        return false;
    }

    /** Null if it must be done again. */
    private @Nullable Result attempt(EvidenceFolder folder) {
        begunWith = camera.treatment().get();
        FrameMasker masker =
                masked ? new FrameMasker(request.screen(), camera.treatment(), this::mustStop, () -> {}) : null;
        try (ClipWriter writer = new ClipWriter(folder, camera.name(), shared.calendar(), request.span(), masker)) {
            String refused = writer.write(same -> fetch.run(unit -> add(unit, writer)));
            if (isOutdated()) {
                return null;
            }
            if (cancelled.getAsBoolean()) {
                return failed(ExportJob.CANCELLED);
            }
            return publish(writer, refused != null ? refused : mustStop() ? ExportJob.CLOSED : null);
        }
    }

    /** The first GOP begins before the span, and so may have a mask that had been lifted by then. */
    private void add(RecordedUnit unit, ClipWriter writer) throws IOException {
        needsMasks |= hasMask(unit.taken());
        if (needsMasks && !masked) {
            unit.close();
        } else {
            writer.add(unit);
        }
    }

    private Result publish(ClipWriter writer, @Nullable String cutShort) {
        List<Sidecar.Gap> gaps = new ArrayList<>();
        String problem = null;
        for (Span gap : writer.gaps()) {
            String failure =
                    cutShort != null && gap.end().equals(request.span().end()) ? cutShort : fetch.failureIn(gap);
            if (failure == null && fetch.isListed(gap)) {
                failure = "the recorder lists video that it did not send";
            }
            problem = failure != null ? failure : problem;
            gaps.add(new Sidecar.Gap(gap, Objects.requireNonNullElse(failure, Sidecar.Gap.NO_RECORDING)));
        }
        List<SavedFile> saved = new ArrayList<>();
        try {
            writer.publish(request.note(), gaps, saved);
        } catch (IOException failed) {
            problem = FileErrors.reason(failed);
        }
        return new Result(camera.name(), saved, problem, gaps);
    }

    /** From 0 to 1. Any thread, like the next. */
    double done() {
        Span span = request.span();
        return Math.min(
                1,
                (double) Duration.between(span.start(), fetch.reached()).toNanos()
                        / span.length().toNanos());
    }

    boolean isRunning() {
        return running && !fetch.isQueued();
    }

    void close() {
        fetch.close();
    }
}
