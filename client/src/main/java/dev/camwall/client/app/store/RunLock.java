package dev.camwall.client.app.store;

import dev.camwall.client.journal.PrivateFiles;
import dev.camwall.client.wall.LastRun;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The lock file, which keeps other walls out and says how the last run ended. One thread at a time. */
final class RunLock implements AutoCloseable {
    /** The time of a crash is known to within this. */
    private static final Duration SIGN_OF_LIFE = Duration.ofSeconds(5);

    private final FileChannel channel;
    private final @Nullable LastRun lastRun;
    private Instant seen = Instant.EPOCH;

    private RunLock(FileChannel channel) throws IOException {
        this.channel = channel;
        // Through the same channel, since closing another would give up the lock.
        ByteBuffer text = ByteBuffer.allocate(LastRun.BYTES);
        channel.read(text, 0);
        lastRun = LastRun.parse(StandardCharsets.US_ASCII.decode(text.flip()).toString())
                .orElse(null);
    }

    static RunLock take(Path file) throws IOException {
        FileChannel channel =
                FileChannel.open(PrivateFiles.create(file), StandardOpenOption.READ, StandardOpenOption.WRITE);
        try {
            if (!tryLock(channel)) {
                throw new IOException("another wall is using it");
            }
            return new RunLock(channel);
        } catch (IOException unusable) {
            channel.close();
            throw unusable;
        }
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }

    Optional<LastRun> lastRun() {
        return Optional.ofNullable(lastRun);
    }

    void onRunning(Instant now) throws IOException {
        if (Duration.between(seen, now).abs().compareTo(SIGN_OF_LIFE) >= 0) {
            write(new LastRun(now, false));
        }
    }

    void write(LastRun run) throws IOException {
        channel.write(StandardCharsets.US_ASCII.encode(run.text()), 0);
        seen = run.seen();
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
