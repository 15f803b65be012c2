package dev.camwall.client.replay.evidence;

import dev.camwall.client.camera.Ages;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.client.replay.CameraArchive;
import dev.camwall.media.archive.Span;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.screen.SceneOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Saves one span of one or several cameras, camera by camera, on a thread of its own. Any thread, unless noted. */
public final class ExportJob {
    /** The treatment is asked for at each picture. It may gain masks, and never loses one. */
    public record Camera(String name, CameraArchive archive, Supplier<Treatment> treatment) {}

    /** The screen draws the masks. */
    public record Request(long id, Path folder, List<Camera> cameras, Span span, String note, SceneOutput screen) {}

    /**
     * What became of one camera.
     *
     * @param missing what its files lack, in words, or empty
     */
    public record Part(Evidence.Receipt receipt, String missing) {}

    /** What all exports share. A permit is a turn to work. */
    record Surroundings(
            CalendarClock calendar, Semaphore copies, Semaphore encodes, BooleanSupplier outOfTime, Drafts drafts) {}

    public static final String NO_VIDEO = "there is no recording of that time";
    static final String CANCELLED = "the export was cancelled";
    static final String CLOSED = "the wall closed during the export";

    private static final Logger LOG = LoggerFactory.getLogger(ExportJob.class);

    private final Request request;
    private final Surroundings shared;
    private final List<CameraExport> cameras;
    private final CompletableFuture<List<Part>> parts = new CompletableFuture<>();
    private volatile int camerasDone;
    private volatile boolean cancelled;
    private boolean committed;
    private volatile @Nullable ExportProgress end;

    ExportJob(Request request, Surroundings shared) {
        this.request = request;
        this.shared = shared;
        cameras = request.cameras.stream()
                .map(camera -> new CameraExport(camera, request, shared, () -> cancelled))
                .toList();
    }

    /** In the request's order of cameras. It always completes normally, once {@link #progress} is final. */
    public CompletableFuture<List<Part>> parts() {
        return parts;
    }

    /** False if it is too late. Otherwise none of its files will stay. */
    public synchronized boolean cancel() {
        cancelled |= !committed;
        return cancelled;
    }

    /** Whether the files stay. */
    private synchronized boolean commit() {
        committed = true;
        return !cancelled;
    }

    public ExportProgress progress() {
        ExportProgress ended = end;
        if (ended != null) {
            return ended;
        }
        int whole = camerasDone;
        CameraExport inHand = whole < cameras.size() ? cameras.get(whole) : null;
        return progress(
                inHand == null || inHand.isRunning() ? ExportProgress.State.RUNNING : ExportProgress.State.WAITING,
                (whole + (inHand == null ? 0 : inHand.done())) / cameras.size(),
                List.of(),
                "");
    }

    private ExportProgress progress(ExportProgress.State state, double done, List<String> files, String problem) {
        List<String> names = request.cameras.stream().map(Camera::name).toList();
        return new ExportProgress(request.id, names, request.span, request.note, state, done, files, problem);
    }

    /** The export's thread. */
    void run() {
        List<CameraExport.Result> results = allFailed("internal error");
        try {
            results = cameras.size() == 1 ? saveOne() : saveSeveral();
        } catch (IOException failed) {
            results = allFailed(FileErrors.reason(failed));
        } catch (RuntimeException bug) {
            LOG.error("An export failed, because of an internal error", bug);
        } finally {
            finish(results);
        }
    }

    /** In place of {@link #run}. It ends the reads that have already begun. */
    void refuse() {
        finish(allFailed(CLOSED));
    }

    private List<CameraExport.Result> allFailed(String problem) {
        return cameras.stream().map(camera -> camera.failed(problem)).toList();
    }

    private List<CameraExport.Result> saveOne() throws IOException {
        List<CameraExport.Result> results = saveEach(request.folder);
        if (!commit()) {
            results.get(0).delete();
        }
        return results;
    }

    /** A camera that has been given a mask since its turn is saved again. */
    private List<CameraExport.Result> saveEach(Path into) throws IOException {
        EvidenceFolder folder = new EvidenceFolder(into, shared.drafts);
        List<CameraExport.Result> results = new ArrayList<>();
        for (CameraExport camera : cameras) {
            results.add(camera.run(folder));
            camerasDone = results.size();
        }
        while (cameras.stream().anyMatch(CameraExport::isOutdated)) {
            for (int i = 0; i < cameras.size(); i++) {
                if (cameras.get(i).isOutdated()) {
                    results.get(i).delete();
                    results.set(i, cameras.get(i).run(folder));
                }
            }
        }
        return results;
    }

    private List<CameraExport.Result> saveSeveral() throws IOException {
        ZoneId zone = shared.calendar.now().getZone();
        try (ExportFolder folder =
                ExportFolder.claim(request.folder, request.span.start().atZone(zone), shared.drafts)) {
            List<CameraExport.Result> results = saveEach(folder.draft());
            List<SavedFile> files =
                    results.stream().flatMap(result -> result.files().stream()).toList();
            if (!commit() || files.isEmpty()) {
                return results;
            }
            Path published = folder.publish(files, ExportPage.of(request.span, zone, request.note, results));
            return results.stream().map(result -> result.movedTo(published)).toList();
        }
    }

    private void finish(List<CameraExport.Result> saved) {
        cameras.forEach(CameraExport::close);
        List<CameraExport.Result> results = commit() ? saved : allFailed(CANCELLED);
        List<Part> all = results.stream().map(ExportJob::partOf).toList();
        List<Path> files =
                all.stream().flatMap(part -> part.receipt.files().stream()).toList();
        String problem = IntStream.range(0, all.size())
                .filter(i -> all.get(i).receipt.problem() != null)
                .mapToObj(i -> (all.size() > 1 ? results.get(i).camera() + ": " : "")
                        + all.get(i).receipt.problem())
                .collect(Collectors.joining("; "));
        ExportProgress.State state = cancelled
                ? ExportProgress.State.CANCELLED
                : files.isEmpty()
                        ? ExportProgress.State.FAILED
                        : problem.isEmpty() ? ExportProgress.State.SAVED : ExportProgress.State.PARTIAL;
        files.forEach(file -> LOG.info("Saved {}", file));
        if (!problem.isEmpty() && !cancelled) {
            LOG.warn("An export to {} lacks video: {}", request.folder, problem);
        }
        end = progress(state, 1, files.stream().map(this::nameOf).toList(), cancelled ? "" : problem);
        parts.complete(all);
    }

    private String nameOf(Path file) {
        return (cameras.size() > 1 ? file.getName(file.getNameCount() - 2) + "/" : "") + file.getFileName();
    }

    private static Part partOf(CameraExport.Result result) {
        Duration lacking =
                result.gaps().stream().map(gap -> gap.span().length()).reduce(Duration.ZERO, Duration::plus);
        return new Part(
                Evidence.receiptOf(
                        result.files(),
                        result.problem() == null && result.files().isEmpty() ? NO_VIDEO : result.problem()),
                lacking.isZero() ? "" : "lacks " + Ages.words(lacking.plusMillis(500)));
    }
}
