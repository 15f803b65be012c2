package dev.camwall.client.journal;

import dev.camwall.media.base.NanoClock;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What is wrong with the wall itself, in words for every screen and the page. Any thread. */
public final class Troubles {
    private record Trouble(String words, boolean lasting, long sinceNanos) {}

    /** For how long an internal error is shown after it last happened. */
    public static final long SHOWN_NANOS = 30_000_000_000L;

    private static final Logger LOG = LoggerFactory.getLogger(Troubles.class);

    private final NanoClock clock;
    /** It has no lock, which a halted thread could hold. */
    private final Map<String, Trouble> bySubject = new ConcurrentSkipListMap<>();

    public Troubles(NanoClock clock) {
        this.clock = clock;
    }

    /** It is shown until it is cleared. Returns whether the subject was well until now. */
    public boolean report(String subject, String words) {
        return bySubject.put(subject, new Trouble(words, true, 0)) == null;
    }

    /** Returns whether there was anything to clear. */
    public boolean clear(String subject) {
        return bySubject.remove(subject) != null;
    }

    /**
     * Runs the work so that a bug in it costs nothing else. Returns whether it succeeded.
     *
     * @param what completes "Internal error in"; it is one of a bounded set
     */
    public boolean guard(String what, Runnable work) {
        try {
            work.run();
            return true;
        } catch (RuntimeException | Error bug) {
            onBug(what, bug);
            return false;
        }
    }

    /** One that keeps happening is logged once. */
    public void onBug(String what, Throwable bug) {
        long now = clock.nanos();
        String words = "Internal error in " + what;
        Trouble before = bySubject.put(words, new Trouble(words + "; the log has the cause", false, now));
        if (before == null || !isShown(before, now)) {
            LOG.error("{}", words, bug);
        }
    }

    public List<String> lines() {
        long now = clock.nanos();
        return bySubject.values().stream()
                .filter(trouble -> isShown(trouble, now))
                .map(Trouble::words)
                .toList();
    }

    private static boolean isShown(Trouble trouble, long nowNanos) {
        return trouble.lasting || nowNanos - trouble.sinceNanos < SHOWN_NANOS;
    }
}
