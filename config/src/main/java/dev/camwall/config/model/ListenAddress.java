package dev.camwall.config.model;

import java.util.OptionalInt;

/** Where a server listens. Port 0 asks for any free port. An IPv6 host has no brackets. */
public record ListenAddress(String host, int port) {
    public static final ListenAddress DEFAULT = new ListenAddress("127.0.0.1", 9464);

    /** Throws IllegalArgumentException with a message for the user, which never repeats the text. */
    public static ListenAddress parse(String text) {
        return HostPort.parse(text.strip())
                .filter(address -> address.port().isPresent())
                .map(address -> new ListenAddress(address.host(), address.port().getAsInt()))
                .orElseThrow(() -> new IllegalArgumentException("expected HOST:PORT with a port up to "
                        + HostPort.MAX_PORT + ", such as 127.0.0.1:9464, 0.0.0.0:9464 or [::1]:9464"));
    }

    @Override
    public String toString() {
        return new HostPort(host, OptionalInt.of(port)).toString();
    }
}
