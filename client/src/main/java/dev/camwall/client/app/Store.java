package dev.camwall.client.app;

import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.api.CpuThrottle;
import dev.camwall.client.api.Json;
import dev.camwall.client.journal.Troubles;
import dev.camwall.client.replay.FileErrors;
import dev.camwall.client.wall.LastRun;
import dev.camwall.client.wall.SavedState;
import dev.camwall.client.wall.WallSnapshot;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the file up to date, from a thread of its own. Each write replaces it whole, so a kill leaves the old or the new. */
public final class Store implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Store.class);
    private static final long PERIOD_MILLIS = 250;
    private static final long CLOSE_MILLIS = 500;
    /** The time of a crash is known to within this. */
    private static final Duration SIGN_OF_LIFE = Duration.ofSeconds(5);

    private static final String TROUBLE = "history file";

    private final Path file;
    private final FileChannel lock;
    private final SavedState first;
    private final Troubles troubles;
    private final CpuThrottle throttle = new CpuThrottle(0.03);
    private final ScheduledExecutorService writer =
            Executors.newSingleThreadScheduledExecutor(new DefaultThreadFactory("camwall-store", true));
    private final @Nullable LastRun lastRun;
    private volatile @Nullable Supplier<WallSnapshot> wall;
    private volatile boolean crashed;
    private SavedState written;
    private Instant seen = Instant.EPOCH;

    private Store(Path file, FileChannel lock, SavedState first, Troubles troubles) throws IOException {
        this.file = file;
        this.lock = lock;
        this.first = first;
        this.troubles = troubles;
        written = first;
        // Through the same channel, since closing another would give up the lock.
        ByteBuffer text = ByteBuffer.allocate(LastRun.BYTES);
        lock.read(text, 0);
        lastRun = LastRun.parse(StandardCharsets.US_ASCII.decode(text.flip()).toString())
                .orElse(null);
    }

    /** One for each configuration and wall name, in the user's folder for such files. */
    public static Path usualFile(Path configuration, String wall) {
        String home = System.getenv().getOrDefault("XDG_STATE_HOME", "");
        Path folder = home.isEmpty() ? Path.of(System.getProperty("user.home"), ".local", "state") : Path.of(home);
        UUID name = UUID.nameUUIDFromBytes(
                (configuration.toAbsolutePath().normalize() + "\n" + wall).getBytes(StandardCharsets.UTF_8));
        return folder.resolve("camwall").resolve(name.toString().substring(0, 13) + ".json");
    }

    /** Empty, with a warning, if the file cannot be this wall's. The wall then runs without one. */
    public static Optional<Store> open(Path file, Troubles troubles) {
        try {
            Files.createDirectories(
                    Objects.requireNonNullElse(file.toAbsolutePath().getParent(), file));
            FileChannel lock = FileChannel.open(
                    beside(file, ".lock"),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE);
            try {
                if (!take(lock)) {
                    throw new IOException("another wall is using it");
                }
                return Optional.of(new Store(file, lock, read(file), troubles));
            } catch (IOException unusable) {
                lock.close();
                throw unusable;
            }
        } catch (IOException unusable) {
            LOG.warn(
                    "History, alarms and views will not outlast this run, as {} cannot be used: {}. Set history.file.",
                    file,
                    FileErrors.reason(unusable));
            return Optional.empty();
        }
    }

    private static boolean take(FileChannel lock) throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }

    private static SavedState read(Path file) throws IOException {
        if (!Files.exists(file)) {
            return SavedState.NOTHING;
        }
        JsonNode root = Json.parse(Files.readAllBytes(file)).orElseGet(Json::object);
        if (root.path("version").asInt() > HistoryFile.VERSION) {
            throw new IOException("a later camwall wrote it");
        }
        try {
            return Json.read(root, HistoryFile.class).toStored();
        } catch (IllegalArgumentException damaged) {
            Path aside = Files.move(file, beside(file, ".damaged-" + System.currentTimeMillis()));
            LOG.warn("The history cannot be read, and starts afresh. The old file is now {}", aside);
            return SavedState.NOTHING;
        }
    }

    private static Path beside(Path file, String ending) {
        return file.resolveSibling(file.getFileName() + ending);
    }

    /** What it held when it was opened. */
    public SavedState first() {
        return first;
    }

    /** Empty at a wall's first start. */
    public Optional<LastRun> lastRun() {
        return Optional.ofNullable(lastRun);
    }

    public Executor thread() {
        return writer;
    }

    /** Any thread. The close that follows is not recorded as an orderly one. */
    public void onCrash() {
        crashed = true;
    }

    public void follow(Supplier<WallSnapshot> running) {
        wall = running;
        var unused = writer.scheduleWithFixedDelay(
                () -> {
                    save(false);
                    throttle.rest();
                },
                0,
                PERIOD_MILLIS,
                TimeUnit.MILLISECONDS);
    }

    private void save(boolean closing) {
        troubles.guard(
                "saving the history",
                () -> Optional.ofNullable(wall).ifPresent(running -> save(running.get(), closing)));
    }

    private void save(WallSnapshot now, boolean closing) {
        try {
            SavedState wanted = SavedState.of(now);
            if (!wanted.equals(written)) {
                write(wanted);
                written = wanted;
            }
            if (closing || Duration.between(seen, now.time()).abs().compareTo(SIGN_OF_LIFE) >= 0) {
                lock.write(StandardCharsets.US_ASCII.encode(new LastRun(now.time(), closing && !crashed).text()), 0);
                seen = now.time();
            }
            troubles.clear(TROUBLE);
        } catch (IOException failed) {
            if (troubles.report(TROUBLE, "The history cannot be saved: " + FileErrors.reason(failed))) {
                LOG.warn("The history cannot be saved to {}: {}", file, FileErrors.reason(failed));
            }
        }
    }

    private void write(SavedState stored) throws IOException {
        Path draft = beside(file, ".part");
        try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
            out.write(Json.write(HistoryFile.of(stored)).getBytes(StandardCharsets.UTF_8));
            out.getFD().sync();
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        CompletableFuture.runAsync(() -> save(true), writer)
                .completeOnTimeout(null, CLOSE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
        writer.shutdown();
        lock.close();
    }
}
