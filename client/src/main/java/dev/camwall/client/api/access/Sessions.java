package dev.camwall.client.api.access;

import dev.camwall.config.model.Role;
import dev.camwall.config.model.Secret;
import dev.camwall.config.model.UserConfig;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The browsers that are signed in. A session holds no role: each use looks its user up again, and finds nobody once the
 * password or token that opened it has changed. Sessions outlast the process, so they run on the calendar. Any thread.
 */
public final class Sessions {
    /** What a session was opened with. */
    public enum Way {
        PASSWORD,
        TOKEN,
        LINK
    }

    /**
     * One session, with nothing from which its cookie could be made.
     *
     * @param id the digest of the cookie
     * @param proof the digest of the ID with the password's hash or the token
     */
    record Session(String id, String user, Way way, String proof, Instant opened, Instant used) {}

    /** An open page keeps using its session, so it lasts through any shift. */
    static final Duration IDLE = Duration.ofHours(12);

    private static final Duration LIFE = Duration.ofDays(30);
    private static final Duration LINK_LIFE = Duration.ofHours(12);
    /** A use is noted no more often than this, as each is written to the disk. */
    private static final Duration USE_STEP = Duration.ofMinutes(10);

    static final int MAX_FOR_A_USER = 32;
    private static final UserConfig LINK_HOLDER = new UserConfig("set-up link", Role.ADMIN, null, null);

    private final Clock clock;
    private final Map<String, Session> open = new HashMap<>();
    private Consumer<List<Session>> keeper = all -> {};

    Sessions(Clock clock) {
        this.clock = clock;
    }

    public static Duration lifeOf(Way way) {
        return way == Way.LINK ? LINK_LIFE : LIFE;
    }

    /** The keeper hears of each change, and must not block. A link's session ends with the process. */
    synchronized void keepWith(List<Session> earlier, Consumer<List<Session>> keeper) {
        earlier.stream().filter(session -> session.way != Way.LINK).forEach(session -> open.put(session.id, session));
        this.keeper = keeper;
    }

    /** Returns the cookie, like the next. */
    String openForLink() {
        return open(LINK_HOLDER, Way.LINK);
    }

    synchronized String open(UserConfig user, Way way) {
        open.values().removeIf(this::hasExpired);
        open.values().stream()
                .filter(session -> session.user.equals(user.name()))
                .sorted(Comparator.comparing(Session::used).reversed())
                .skip(MAX_FOR_A_USER - 1)
                .toList()
                .forEach(session -> open.remove(session.id));
        String cookie = Secrets.random();
        String id = Secrets.digest(cookie);
        open.put(id, new Session(id, user.name(), way, proofOf(id, user, way), clock.instant(), clock.instant()));
        keep();
        return cookie;
    }

    synchronized Optional<SignedIn> use(String cookie, Users users) {
        Session session = open.get(Secrets.digest(cookie));
        if (session == null) {
            return Optional.empty();
        }
        Optional<UserConfig> user = userOf(session, users);
        Instant now = clock.instant();
        if (user.isPresent() && Duration.between(session.used, now).compareTo(USE_STEP) >= 0) {
            open.put(
                    session.id, new Session(session.id, session.user, session.way, session.proof, session.opened, now));
            keep();
        }
        return user.map(found -> new SignedIn(found, session.way, cookie));
    }

    synchronized void close(String cookie) {
        if (open.remove(Secrets.digest(cookie)) != null) {
            keep();
        }
    }

    /** So that bringing back an earlier file does not bring back its sessions. */
    synchronized void dropRevoked(Users users) {
        if (open.values().removeIf(session -> userOf(session, users).isEmpty())) {
            keep();
        }
    }

    synchronized boolean anyRevoked(Users users) {
        return open.values().stream()
                .anyMatch(session ->
                        !hasExpired(session) && userOf(session, users).isEmpty());
    }

    private Optional<UserConfig> userOf(Session session, Users users) {
        return (session.way == Way.LINK ? Optional.of(LINK_HOLDER) : users.named(session.user))
                .filter(user -> !hasExpired(session) && session.proof.equals(proofOf(session.id, user, session.way)));
    }

    private boolean hasExpired(Session session) {
        Instant now = clock.instant();
        return !now.isBefore(session.used.plus(IDLE)) || !now.isBefore(session.opened.plus(lifeOf(session.way)));
    }

    private static String proofOf(String id, UserConfig user, Way way) {
        return Secrets.digest(id
                + Optional.ofNullable(way == Way.TOKEN ? user.token() : user.passwordHash())
                        .map(Secret::reveal)
                        .orElse(""));
    }

    private void keep() {
        keeper.accept(open.values().stream()
                .filter(session -> session.way != Way.LINK)
                .toList());
    }
}
