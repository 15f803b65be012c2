package dev.camwall.decoder.raw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.RawLayout;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RawSourcesTest {
    private static final RawLayout SMALL = new RawLayout(PixelFormat.NV12, 16, 16, 16);

    private final RawSources sources = new RawSources(NanoClock.SYSTEM);
    private final Set<Thread> threads = ConcurrentHashMap.newKeySet();

    private final class Viewer implements StreamListener {
        final CountDownLatch pictures = new CountDownLatch(3);
        final CompletableFuture<StreamFault> fault = new CompletableFuture<>();

        @Override
        public void onAccessUnit(AccessUnit unit) {
            unit.close();
            threads.add(Thread.currentThread());
            pictures.countDown();
        }

        @Override
        public void onFault(StreamFault why) {
            fault.complete(why);
        }
    }

    @AfterEach
    void close() {
        sources.close();
    }

    @Test
    void patterns_aThousand_allPlayOnFourThreadsAtMost() throws Exception {
        List<Viewer> viewers = Stream.generate(Viewer::new).limit(1000).toList();
        List<StreamSource.Connection> connections =
                viewers.stream().map(sources.ofBars(SMALL, 25)::open).toList();
        for (Viewer viewer : viewers) {
            assertThat(viewer.pictures.await(1, TimeUnit.MINUTES)).isTrue();
        }
        connections.stream().map(StreamSource.Connection::close).toList().forEach(CompletableFuture::join);

        assertThat(threads).hasSizeBetween(1, 4);
    }

    @Test
    void file_thatIsCutShort_failsAndEndsItsThread(@TempDir Path folder) throws Exception {
        Path file = Files.write(folder.resolve("one.yuv"), new byte[SMALL.frameBytes()]);
        Viewer viewer = new Viewer();
        sources.ofFile(file, SMALL, 240).open(viewer);
        assertThat(viewer.pictures.await(1, TimeUnit.MINUTES)).isTrue();

        Files.write(file, new byte[0]);

        assertThat(viewer.fault.get(1, TimeUnit.MINUTES).cause())
                .isIn(StreamFault.Cause.WRONG_SIZE, StreamFault.Cause.DISCONNECTED);
        Thread reader = threads.iterator().next();
        reader.join(60_000);
        assertThat(reader.isAlive()).isFalse();
    }
}
