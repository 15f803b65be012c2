package dev.camwall.protocol.mjpeg;

import dev.camwall.protocol.unit.PictureSize;

/**
 * Follows one JPEG from just after its start marker, by the lengths of its segments (ITU-T T.81 annex B). So the end
 * marker of a thumbnail inside a segment is not taken for the picture's own.
 */
final class JpegWalker {
    static final int PREFIX = 0xFF;
    static final int START_OF_IMAGE = 0xD8;

    private static final int END_OF_IMAGE = 0xD9;
    private static final int START_OF_SCAN = 0xDA;

    /** Precision, height and width. */
    private static final int FRAME_FIELD_BYTES = 5;

    enum Verdict {
        MORE,
        WHOLE,
        BROKEN,
        /** This picture was cut short, and the last two bytes begin another. */
        NEXT_BEGINS
    }

    private enum Place {
        BEFORE_MARKER,
        IN_MARKER,
        IN_SEGMENT,
        IN_SCAN,
        IN_SCAN_MARKER
    }

    private Place place = Place.BEFORE_MARKER;
    private int marker;
    private int position;
    private int length;
    private long frameFields;
    private boolean hasFrame;
    private boolean hasScan;

    /** Only a {@link #PREFIX} matters here, so the caller may skip to the next. */
    boolean isInScan() {
        return place == Place.IN_SCAN;
    }

    /** False while the start marker may have been two chance bytes of something else. */
    boolean hasSegment() {
        return marker != 0;
    }

    Verdict accept(int next) {
        return switch (place) {
            case BEFORE_MARKER -> next == 0 ? Verdict.MORE : next == PREFIX ? goTo(Place.IN_MARKER) : Verdict.BROKEN;
            case IN_MARKER -> onMarker(next);
            case IN_SEGMENT -> onSegmentByte(next);
            case IN_SCAN -> next == PREFIX ? goTo(Place.IN_SCAN_MARKER) : Verdict.MORE;
            case IN_SCAN_MARKER -> next == 0 || isRestart(next) ? goTo(Place.IN_SCAN) : onMarker(next);
        };
    }

    private Verdict onMarker(int code) {
        if (code == PREFIX) {
            return Verdict.MORE;
        } else if (code == START_OF_IMAGE) {
            return Verdict.NEXT_BEGINS;
        } else if (code == END_OF_IMAGE) {
            return hasScan ? Verdict.WHOLE : Verdict.BROKEN;
        } else if (code < 0xC0 || isRestart(code) || (isFrame(code) && hasFrame)) {
            return Verdict.BROKEN;
        }
        marker = code;
        position = 0;
        length = 0;
        return goTo(Place.IN_SEGMENT);
    }

    /** A segment's length counts its own two bytes. */
    private Verdict onSegmentByte(int next) {
        if (++position <= 2) {
            length = (length << 8) | next;
        } else if (isFrame(marker) && position <= 2 + FRAME_FIELD_BYTES) {
            frameFields = (frameFields << 8) | next;
            hasFrame = position == 2 + FRAME_FIELD_BYTES;
        }
        if (position < 2 || position < length) {
            return Verdict.MORE;
        } else if (length < 2 || (marker == START_OF_SCAN && !hasFrame)) {
            return Verdict.BROKEN;
        } else if (marker != START_OF_SCAN) {
            return goTo(Place.BEFORE_MARKER);
        }
        new PictureSize(frameFields & 0xFFFF, (frameFields >> 16) & 0xFFFF).requireWithinLimit();
        hasScan = true;
        return goTo(Place.IN_SCAN);
    }

    private Verdict goTo(Place next) {
        place = next;
        return Verdict.MORE;
    }

    private static boolean isRestart(int code) {
        return (code & 0xF8) == 0xD0;
    }

    /** C4, C8 and CC lie among the frame headers and are none. F7 is that of JPEG-LS. */
    private static boolean isFrame(int code) {
        return ((code & 0xF0) == 0xC0 && code != 0xC4 && code != 0xC8 && code != 0xCC) || code == 0xF7;
    }
}
