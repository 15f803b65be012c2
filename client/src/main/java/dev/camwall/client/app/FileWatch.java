package dev.camwall.client.app;

import dev.camwall.client.journal.Troubles;
import dev.camwall.media.base.NanoClock;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells when a file, or one that it names, has changed. It polls, because that also sees through renames, symbolic links and network
 * file systems.
 */
public final class FileWatch implements AutoCloseable {
    private record Signature(
            long size, FileTime modified, @Nullable Object inode) {}

    private static final long POLL_MILLIS = 200;
    private static final long SETTLED_NANOS = 5_000_000_000L;
    private static final Signature MISSING = new Signature(-1, FileTime.fromMillis(0), null);

    private final Path file;
    private final Troubles troubles;
    private final NanoClock clock;
    private final Runnable onChange;
    private final ScheduledExecutorService poller =
            Executors.newSingleThreadScheduledExecutor(new DefaultThreadFactory("camwall-reload", true));
    private Supplier<Stream<Path>> others = Stream::empty;
    private List<Signature> seen = List.of();
    private List<Signature> told = List.of();
    private @Nullable Signature standing;
    private long standingSinceNanos;
    private boolean awaitsSettling;

    /** It also tells once at the start, as the file may have changed since it was read. */
    public FileWatch(Path file, Troubles troubles, NanoClock clock, Runnable onChange) {
        this.clock = clock;
        this.troubles = troubles;
        this.file = file;
        this.onChange = onChange;
    }

    public void start() {
        var unused = poller.scheduleWithFixedDelay(
                () -> troubles.guard("watching the file", this::poll), 0, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** In place of the last ones. They are asked for at each poll. On its own thread. */
    public void watchAlso(Supplier<Stream<Path>> files) {
        others = files;
    }

    /** The one that is told of changes. */
    public Executor thread() {
        return poller;
    }

    /** Whether the file itself has been seen unchanged for 5 s, up to this instant. On its own thread. */
    boolean isSettled() {
        return isSettled(look(file));
    }

    private boolean isSettled(Signature now) {
        if (!now.equals(standing)) {
            standing = now;
            standingSinceNanos = clock.nanos();
        }
        return clock.nanos() - standingSinceNanos >= SETTLED_NANOS;
    }

    /** For a file that is known to be whole and is about to be read, which so needs no telling. On its own thread. */
    void settleIf(BooleanSupplier whole) {
        // Looked at first, so that a later change unsettles it again.
        List<Signature> now = lookAtAll();
        if (whole.getAsBoolean()) {
            standing = now.get(0);
            standingSinceNanos = clock.nanos() - SETTLED_NANOS;
            told = now;
        }
    }

    /** Has it tell once more then, unless it tells of a change first. On its own thread. */
    void tellOnceSettled() {
        awaitsSettling = true;
    }

    /** A file must look the same twice, or an editor's half-written one would be read. */
    void poll() {
        List<Signature> now = lookAtAll();
        boolean due = isSettled(now.get(0)) && awaitsSettling;
        if (now.equals(seen) && (due || !now.equals(told))) {
            awaitsSettling = false;
            told = now;
            onChange.run();
        }
        seen = now;
    }

    private List<Signature> lookAtAll() {
        return Stream.concat(Stream.of(file), others.get()).map(FileWatch::look).toList();
    }

    private static Signature look(Path file) {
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
