package dev.camwall.decoder.raw;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.RawLayout;
import dev.camwall.media.stream.StreamSource;
import java.nio.file.Path;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;

/** Makes sources that play uncompressed pictures at a fixed rate. They do not retry. Any thread. */
public final class RawSources implements AutoCloseable {
    private static final int MOST_PAINTERS = 4;

    private final NanoClock clock;
    /** All patterns share these. With a thread each, hundreds of them would leave the wall's own threads no CPU. */
    private final ScheduledExecutorService painters =
            newThreads(Math.min(MOST_PAINTERS, Runtime.getRuntime().availableProcessors()));

    public RawSources(NanoClock clock) {
        this.clock = clock;
    }

    /** It loops for ever. Each connection has a thread of its own, so a disk that hangs holds up no other. */
    public StreamSource ofFile(Path file, RawLayout layout, double fps) {
        return listener -> {
            ScheduledExecutorService reader = newThreads(1);
            RawConnection connection =
                    new RawConnection(() -> new RawFile(file, layout), layout, fps, clock, reader, listener);
            var unused = connection.start().thenRun(reader::shutdownNow);
            return connection;
        };
    }

    public StreamSource ofBars(RawLayout layout, double fps) {
        return listener -> {
            RawConnection connection =
                    new RawConnection(() -> new ColorBars(layout, fps), layout, fps, clock, painters, listener);
            var unused = connection.start();
            return connection;
        };
    }

    private static ScheduledExecutorService newThreads(int count) {
        return Executors.newScheduledThreadPool(count, task -> {
            Thread thread = new Thread(task, "camwall-raw");
            thread.setDaemon(true);
            return thread;
        });
    }

    /** A pattern that is still open ends at its next picture. */
    @Override
    public void close() {
        painters.shutdown();
    }
}
