package dev.camwall.simulator.clip;

import dev.camwall.simulator.picture.Subject;
import dev.camwall.simulator.picture.YuvPicture;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Paints and encodes clips on a few threads that end with the work. */
public final class ClipMaker {
    /** A scene's painter holds about 20 bytes for each sample, and takes up to four samples for a pixel. */
    private static final long HEAP_BYTES_PER_PIXEL = 80;

    private ClipMaker() {}

    /** Returns a clip for each spec. Equal specs are encoded once. */
    public static Map<ClipSource, Clip> record(List<? extends ClipSource> specs) throws IOException {
        // The largest starts first, lest it run on alone at the end.
        List<? extends ClipSource> largestFirst = specs.stream()
                .distinct()
                .sorted(Comparator.comparingLong(ClipMaker::heapBytes).reversed())
                .toList();
        ExecutorService pool = Executors.newFixedThreadPool(
                threadsFor(largestFirst), new DefaultThreadFactory("camwall-sim-encode", true));
        try {
            Map<ClipSource, Future<Clip>> pending = new HashMap<>();
            largestFirst.forEach(spec -> pending.put(spec, pool.submit(() -> make(spec))));
            Map<ClipSource, Clip> clips = new HashMap<>();
            for (Map.Entry<ClipSource, Future<Clip>> entry : pending.entrySet()) {
                clips.put(entry.getKey(), entry.getValue().get());
            }
            return clips;
        } catch (ExecutionException failure) {
            throw new IOException("Could not make a simulated camera's clip: " + failure.getCause(), failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while making the simulated cameras' clips");
        } finally {
            pool.shutdownNow();
        }
    }

    /** As many as there are cores, while their painters fit in half the heap. */
    private static int threadsFor(List<? extends ClipSource> largestFirst) {
        Runtime runtime = Runtime.getRuntime();
        long left = runtime.maxMemory() / 2;
        int threads = 0;
        for (ClipSource source : largestFirst) {
            left -= heapBytes(source);
            if (left < 0 || threads == runtime.availableProcessors()) {
                break;
            }
            threads++;
        }
        return Math.max(1, threads);
    }

    private static long heapBytes(ClipSource source) {
        return source instanceof ClipSpec painted ? HEAP_BYTES_PER_PIXEL * painted.width() * painted.height() : 0;
    }

    private static Clip make(ClipSource source) throws IOException {
        return source instanceof ClipFile recording ? recording.read() : encode((ClipSpec) source);
    }

    private static Clip encode(ClipSpec spec) throws IOException {
        YuvPicture picture = new YuvPicture(spec.width(), spec.height());
        Subject subject = spec.subject();
        return H264Encoder.encodeLoop(picture, subject.frames(), subject.paintInto(picture))
                .withEndRepeated(2 * Clip.KEY_INTERVAL_FRAMES, subject.repeatsOfEnd());
    }
}
