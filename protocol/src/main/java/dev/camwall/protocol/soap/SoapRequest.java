package dev.camwall.protocol.soap;

import dev.camwall.media.stream.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * One request.
 *
 * @param patience how long its reply may take
 * @param right the same for all requests that a device allows or forbids a user together
 */
public record SoapRequest(String url, String action, List<Tag> headers, Tag body, Duration patience, String right) {
    /** For each step on the way to video: a camera may have to wake, and a large recorder is slow. */
    public static final Duration WAKING_PATIENCE = Duration.ofSeconds(Step.WAKE_SECONDS);

    private static final Duration USUAL_PATIENCE = Duration.ofSeconds(5);

    public SoapRequest(String url, String action, List<Tag> headers, Tag body) {
        this(url, action, headers, body, USUAL_PATIENCE, action);
    }

    public SoapRequest within(Duration other) {
        return new SoapRequest(url, action, headers, body, other, right);
    }

    public SoapRequest needing(String other) {
        return new SoapRequest(url, action, headers, body, patience, other);
    }

    public String operation() {
        return Xml.withoutPrefix(body.name());
    }

    public static Tag envelope(List<Tag> headers, Tag body) {
        List<Tag> parts = new ArrayList<>();
        if (!headers.isEmpty()) {
            parts.add(Tag.of("s:Header", headers));
        }
        parts.add(Tag.of("s:Body", body));
        return Tag.of("s:Envelope", parts).with("xmlns:s", "http://www.w3.org/2003/05/soap-envelope");
    }
}
