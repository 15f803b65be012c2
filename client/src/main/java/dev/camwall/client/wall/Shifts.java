package dev.camwall.client.wall;

import dev.camwall.client.command.Guard;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.Actor;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.History;
import dev.camwall.config.model.Role;
import dev.camwall.config.model.UserConfig;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Who is signed in at the wall, for all its screens. The shift's open row in the history is its only record. Wall thread. */
final class Shifts {
    /** A guard who forgets to sign out must not answer for the following days. */
    static final Duration LONGEST = Duration.ofHours(24);
    /** A shift outlasts a restart that is no longer than this. */
    static final Duration LONGEST_OFF = Duration.ofMinutes(15);
    /** A file that is being written may lack the user for a moment. The name and the role are withheld meanwhile. */
    static final Duration LONGEST_MISSING = Duration.ofSeconds(10);

    private final History history;
    private final CalendarClock calendar;
    private List<UserConfig> people = List.of();
    /** Of the open shift, or 0. */
    private long id;

    private @Nullable Guard guard;
    private long missingSinceNanos;

    /** {@code seen} is when the last run was last known to run. */
    Shifts(History history, CalendarClock calendar, List<UserConfig> users, Instant seen) {
        this.history = history;
        this.calendar = calendar;
        for (Event row : history.openRows()) {
            if (row.kind() == Event.Kind.SHIFT) {
                end(row.start(), "Ended by the next sign-in");
                id = row.id();
            }
        }
        if (Duration.between(seen, now()).compareTo(LONGEST_OFF) > 0) {
            end(seen, "Ended as the wall stopped");
        }
        missingSinceNanos = calendar.nanos();
        configure(users);
    }

    void configure(List<UserConfig> users) {
        people = users.stream().filter(user -> user.passwordHash() != null).toList();
        if (guard != null) {
            missingSinceNanos = calendar.nanos();
        }
        findGuard();
    }

    /** A name that was given with no password does not become a user's when the file gains one of that name. */
    private void findGuard() {
        guard = null;
        if (id != 0) {
            Event row = history.openRow(id);
            String name = Actor.of(row.by()).user();
            Optional<Role> role = needsPassword()
                    ? people.stream()
                            .filter(user -> UserConfig.keyOf(user.name()).equals(UserConfig.keyOf(name))
                                    && stampOf(user).equals(row.source()))
                            .map(user -> user.role().includes(Role.OPERATOR) ? user.role() : Role.OPERATOR)
                            .findFirst()
                    : Optional.of(Role.OPERATOR).filter(any -> row.source().isEmpty());
            guard = role.map(found -> new Guard(id, name, found, row.start())).orElse(null);
        }
    }

    /** It changes with the password, and at 32 bits of a salted hash it tells nothing of it. */
    private static String stampOf(UserConfig user) {
        return Integer.toHexString(
                Objects.requireNonNull(user.passwordHash()).reveal().hashCode());
    }

    boolean needsPassword() {
        return !people.isEmpty();
    }

    @Nullable
    Guard guard() {
        return guard;
    }

    /** For what is done with this screen's keys and mouse. */
    Sender senderAt(int screen) {
        Sender nobody = Sender.operatorAt(screen);
        return guard == null ? nobody : nobody.as(guard.name(), guard.role());
    }

    /** On a wall that needs no password. */
    void begin(String name, int screen) {
        begin(name, "", screen);
    }

    /** For a user whose password was right. Throws a {@link Refusal} if the file has changed that since. */
    void begin(UserConfig user, int screen) {
        if (!people.contains(user)) {
            throw Refusal.unavailable("the users have just changed; try again");
        }
        begin(user.name(), stampOf(user), screen);
    }

    private void begin(String name, String stamp, int screen) {
        if (guard != null && guard.name().equals(name)) {
            return;
        }
        Instant now = now();
        end(now, "Handed over to " + name);
        id = history.begin(Event.Kind.SHIFT, now, "", "Signed in", row -> {
                    row.by = Sender.operatorAt(screen).as(name, Role.OPERATOR).words();
                    row.source = stamp;
                })
                .id();
        findGuard();
    }

    /** Throws a {@link Refusal} unless that shift is on. */
    Guard signOut(long shift) {
        Guard leaving = guard;
        if (leaving == null || leaving.shift() != shift) {
            throw Refusal.impossible("that shift has already ended");
        }
        end(now(), "Signed out");
        return leaving;
    }

    /** Call often. Returns what the screens should say if it has ended the shift. */
    Optional<String> advance() {
        if (id == 0) {
            return Optional.empty();
        }
        Event row = history.openRow(id);
        Duration missing = Duration.ofNanos(calendar.nanos() - missingSinceNanos);
        String why;
        if (guard == null && missing.compareTo(LONGEST_MISSING) >= 0) {
            why = "as the users have changed";
            end(now().minus(missing), "Ended " + why);
        } else if (Duration.between(row.start(), now()).compareTo(LONGEST) >= 0) {
            why = "after " + LONGEST.toHours() + " hours";
            end(row.start().plus(LONGEST), "Ended " + why);
        } else {
            if (guard != null && !guard.since().equals(row.start())) {
                // The calendar has been set.
                findGuard();
            }
            return Optional.empty();
        }
        return Optional.of(Actor.of(row.by()).user() + " is signed out " + why + ". Ctrl+L signs in.");
    }

    private void end(Instant when, String how) {
        if (id != 0) {
            history.put(history.openRow(id).ended(when, Event.Outcome.DONE).with(row -> {
                row.text = how;
                row.source = "";
            }));
        }
        id = 0;
        guard = null;
    }

    private Instant now() {
        return calendar.now().toInstant();
    }
}
