package dev.camwall.client.e2e.source;

import dev.camwall.client.e2e.source.CardGenerator.Mode;
import java.io.IOException;
import java.util.Locale;

/** The table's columns: what goes wrong with the senders, and how it is mended. */
enum Fault {
    DIES,
    /** Connections stay open and requests are answered, but no picture is taken. */
    STALLS,
    ENDS_CLEANLY,
    FALLS_BEHIND,
    REPEATS,
    /** Killed and started at once, with timestamps and media sequence from zero. */
    RESTARTS;

    interface Step {
        void applyTo(Senders senders) throws IOException;
    }

    Step beginning() {
        return switch (this) {
            case DIES -> Senders::kill;
            case STALLS -> senders -> senders.cards().setMode(Mode.STALLED);
            case ENDS_CLEANLY -> Senders::finish;
            case FALLS_BEHIND -> senders -> senders.links().limit();
            case REPEATS -> senders -> senders.cards().setMode(Mode.REPEATING);
            case RESTARTS ->
                senders -> {
                    senders.kill();
                    senders.startAfterKill();
                };
        };
    }

    Step mending() {
        return switch (this) {
            case DIES -> Senders::startAfterKill;
            case STALLS, REPEATS -> senders -> senders.cards().setMode(Mode.RUNNING);
            case ENDS_CLEANLY -> Senders::startAfterFinish;
            case FALLS_BEHIND -> senders -> senders.links().unlimit();
            case RESTARTS -> senders -> {};
        };
    }

    String words() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
