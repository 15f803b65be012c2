package dev.camwall.client.replay.evidence;

import dev.camwall.client.camera.ring.Recording;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.decoder.mux.Mp4;
import dev.camwall.decoder.still.PngEncoder;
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
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Saves on threads of its own, so a slow or full disk disturbs nothing else. Any thread. */
public final class Evidence implements AutoCloseable {
    /** What became of a request, in words for the operator. */
    public record Receipt(List<Path> files, @Nullable String problem) {}

    private interface Job {
        void run(EvidenceFolder folder, List<Path> saved) throws IOException;
    }

    static final String UNDECODABLE = "none of the video can be decoded";

    private static final Logger LOG = LoggerFactory.getLogger(Evidence.class);
    private static final int MAX_WAITING = 8;
    private static final long CLOSE_SECONDS = 5;

    private final CalendarClock calendar;
    private final ThreadPoolExecutor writer = new ThreadPoolExecutor(
            0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), new DefaultThreadFactory("camwall-evidence", true));

    private final WatchedExecutor watched = new WatchedExecutor(writer);
    private final EncodeQueue encodes = new EncodeQueue();
    private final Duration patience;
    private volatile boolean outOfTime;

    public Evidence(CalendarClock calendar) {
        this(calendar, Duration.ofSeconds(CLOSE_SECONDS));
    }

    /** {@code patience} is how long files are still begun after {@link #close}. */
    Evidence(CalendarClock calendar, Duration patience) {
        this.calendar = calendar;
        this.patience = patience;
    }

    public Progress progress() {
        return Progress.ofBoth(watched, encodes);
    }

    /** Takes ownership of the photo. */
    public CompletableFuture<Receipt> save(Path into, String camera, Photo photo) {
        ZonedDateTime taken = calendar.timeOf(photo.stamp().takenNanos());
        return submit(
                into,
                photo.still(),
                false,
                (folder, saved) -> saved.add(folder.add(
                        new Sidecar(camera, taken),
                        ".png",
                        file -> Files.write(file, PngEncoder.encode(photo.still())))));
    }

    /** Takes ownership of the recording. The caller bounds how many {@code promised} ones wait. */
    public CompletableFuture<Receipt> save(Path into, String camera, Recording recording, boolean promised) {
        return submit(into, recording, promised, (folder, saved) -> {
            for (ClipPart part : ClipPart.of(recording)) {
                LongSummaryStatistics times =
                        part.units().mapToLong(recording::takenNanos).summaryStatistics();
                long[] timestamps = part.units().mapToLong(recording::timestamp).toArray();
                saved.add(folder.add(
                        new Sidecar(camera, calendar.timeOf(times.getMin()), calendar.timeOf(times.getMax())),
                        ".mp4",
                        file -> Mp4.write(file, part.format(), timestamps, i -> recording.read(part.first() + i))));
            }
            if (saved.isEmpty()) {
                throw new IOException(UNDECODABLE);
            }
        });
    }

    /** Takes ownership of the recording, and encodes it anew as the screen draws it with the treatment's masks. */
    public CompletableFuture<Receipt> saveMasked(
            Path into,
            String camera,
            Recording recording,
            boolean promised,
            SceneOutput screen,
            Supplier<Treatment> treatment) {
        return run(task -> encodes.add(task, promised), into, recording, (folder, saved) -> {
            try (MaskedClip clip = new MaskedClip(recording, screen, treatment, encodes)) {
                clip.save(folder, camera, calendar, saved);
            }
        });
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

    private static CompletableFuture<Receipt> run(Executor thread, Path into, Shared subject, Job job) {
        try {
            return CompletableFuture.supplyAsync(
                    () -> {
                        try (subject) {
                            return attempt(new EvidenceFolder(into), job);
                        }
                    },
                    thread);
        } catch (RejectedExecutionException busy) {
            subject.close();
            return CompletableFuture.completedFuture(new Receipt(List.of(), String.valueOf(busy.getMessage())));
        }
    }

    private static Receipt attempt(EvidenceFolder folder, Job job) {
        List<Path> saved = new ArrayList<>();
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
        saved.forEach(file -> LOG.info("Saved {}", file));
        return new Receipt(List.copyOf(saved), problem);
    }

    /**
     * Lets what was asked for finish. A masked clip gets only a moment, and is then saved as far as it has come. Files
     * whose turn does not come in time fail, so that none is written once the wall has closed.
     */
    @Override
    public void close() {
        writer.shutdown();
        try {
            boolean encoded = encodes.close(CLOSE_SECONDS);
            outOfTime = !writer.awaitTermination(patience.toNanos(), TimeUnit.NANOSECONDS);
            if (!writer.awaitTermination(CLOSE_SECONDS, TimeUnit.SECONDS) || !encoded) {
                LOG.warn("Evidence was still being saved at exit, and is lost");
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
