package dev.camwall.client.api.access;

import dev.camwall.client.command.Refusal;
import dev.camwall.config.model.Secret;
import dev.camwall.config.model.UserConfig;
import dev.camwall.config.model.WallConfig;
import dev.camwall.media.base.NanoClock;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Who may use this wall now, and every way of proving it. Any thread; nothing blocks. */
public final class Accounts implements AutoCloseable {
    public static final Duration LINK_LIFE = Duration.ofMinutes(30);

    private static final Logger LOG = LoggerFactory.getLogger(Accounts.class);
    private static final int MAX_WAITING_HASHES = 16;

    private final NanoClock clock;
    private final GuessLimits limits;
    private final Sessions sessions;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    /** Its one thread lives only while there is work. */
    private final ThreadPoolExecutor hasher = new ThreadPoolExecutor(
            0,
            1,
            1,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            new DefaultThreadFactory("camwall-sign-in", true),
            new ThreadPoolExecutor.DiscardPolicy());

    private final Semaphore room = new Semaphore(MAX_WAITING_HASHES);

    private volatile Users users;
    private volatile boolean guarded;
    private volatile @Nullable SessionFile kept;
    private @Nullable String linkDigest;
    private long linkEndsNanos;

    public Accounts(WallConfig config, NanoClock clock, Clock calendar) {
        this.clock = clock;
        limits = new GuessLimits(clock);
        sessions = new Sessions(calendar);
        users = new Users(config.users(), config.http().token());
        guarded = !users.isEmpty();
    }

    /** Takes up the sessions of the last run, and keeps those of this one. It reads the disk. */
    public void keepSessionsIn(Path file) {
        SessionFile store = new SessionFile(file, hasher);
        kept = store;
        sessions.keepWith(store.read(), store::writeSoon);
        sessions.dropRevoked(users);
    }

    /**
     * Takes effect at once. A file that is not {@code settled} may be half-written, so it opens the wall to nobody, and
     * the sessions that it stops go on if their users come back.
     */
    public void configure(WallConfig config, boolean settled) {
        Users next = new Users(config.users(), config.http().token());
        guarded = !next.isEmpty() || (guarded && !settled);
        users = next;
        if (settled) {
            sessions.dropRevoked(next);
        }
        listeners.forEach(Runnable::run);
    }

    /** Whether something waits for a reading that is settled. */
    public boolean awaitsSettling() {
        return guarded == users.isEmpty() || sessions.anyRevoked(users);
    }

    /** The listener hears, on any thread, whenever somebody may have lost a right. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Whether there is a user or a token, so that nobody is let in without one. */
    public boolean isGuarded() {
        return guarded;
    }

    public boolean hasTokens() {
        return users.hasTokens();
    }

    /** The users who have a password, in the file's order. */
    public List<UserConfig> people() {
        return users.people();
    }

    public Optional<UserConfig> user(String name) {
        return users.named(name);
    }

    /**
     * The user of {@code http.token} has an empty name. After too many wrong tokens from the address, it is empty for all
     * but those that were right there before.
     */
    public Optional<UserConfig> holderOf(String token, String address) {
        Optional<UserConfig> holder = users.holding(token);
        return hasTokens() && limits.admitsToken(Secrets.digest(token), holder.isPresent(), address)
                ? holder
                : Optional.empty();
    }

    /** For a token that has no holder. Throws a {@link Refusal} if the reason may be the limit on wrong ones. */
    public void requireRoomForToken(String address) {
        limits.requireRoomForToken(address);
    }

    /**
     * Checks a password. It fails with a {@link Refusal}, which is the same for an unknown name as for a wrong password.
     *
     * @param address where the guess comes from, such as an IP address or "screen 1"
     */
    public CompletableFuture<UserConfig> signIn(String name, String password, String address) {
        String key = Users.keyOf(name);
        return offLoop(key, address, () -> {
            Secret own = users.named(name).map(UserConfig::passwordHash).orElse(null);
            // Somebody else's hash makes an unknown name take as long as a known one.
            boolean matches = Optional.ofNullable(own)
                    .or(() -> people().stream().findFirst().map(UserConfig::passwordHash))
                    .filter(hash -> Passwords.matches(password, hash))
                    .isPresent();
            // The file may have changed during the hashing.
            Optional<UserConfig> user =
                    users.named(name).filter(now -> matches && own != null && Objects.equals(own, now.passwordHash()));
            if (user.isEmpty()) {
                // What was typed as a name may be a password.
                LOG.warn("A sign-in from {} failed, as {}", address, own == null ? "an unknown user" : key);
                throw new Refusal(Refusal.Kind.UNAUTHENTICATED, "the name or the password is wrong");
            }
            limits.onRight(key, address);
            return user.get();
        });
    }

    private CompletableFuture<UserConfig> offLoop(String key, String address, Supplier<UserConfig> work) {
        if (!room.tryAcquire()) {
            return CompletableFuture.failedFuture(
                    new Refusal(Refusal.Kind.BUSY, "too many sign-ins are waiting; try again in a moment"));
        }
        return CompletableFuture.runAsync(() -> limits.take(key, address), Runnable::run)
                .thenApplyAsync(admitted -> work.get(), hasher)
                .whenComplete((done, failure) -> room.release())
                .copy();
    }

    /** For a user who has just proved who they are in that way. */
    public SignedIn openSession(UserConfig user, Sessions.Way way) {
        return new SignedIn(user, way, sessions.open(user, way));
    }

    public Optional<SignedIn> session(String cookie) {
        return sessions.use(cookie, users);
    }

    public void closeSession(SignedIn session) {
        sessions.close(session.cookie().reveal());
        listeners.forEach(Runnable::run);
    }

    /** The path and fragment to put after the wall's URL. It gives one admin's session, and ends any earlier link. */
    public synchronized String newSetupLink() {
        String secret = Secrets.random();
        linkDigest = Secrets.digest(secret);
        linkEndsNanos = clock.nanos() + LINK_LIFE.toNanos();
        return "/setup#link=" + secret;
    }

    /** Uses the link up. */
    public synchronized Optional<SignedIn> openSessionByLink(String secret) {
        if (!Secrets.digest(secret).equals(linkDigest) || clock.nanos() - linkEndsNanos >= 0) {
            return Optional.empty();
        }
        linkDigest = null;
        return session(sessions.openForLink());
    }

    @Override
    public void close() {
        hasher.shutdownNow();
        Optional.ofNullable(kept).ifPresent(SessionFile::flush);
    }
}
