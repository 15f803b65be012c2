package dev.camwall.media.stream;

/** Ends one connection. It is an expected outcome, so it records no stack trace. */
public final class FaultException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final StreamFault.Cause kind;
    private final String detail;

    /** The detail quotes no path, query or free text from the camera: each may hold a password. */
    public FaultException(StreamFault.Cause kind, String detail) {
        super(kind.words() + ": " + detail, null, false, false);
        this.kind = kind;
        this.detail = detail;
    }

    public static FaultException overLimit(String what, int limitBytes) {
        String limit = limitBytes >= 1 << 20 ? (limitBytes >> 20) + " MiB" : (limitBytes >> 10) + " KiB";
        return new FaultException(StreamFault.Cause.OVER_LIMIT, what + " larger than " + limit);
    }

    public static FaultException recording() {
        return new FaultException(
                StreamFault.Cause.NOT_LIVE,
                "this is a finished recording; give the URL of a live stream, or save it and play it with file:");
    }

    /** For a bug, which the caller has logged. */
    public static FaultException internal() {
        return new FaultException(StreamFault.Cause.BAD_REPLY, "internal error; see the log");
    }

    public static FaultException shuttingDown() {
        return new FaultException(StreamFault.Cause.DISCONNECTED, "the program is shutting down");
    }

    public StreamFault fault() {
        return new StreamFault(kind, detail);
    }
}
