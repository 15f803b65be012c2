package dev.camwall.protocol.http.client;

import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.lockout.GuardedStream;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.net.Trust;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The configured address, and the rules for how far its login and its pin reach. */
public record ConfiguredServer(
        Network network, HttpUrl url, @Nullable Credentials credentials, Trust trust) {
    /** Any port of the configured host, but not in the clear if it was configured with TLS. */
    boolean mayLogInAt(HttpUrl other) {
        return isHostOf(other) && (other.secure() || !url.secure());
    }

    boolean isHostOf(HttpUrl other) {
        return other.host().equals(url.host());
    }

    Trust trustFor(HttpUrl other) {
        return isHostOf(other) ? trust : Trust.DEFAULT;
    }

    /** The stream's standing with the server on one port of the configured host. */
    public GuardedStream guardAt(int port) {
        List<String> login = new ArrayList<>(url.loginInQuery());
        if (credentials != null) {
            login.addAll(List.of(credentials.username(), credentials.password()));
        }
        return network.logins().stream(url.host(), port, login, url.reveal());
    }
}
