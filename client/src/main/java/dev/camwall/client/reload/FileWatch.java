package dev.camwall.client.reload;

import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file again when it has changed. It polls, because that also sees through renames, symbolic links and network
 * file systems.
 */
public final class FileWatch implements AutoCloseable {
    private record Signature(
            long size, FileTime modified, @Nullable Object inode) {}

    private static final long POLL_MILLIS = 200;
    private static final Signature MISSING = new Signature(-1, FileTime.fromMillis(0), null);

    private final Path file;
    private final Runnable onChange;
    private final ScheduledExecutorService poller =
            Executors.newSingleThreadScheduledExecutor(new DefaultThreadFactory("camwall-reload", true));
    private @Nullable Signature seen;
    private @Nullable Signature told;

    /** It also tells once at the start, as the file may have changed since it was read. */
    public FileWatch(Path file, Runnable onChange) {
        this.file = file;
        this.onChange = onChange;
    }

    public void start() {
        var unused = poller.scheduleWithFixedDelay(this::poll, 0, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** The one that is told of changes. */
    public Executor thread() {
        return poller;
    }

    /** A file must look the same twice, or an editor's half-written one would be read. */
    void poll() {
        Signature now = look();
        if (now.equals(seen) && !now.equals(told)) {
            told = now;
            onChange.run();
        }
        seen = now;
    }

    private Signature look() {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new Signature(attributes.size(), attributes.lastModifiedTime(), attributes.fileKey());
        } catch (IOException unreadable) {
            return MISSING;
        }
    }

    @Override
    public void close() {
        poller.shutdownNow();
    }
}
