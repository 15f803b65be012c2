package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.Argv;
import dev.camwall.benchmark.rig.MonotonicClock;
import dev.camwall.benchmark.rig.ProcessGroup;
import dev.camwall.simulator.clip.Clip;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Saves a clip of one camera from the recorder, while the wall shows all its cameras live. */
public final class ExportTrial {
    private static final double PATIENCE_SECONDS = 120;

    private ExportTrial() {}

    public static Figures run(PastWall wall, Duration length) throws IOException {
        Instant from = wall.month.anyInstant();
        double before = wall.processes.residentMebibytes();
        double most = before;
        double cpu = wall.processes.cpuSeconds();
        double start = MonotonicClock.now();
        CompletableFuture<String> reply = CompletableFuture.supplyAsync(() -> Http.send(
                "POST",
                wall.site + "/api/cameras/" + PastWall.name(0) + "/clip",
                "{\"from\": \"" + from + "\", \"to\": \"" + from.plus(length) + "\"}"));
        // The sidecar has the clip's hash, so it comes last.
        while (find(wall, ".json").isEmpty() || find(wall, ".mp4").isEmpty()) {
            if (reply.isCompletedExceptionally() || MonotonicClock.now() > start + PATIENCE_SECONDS) {
                throw new IOException("the clip was not saved: "
                        + reply.exceptionally(Throwable::getMessage).getNow("no reply"));
            }
            most = Math.max(most, wall.processes.residentMebibytes());
            MonotonicClock.sleep(0.02);
        }
        double seconds = MonotonicClock.now() - start;
        cpu = wall.processes.cpuSeconds() - cpu;
        Path clip = find(wall, ".mp4").orElseThrow();
        long frames = frames(clip);
        if (frames < length.toSeconds() * Clip.FRAMES_PER_SECOND) {
            throw new IOException("the clip of " + length.toMinutes() + " minutes has only " + frames + " frames");
        }
        Figures figures = new Figures()
                .with(Figure.SAVED, seconds)
                .with(Figure.FILE, Files.size(clip) / 0x1p20)
                .with(Figure.MEMORY_GROWTH, most - before)
                .with(Figure.CPU_TIME, 1e3 * cpu);
        // The next export must not find these.
        Files.delete(clip);
        Files.delete(find(wall, ".json").orElseThrow());
        return figures;
    }

    private static Optional<Path> find(PastWall wall, String ending) throws IOException {
        if (!Files.isDirectory(wall.evidence())) {
            return Optional.empty();
        }
        try (Stream<Path> files = Files.list(wall.evidence())) {
            return files.filter(file -> file.toString().endsWith(ending)).findAny();
        }
    }

    private static long frames(Path clip) throws IOException {
        try (ProcessGroup tools = new ProcessGroup()) {
            tools.run(new Argv("ffprobe -v error -select_streams v -count_packets -show_entries stream=nb_read_packets")
                    .whole(clip)
                    .list());
            return Long.parseLong(tools.await("nb_read_packets=(\\d+)"));
        }
    }
}
