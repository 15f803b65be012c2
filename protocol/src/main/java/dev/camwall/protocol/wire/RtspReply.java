package dev.camwall.protocol.wire;

/** A camera's answer. Its text has one char for each byte, so what is sent back is what was received. */
public record RtspReply(int status, Headers headers, String body) {
    public boolean isSuccess() {
        return status / 100 == 2;
    }

    /** The headers and the body may repeat a URL that holds a password. */
    @Override
    public String toString() {
        return "Reply " + status;
    }
}
