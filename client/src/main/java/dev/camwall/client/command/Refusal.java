package dev.camwall.client.command;

import dev.camwall.client.camera.ptz.PtzRefusal;
import dev.camwall.config.model.Role;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeoutException;

/** Why a command is not carried out. The message is for its sender, and repeats no value that was sent. */
public final class Refusal extends RuntimeException {
    /** Whose fault it is. */
    public enum Kind {
        MALFORMED,
        /** The sender has not shown who they are. */
        UNAUTHENTICATED,
        /** The sender's role is too low. */
        FORBIDDEN,
        UNKNOWN,
        IMPOSSIBLE,
        BUSY,
        UNAVAILABLE
    }

    private static final long serialVersionUID = 1;

    private final Kind kind;
    private final String missing;

    public Refusal(Kind kind, String message) {
        this(kind, message, "");
    }

    private Refusal(Kind kind, String message, String missing) {
        super(message, null, false, false);
        this.kind = kind;
        this.missing = missing;
    }

    public static Refusal malformed(String why) {
        return new Refusal(Kind.MALFORMED, why);
    }

    /** As in "no camera has that name". */
    public static Refusal unknown(String what) {
        return new Refusal(Kind.UNKNOWN, "no " + what + " has that name", what);
    }

    /** The things are in the plural. */
    public static Refusal unnumbered(String things, int count) {
        return new Refusal(Kind.UNKNOWN, "the " + things + " are numbered from 1 to " + count, things);
    }

    public static Refusal forbidden(Role needed) {
        return new Refusal(Kind.FORBIDDEN, "this needs the role " + needed.id());
    }

    public static Refusal impossible(String why) {
        return new Refusal(Kind.IMPOSSIBLE, why);
    }

    public static Refusal unavailable(String why) {
        return new Refusal(Kind.UNAVAILABLE, why);
    }

    public static Refusal of(PtzRefusal refusal) {
        return new Refusal(
                switch (refusal) {
                    case FIXED, NO_MOTORS, MASKED, NO_TURNING, NO_ZOOM -> Kind.IMPOSSIBLE;
                    case NO_SUCH_PRESET -> Kind.UNKNOWN;
                    case UNREACHABLE, TAKEN -> Kind.UNAVAILABLE;
                },
                refusal.words());
    }

    public Kind kind() {
        return kind;
    }

    /** The word that {@link #unknown} or {@link #unnumbered} was given. Empty for any other refusal. */
    public String missing() {
        return missing;
    }

    /** Of a future that failed. Empty for a bug. */
    public static Optional<Refusal> behind(Throwable failure) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        if (cause instanceof TimeoutException) {
            return Optional.of(new Refusal(Kind.UNAVAILABLE, "the wall did not answer in time"));
        }
        return cause instanceof Refusal refusal ? Optional.of(refusal) : Optional.empty();
    }
}
