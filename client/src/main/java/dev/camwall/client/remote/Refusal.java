package dev.camwall.client.remote;

import dev.camwall.client.steer.Obstacle;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeoutException;

/** Why an order is not carried out. The message is for its sender, and repeats no value that was sent. */
public final class Refusal extends RuntimeException {
    /** Whose fault it is. */
    public enum Kind {
        MALFORMED,
        UNKNOWN,
        IMPOSSIBLE,
        BUSY,
        UNAVAILABLE
    }

    private static final long serialVersionUID = 1;

    private final Kind kind;

    public Refusal(Kind kind, String message) {
        super(message, null, false, false);
        this.kind = kind;
    }

    public static Refusal of(Obstacle obstacle) {
        return new Refusal(
                switch (obstacle) {
                    case FIXED, NO_MOTORS, MASKED, NO_TURNING, NO_ZOOM -> Kind.IMPOSSIBLE;
                    case NO_SUCH_PRESET -> Kind.UNKNOWN;
                    case UNREACHABLE, TAKEN -> Kind.UNAVAILABLE;
                },
                obstacle.words());
    }

    public Kind kind() {
        return kind;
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
