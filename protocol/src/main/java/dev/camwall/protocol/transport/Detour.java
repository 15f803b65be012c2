package dev.camwall.protocol.transport;

import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.TransportMode;

/** Ends one try, so that the next can begin at once in another way. It is an expected outcome. */
public final class Detour extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What changes. */
    public enum Kind {
        LOCATION,
        MODE,
        /** The track's history holds the correction. */
        CODEC,
        /** The stream's learned quirks hold another way to ask. */
        REQUEST
    }

    public final Kind kind;
    public final Cause ifLast;
    public final String why;
    /** It may hold a secret. */
    public final String location;

    private Detour(Kind kind, Cause ifLast, String why, String location) {
        super(why, null, false, false);
        this.kind = kind;
        this.ifLast = ifLast;
        this.why = why;
        this.location = location;
    }

    public static Detour to(String location) {
        return new Detour(Kind.LOCATION, Cause.BAD_REPLY, "the camera redirects", location);
    }

    public static Detour refused(TransportMode mode) {
        return undelivered(Cause.BAD_REPLY, "the camera will not send video over " + mode.words());
    }

    /** The cause is that of the fault when no other mode is left. */
    public static Detour undelivered(Cause ifLast, String why) {
        return new Detour(Kind.MODE, ifLast, why, "");
    }

    public static Detour askAgain(Cause ifLast, String why) {
        return new Detour(Kind.REQUEST, ifLast, why, "");
    }

    static Detour otherCodec(Codec expected, Codec sent) {
        return new Detour(Kind.CODEC, Cause.BAD_REPLY, "the camera announces " + expected + " and sends " + sent, "");
    }
}
