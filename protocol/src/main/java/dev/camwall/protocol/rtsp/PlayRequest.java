package dev.camwall.protocol.rtsp;

/** The ways to ask a camera to play, in the order in which they are tried. */
enum PlayRequest {
    USUAL("as usual"),
    /** The other tracks are set up too, as most players do, and their packets are dropped. */
    ALL_TRACKS("with all its tracks"),
    NO_RANGE("without a range"),
    TRACK_URL("by the track's own URL");

    final String words;

    PlayRequest(String words) {
        this.words = words;
    }

    /** After the last comes the first again. */
    PlayRequest next(boolean hasOtherTracks) {
        return switch (this) {
            case USUAL -> hasOtherTracks ? ALL_TRACKS : NO_RANGE;
            case ALL_TRACKS -> NO_RANGE;
            case NO_RANGE -> TRACK_URL;
            case TRACK_URL -> USUAL;
        };
    }
}
