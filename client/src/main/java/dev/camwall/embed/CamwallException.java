package dev.camwall.embed;

import dev.camwall.client.command.Refusal;
import org.jspecify.annotations.Nullable;

/** Why a wall did not do what was asked. The message is for people, may change between releases, and holds no secret. */
public final class CamwallException extends RuntimeException {
    /** What a program can tell apart. */
    public enum Reason {
        /** The configuration or an argument has a mistake. */
        INVALID,
        /** No camera, layout, screen, tile or preset has that name or number. */
        UNKNOWN,
        /** This wall cannot do it, such as turning a fixed camera. */
        IMPOSSIBLE,
        /** It cannot be done now or on this machine: there is no display, a port is taken, or a camera is down. */
        UNAVAILABLE,
        /** The wall has closed. */
        CLOSED
    }

    private static final long serialVersionUID = 1;

    /** Never null. */
    private final Reason reason;

    CamwallException(Reason reason, @Nullable String message, @Nullable Throwable cause) {
        super(message, cause);
        this.reason = reason;
    }

    static CamwallException of(Refusal refusal) {
        Reason reason = switch (refusal.kind()) {
            case MALFORMED -> Reason.INVALID;
            case UNKNOWN -> Reason.UNKNOWN;
            case IMPOSSIBLE, UNAUTHENTICATED, FORBIDDEN -> Reason.IMPOSSIBLE;
            case BUSY, UNAVAILABLE -> Reason.UNAVAILABLE;
        };
        return new CamwallException(reason, refusal.getMessage(), null);
    }

    /** {@return the kind of failure} */
    public Reason reason() {
        return reason;
    }
}
