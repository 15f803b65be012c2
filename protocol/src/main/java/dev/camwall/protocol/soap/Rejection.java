package dev.camwall.protocol.soap;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The device answered, and said no. Any other failure of a call is a {@link FaultException}. */
public final class Rejection extends RuntimeException {
    private static final long serialVersionUID = 1;

    public enum Kind {
        /** The request had no login, or one that is no longer taken. */
        UNAUTHORIZED,
        /** The login is good, but not for this. */
        FORBIDDEN,
        /** The device lacks the operation or the service. */
        UNSUPPORTED,
        /** It may say yes in a moment. */
        BUSY,
        OTHER
    }

    private final Kind kind;
    private final Cause cause;
    private final String detail;

    public Rejection(Kind kind, Cause cause, String detail) {
        super(detail, null, false, false);
        this.kind = kind;
        this.cause = cause;
        this.detail = detail;
    }

    public static Rejection forbidden(String operation) {
        return new Rejection(Kind.FORBIDDEN, Cause.REFUSED, "the device does not allow this user " + operation);
    }

    /** Null where the device did not answer. */
    public static @Nullable Kind kindOf(Throwable failure) {
        return unwrap(failure) instanceof Rejection rejection ? rejection.kind : null;
    }

    /** For whatever a call's future failed with. */
    public static StreamFault faultOf(Throwable failure) {
        Throwable inner = unwrap(failure);
        if (inner instanceof Rejection rejection) {
            return new StreamFault(rejection.cause, rejection.detail);
        } else if (inner instanceof FaultException known) {
            return known.fault();
        }
        LoggerFactory.getLogger(Rejection.class).error("An ONVIF request failed unexpectedly", inner);
        return FaultException.internal().fault();
    }

    private static Throwable unwrap(Throwable failure) {
        return failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
    }
}
