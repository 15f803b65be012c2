package dev.camwall.protocol.lockout;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.lockout.GuardedStream.History;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;

/** One login on one device. Without a fresh proof, its refusals and its unanswered tries add up to two at most. */
final class DeviceLogin {
    /** Enough for a burst of connections. A password may be changed later with no connection lost. */
    private static final long PROOF_NANOS = SECONDS.toNanos(2);

    /** After this, a try that has no answer is overtaken. */
    private static final long TURN_NANOS = SECONDS.toNanos(1);

    /** When a lock ends, streams that were never refused have this long to take the one try. */
    private static final long HEAD_START_NANOS = SECONDS.toNanos(5);

    /** A stream that is wanted asks to connect more often than this. */
    private static final long IN_USE_NANOS = SECONDS.toNanos(10);

    final AtomicBoolean prefersMd5 = new AtomicBoolean();

    private final NanoClock clock;
    private final Map<String, GuardedStream> streams = new HashMap<>();
    private final Set<LoginTicket> waiting = new LinkedHashSet<>();
    private final Set<LoginTicket> trying = new LinkedHashSet<>();
    private final Set<LoginTicket> playing = new LinkedHashSet<>();
    private final RefusalCount refusals = new RefusalCount();
    private boolean proven;
    private long provenNanos;
    private boolean revoked;
    /** A stream has accepted the login, and none has refused it since. Unlike a proof, this does not age. */
    private boolean vouched;

    DeviceLogin(NanoClock clock) {
        this.clock = clock;
    }

    synchronized GuardedStream stream(String name) {
        return streams.computeIfAbsent(name, absent -> new GuardedStream(this));
    }

    synchronized void allowForOtherUsers(GuardedStream stream) {
        stream.mayHaveOtherUsers = true;
    }

    synchronized void requireUnlocked(GuardedStream stream, boolean mayTakeLastTry) {
        long now = clock.nanos();
        stream.everAsked = true;
        stream.askedNanos = now;
        int own = stream.refusals.count(now);
        if (refusals.count(now) >= RefusalCount.LIMIT) {
            throw locked("the camera refused the username or password", refusals.nanosLeft(now));
        }
        // It may be this channel alone that refuses, so the last try is left to another.
        boolean leavesLastTry = own > 0 && triesSpent(now) > 0 && !mayTakeLastTry && mayBeTakenByAnother(stream, now);
        if (own >= RefusalCount.LIMIT || leavesLastTry) {
            throw locked("the camera refused the username or password for this stream", stream.refusals.nanosLeft(now));
        }
        long headStartLeft = refusals.nanosLeft(now) + HEAD_START_NANOS;
        if (refusals.reachedLimit()
                && headStartLeft > 0
                && stream.history == History.REFUSED
                && streams.values().stream().anyMatch(other -> other.history != History.REFUSED)) {
            throw locked("the camera refused the username or password", headStartLeft);
        }
    }

    /** A camera's other stream may not be wanted for hours, and a try that is left to it would be lost. */
    private boolean mayBeTakenByAnother(GuardedStream stream, long now) {
        return streams.values().stream()
                .anyMatch(other -> !other.equals(stream)
                        && (stream.mayHaveOtherUsers
                                || now - stream.refusedNanos < IN_USE_NANOS
                                || (other.everAsked && now - other.askedNanos < IN_USE_NANOS)
                                || playing.stream().anyMatch(ticket -> ticket.stream.equals(other))));
    }

    private static FaultException locked(String why, long nanosLeft) {
        long minutes = NANOSECONDS.toMinutes(nanosLeft - 1) + 1;
        return new FaultException(Cause.WRONG_PASSWORD, why + "; the next try is in " + minutes + " min");
    }

    /** A lock that has run out leaves one try. */
    private int triesSpent(long now) {
        return Math.max(refusals.count(now), refusals.reachedLimit() ? RefusalCount.LIMIT - 1 : 0);
    }

    synchronized boolean maySend(LoginTicket ticket, boolean onlyNonceWasStale) {
        requireUnlocked(ticket.stream, onlyNonceWasStale || ticket.accepted);
        long now = clock.nanos();
        if (ticket.accepted || trying.contains(ticket) || (proven && now - provenNanos < PROOF_NANOS)) {
            waiting.remove(ticket);
            return true;
        }
        waiting.add(ticket);
        if (!isTurnOf(ticket, now)) {
            return false;
        }
        waiting.remove(ticket);
        trying.add(ticket);
        ticket.sentNanos = now;
        return true;
    }

    private boolean isTurnOf(LoginTicket ticket, long now) {
        // Streams known to hang never hold both tries.
        boolean mayOvertake = ticket.stream.history == History.CLEAN;
        return triesSpent(now) + trying.size() < RefusalCount.LIMIT
                && trying.stream().allMatch(other -> mayOvertake && now - other.sentNanos >= TURN_NANOS)
                && ticket.equals(Collections.min(waiting, Comparator.comparing(each -> each.stream.history)));
    }

    synchronized boolean mayKeepAlive() {
        return !revoked || refusals.count(clock.nanos()) < RefusalCount.LIMIT;
    }

    synchronized void onAccepted(LoginTicket ticket) {
        ticket.stream.refusals.forgive(ticket.refusalsInARow);
        ticket.refusalsInARow = 0;
        // A device may check only a connection's first login, so later ones prove nothing.
        if (!ticket.accepted) {
            ticket.accepted = true;
            playing.add(ticket);
            ticket.stream.history = History.CLEAN;
            refusals.clear();
            revoked = false;
            vouched = true;
            ticket.stream.mayHaveOtherUsers = false;
            proven = true;
            provenNanos = clock.nanos();
            endTurn(ticket);
        }
    }

    synchronized void onRefused(LoginTicket ticket) {
        long now = clock.nanos();
        RefusalCount own = ticket.stream.refusals;
        own.set(own.count(now) + 1, now);
        ticket.stream.history = History.REFUSED;
        ticket.stream.refusedNanos = now;
        ticket.refusalsInARow++;
        if (!ticket.accepted && !(vouched && ticket.stream.mayHaveOtherUsers)) {
            proven = false;
            vouched = false;
            // Channels that refuse a login just proven cannot lock the device, however many they are.
            boolean counts = trying.contains(ticket) || ticket.refusalsInARow > 1;
            refusals.set(counts ? triesSpent(now) + 1 : Math.max(1, triesSpent(now)), now);
        }
        endTurn(ticket);
    }

    synchronized void onRevoked() {
        long now = clock.nanos();
        proven = false;
        vouched = false;
        revoked = true;
        refusals.set(triesSpent(now) + 1, now);
    }

    synchronized void onServed(GuardedStream stream) {
        stream.refusals.clear();
        stream.history = History.CLEAN;
    }

    synchronized void onClosed(LoginTicket ticket) {
        playing.remove(ticket);
        if (ticket.accepted) {
            proven = false;
        } else if (trying.contains(ticket) && ticket.stream.history == History.CLEAN) {
            ticket.stream.history = History.UNANSWERED;
        }
        waiting.remove(ticket);
        endTurn(ticket);
    }

    synchronized void endTurn(LoginTicket ticket) {
        trying.remove(ticket);
        List.copyOf(waiting).forEach(each -> each.wake.run());
    }
}
