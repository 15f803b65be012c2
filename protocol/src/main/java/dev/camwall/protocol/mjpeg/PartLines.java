package dev.camwall.protocol.mjpeg;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text between pictures. Cameras declare one boundary and write another, so it is learned from the body. */
final class PartLines {
    private static final int MAX_LINE_CHARS = 512;
    private static final Pattern STAMP = Pattern.compile("(?i)X-Timestamp: *(\\d{1,12})\\.(\\d{1,9})");

    private final StringBuilder line = new StringBuilder();
    private String boundary = "";
    private long stampMicros = PictureAssembler.NO_STAMP;

    boolean hasBoundary() {
        return !boundary.isEmpty();
    }

    /** Returns whether the byte ends a boundary line. Inside a picture, only the known boundary counts. */
    boolean accept(int next, boolean inPicture) {
        if (next == '\n') {
            String text = line.toString().strip();
            line.setLength(0);
            return (!inPicture && learn(text)) || (hasBoundary() && text.endsWith(boundary));
        }
        if (next != '\r' && (next < ' ' || next > '~')) {
            line.setLength(0);
        } else if (line.append((char) next).length() > MAX_LINE_CHARS) {
            line.delete(0, MAX_LINE_CHARS / 2);
        }
        return false;
    }

    private boolean learn(String text) {
        if (text.startsWith("--") && text.length() > 2) {
            boundary = text;
            stampMicros = PictureAssembler.NO_STAMP;
            return true;
        }
        Matcher stamp = STAMP.matcher(text);
        if (stamp.matches()) {
            stampMicros = Long.parseLong(stamp.group(1) + (stamp.group(2) + "00000").substring(0, 6));
        }
        return false;
    }

    /** The camera's time for the picture that begins now. */
    long takeStampMicros() {
        long taken = stampMicros;
        stampMicros = PictureAssembler.NO_STAMP;
        return taken;
    }
}
