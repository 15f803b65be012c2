package dev.camwall.simulator.soap;

import java.net.InetSocketAddress;

/**
 * A request that has passed the login, and has the shape of its operation.
 *
 * @param target the path and query that it was posted to
 * @param local the address at which the client reached the device
 */
public record SoapCall(Envelope envelope, String target, InetSocketAddress local) {
    public Tag arguments() {
        return envelope.content();
    }

    /** The text of a required argument. */
    public String text(String name) {
        return arguments().child(name).text();
    }
}
