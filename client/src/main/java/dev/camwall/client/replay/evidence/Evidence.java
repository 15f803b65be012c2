package dev.camwall.client.replay.evidence;

import dev.camwall.client.camera.ring.Recording;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.decoder.still.PngEncoder;
import dev.camwall.media.archive.RecordedUnit;
import dev.camwall.media.archive.Span;
import dev.camwall.media.base.OnDemandThreads;
import dev.camwall.media.base.Progress;
import dev.camwall.media.base.Shared;
import dev.camwall.media.base.WatchedExecutor;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.screen.Photo;
import dev.camwall.renderer.screen.SceneOutput;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Saves on threads of its own, so a slow or full disk disturbs nothing else. Any thread. */
public final class Evidence implements AutoCloseable {
    /**
     * What became of a request, in words for the operator.
     *
     * @param taken when each file's pictures were
     */
    public record Receipt(List<Path> files, @Nullable String problem, Map<Path, Span> taken) {
        public Receipt(List<Path> files, @Nullable String problem) {
            this(files, problem, Map.of());
        }
    }

    private interface Job {
        void run(EvidenceFolder folder, List<SavedFile> saved) throws IOException;
    }

    private static final String CLOSED = "the wall closed before the masked clip was encoded";
    private static final Logger LOG = LoggerFactory.getLogger(Evidence.class);
    private static final int MAX_WAITING = 8;
    private static final int MOST_COPYING_EXPORTS = 4;
    private static final long CLOSE_SECONDS = 5;
    /** A signal leaves 1.8 s for the whole exit, and an export's files have yet to be hashed and flushed. */
    private static final long EXPORTS_LAST_NANOS = 300_000_000;

    private final CalendarClock calendar;
    private final ThreadPoolExecutor writer = OnDemandThreads.one(new DefaultThreadFactory("camwall-evidence", true));

    private final WatchedExecutor watched = new WatchedExecutor(writer);
    private final Drafts drafts = new Drafts();
    private final EncodeQueue encodes = new EncodeQueue();
    private final ThreadPoolExecutor exporters =
            OnDemandThreads.oneForEachTask(new DefaultThreadFactory("camwall-export", true));
    private final ExportJob.Surroundings forExports;
    private final Duration patience;
    private volatile boolean outOfTime;
    private volatile @Nullable Long exportsEndNanos;

    public Evidence(CalendarClock calendar) {
        this(calendar, Duration.ofSeconds(CLOSE_SECONDS));
    }

    /** {@code patience} is how long files are still begun after {@link #close}. */
    Evidence(CalendarClock calendar, Duration patience) {
        this.calendar = calendar;
        this.patience = patience;
        forExports = new ExportJob.Surroundings(
                calendar, new Semaphore(MOST_COPYING_EXPORTS), new Semaphore(1), this::mustExportsEnd, drafts);
    }

    /** Call as the wall begins to close, since many cameras may take most of the exit's time. */
    public void endExports() {
        if (exportsEndNanos == null) {
            exportsEndNanos = System.nanoTime() + EXPORTS_LAST_NANOS;
        }
    }

    private boolean mustExportsEnd() {
        Long end = exportsEndNanos;
        return end != null && System.nanoTime() - end > 0;
    }

    Drafts drafts() {
        return drafts;
    }

    public Progress progress() {
        return Progress.ofBoth(watched, encodes);
    }

    /** Takes ownership of the photo, which was drawn with the treatment's masks. */
    public CompletableFuture<Receipt> save(Path into, String camera, Photo photo, Treatment treatment) {
        ZonedDateTime taken = calendar.timeOf(photo.stamp().takenNanos());
        return submit(into, photo.still(), false, (folder, saved) -> {
            try (EvidenceFolder.Draft draft = folder.claim(camera, taken, ".png")) {
                Files.write(draft.path(), PngEncoder.encode(photo.still()));
                saved.add(draft.publish(new Sidecar(camera, taken, TimedMask.allOf(treatment, calendar))));
            }
        });
    }

    /** Takes ownership of the recording. The caller bounds how many {@code promised} ones wait. */
    public CompletableFuture<Receipt> save(
            Path into, String camera, Recording recording, String note, boolean promised) {
        return submit(into, recording, promised, (folder, saved) -> {
            try (ClipWriter writer = new ClipWriter(folder, camera, calendar, null, null)) {
                write(recording, writer, note, saved);
            }
        });
    }

    /** Takes ownership of the recording, and encodes it anew as the screen draws it with the treatment's masks. */
    public CompletableFuture<Receipt> saveMasked(
            Path into,
            String camera,
            Recording recording,
            String note,
            boolean promised,
            SceneOutput screen,
            Supplier<Treatment> treatment) {
        return run(task -> encodes.add(task, promised), into, recording, (folder, saved) -> {
            if (encodes.isOutOfTime()) {
                throw new IOException(CLOSED);
            }
            FrameMasker masker = new FrameMasker(screen, treatment, encodes::isOutOfTime, encodes::onProgress);
            try (ClipWriter writer = new ClipWriter(folder, camera, calendar, null, masker)) {
                write(recording, writer, note, saved);
            }
        });
    }

    /** Each connection gets a file of its own. If it throws, what was whole by then has been saved. */
    private void write(Recording recording, ClipWriter writer, String note, List<SavedFile> saved) throws IOException {
        String problem = writer.write(same -> {
            for (int unit = 0; unit < recording.size() && !writer.hasStopped(); unit++) {
                if (recording.startsTake(unit)) {
                    writer.endFile();
                }
                Instant taken = calendar.timeOf(recording.takenNanos(unit)).toInstant();
                writer.add(new RecordedUnit(recording.read(unit), taken, recording.followsGap(unit)));
            }
        });
        writer.publish(
                note,
                writer.gaps().stream()
                        .map(gap -> new Sidecar.Gap(gap, Sidecar.Gap.NO_RECORDING))
                        .toList(),
                saved);
        if (problem != null || writer.hasStopped()) {
            throw new IOException(problem != null ? problem : saved.isEmpty() ? CLOSED : CLOSED + " to its end");
        }
    }

    /** The caller bounds how many are under way. After {@link #close}, the export fails at once. */
    public ExportJob export(ExportJob.Request request) {
        ExportJob job = new ExportJob(request, forExports);
        try {
            exporters.execute(job::run);
        } catch (RejectedExecutionException closed) {
            job.refuse();
        }
        return job;
    }

    private CompletableFuture<Receipt> submit(Path into, Shared subject, boolean promised, Job job) {
        Executor bounded = task -> {
            if (writer.isShutdown() || (!promised && writer.getQueue().size() >= MAX_WAITING)) {
                throw new RejectedExecutionException(
                        writer.isShutdown() ? "the wall has closed" : "the disk is still busy with earlier files");
            }
            watched.execute(task);
        };
        return run(bounded, into, subject, (folder, saved) -> {
            if (outOfTime) {
                throw new IOException("the wall closed before its turn came");
            }
            job.run(folder, saved);
        });
    }

    private CompletableFuture<Receipt> run(Executor thread, Path into, Shared subject, Job job) {
        try {
            return CompletableFuture.supplyAsync(
                    () -> {
                        try (subject) {
                            return attempt(new EvidenceFolder(into, drafts), job);
                        }
                    },
                    thread);
        } catch (RejectedExecutionException busy) {
            subject.close();
            return CompletableFuture.completedFuture(new Receipt(List.of(), String.valueOf(busy.getMessage())));
        }
    }

    private static Receipt attempt(EvidenceFolder folder, Job job) {
        List<SavedFile> saved = new ArrayList<>();
        String problem = null;
        try {
            job.run(folder, saved);
        } catch (IOException | FfmpegException failed) {
            problem = FileErrors.reason(failed) + " (" + folder.path() + ")";
            LOG.warn("Evidence was not saved: {}", problem);
        } catch (RuntimeException bug) {
            problem = "internal error";
            LOG.error("Evidence was not saved, because of an internal error", bug);
        }
        saved.forEach(file -> LOG.info("Saved {}", file.path()));
        return receiptOf(saved, problem);
    }

    static Receipt receiptOf(List<SavedFile> saved, @Nullable String problem) {
        return new Receipt(
                saved.stream().map(SavedFile::path).toList(),
                problem,
                saved.stream()
                        .collect(Collectors.toUnmodifiableMap(
                                SavedFile::path, file -> file.sidecar().taken())));
    }

    /**
     * Lets what was asked for finish. A masked clip or an export gets only a moment, and is then saved as far as it has
     * come. Files whose turn does not come in time fail, so that none is written once the wall has closed.
     */
    @Override
    public void close() {
        endExports();
        writer.shutdown();
        exporters.shutdown();
        try {
            boolean encoded = encodes.close(CLOSE_SECONDS);
            boolean exported = exporters.awaitTermination(CLOSE_SECONDS, TimeUnit.SECONDS);
            outOfTime = !writer.awaitTermination(patience.toNanos(), TimeUnit.NANOSECONDS);
            if (!writer.awaitTermination(CLOSE_SECONDS, TimeUnit.SECONDS) || !encoded || !exported) {
                LOG.warn("Evidence was still being saved at exit, and is lost");
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
