package dev.camwall.protocol.soap;

import dev.camwall.protocol.http.client.PostClient;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/** Lets the ONVIF fuzz target reach this package's parser. */
public final class SoapReading {
    private SoapReading() {}

    /** Throws a {@link Rejection} for anything but success. */
    public static Xml resultOf(byte[] body) {
        PostClient.Answer answer =
                new PostClient.Answer(200, List.of(), List.of(), Optional.empty(), ByteBuffer.wrap(body));
        return SoapResponse.of("Any", answer).result();
    }
}
