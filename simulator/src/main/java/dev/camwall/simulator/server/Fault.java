package dev.camwall.simulator.server;

/** What is wrong with a simulated camera. A fault hits both of its streams, and lasts until another is injected. */
public enum Fault {
    /** Mended. Viewers that sat through a stall go on, missing whatever came before the latest key frame. */
    NONE,
    /** Sends nothing and ignores requests, with its sockets left open. */
    STALL,
    /** Drops its connections. Cameras share a port, so a new connection is cut at its first request. */
    DOWN,
    /** A network stall. On mending, the replies and all the frames come in one burst, with their true timestamps. */
    BACKED_UP,
    /**
     * Each connection carries two thirds of the main stream's mean rate, in pieces every 10 ms. A sub stream gets at
     * least twice its own rate. A new viewer starts at the next key frame. On mending, the backlog comes in a burst.
     */
    SLOW_LINK,
    /**
     * Whole frames leave at two thirds of their rate, with true timestamps. A new viewer starts at the next key frame.
     * On mending, the backlog comes in a burst.
     */
    LAGGING,
    /** Frames leave on time, but RTP time runs at two thirds of real time. It makes no step on the way in or out. */
    WRONG_CLOCK,
    /** As {@link #WRONG_CLOCK}, at one and a half times real time. */
    FAST_CLOCK,
    /** RTP time steps forwards or backwards by 5 to 10 seconds, once a second. */
    CLOCK_JUMPS,
    /** The clip's first key frame, again and again at the usual rate. It ends at the first key frame after mending. */
    FROZEN,
    /** Every 3 s, the latest key frame with the present time. It ends at the first key frame after mending. */
    FEW_PICTURES,
    /** Everything but key frames, with no gap in the sequence numbers. */
    NO_KEY_FRAMES,
    /** A packet of a reference picture early in every GOP is left out, and its sequence number skipped. */
    PACKET_LOSS,
    /** A reference picture early in every GOP is cut to half its bytes, with no gap in the sequence numbers. */
    DAMAGE,
    /** A reference picture early in every GOP is left out, with no gap in the sequence numbers. */
    SKIPPED_PICTURES,
    /** Drops its viewers, and answers DESCRIBE and SETUP with 404. */
    NO_SUCH_STREAM,
    /** Drops its viewers, and answers SETUP with 453. */
    DEVICE_FULL,
    /** Drops its viewers, and describes only an H.261 track. */
    UNSUPPORTED_CODEC,
    /** Drops its viewers, demands a login even if it had none, and refuses and counts every one. */
    WRONG_PASSWORD,
    /** Drops its viewers, and answers DESCRIBE with a header of over 1 MiB. */
    HUGE_HEADER,
    /** Drops its viewers, and answers DESCRIBE with an SDP of over 1 MiB. */
    HUGE_SDP,
    /** One fragmented NAL unit that never ends, written no faster than the client reads. */
    HUGE_FRAME,
    /** Drops its viewers. The SPS declares 16384x16384, both in the SDP and in the stream. */
    HUGE_PICTURE
}
