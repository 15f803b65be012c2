package dev.camwall.client.journal;

import dev.camwall.media.base.NanoClock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What is wrong with the wall itself, in words for every screen and the page. Any thread. */
public final class Troubles {
    private record Trouble(String words, long sinceNanos, long forNanos) {}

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
        return report(subject, words, Long.MAX_VALUE);
    }

    /** The same, for at most this long from now. */
    public boolean report(String subject, String words, long forNanos) {
        long now = clock.nanos();
        Trouble before = bySubject.put(subject, new Trouble(words, now, forNanos));
        return before == null || !isShown(before, now);
    }

    /** Reports the words, or clears the subject if there are none. */
    public void set(String subject, String words) {
        if (words.isEmpty()) {
            clear(subject);
        } else {
            report(subject, words);
        }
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
        String words = "Internal error in " + what;
        if (report(words, words + "; the log has the cause", SHOWN_NANOS)) {
            LOG.error("{}", words, bug);
        }
    }

    public List<String> lines() {
        return List.copyOf(shown().values());
    }

    /** The words by their subjects. */
    public Map<String, String> shown() {
        long now = clock.nanos();
        Map<String, String> shown = new LinkedHashMap<>();
        bySubject.forEach((subject, trouble) -> {
            if (isShown(trouble, now)) {
                shown.put(subject, trouble.words);
            }
        });
        return shown;
    }

    private static boolean isShown(Trouble trouble, long nowNanos) {
        return nowNanos - trouble.sinceNanos < trouble.forNanos;
    }
}
