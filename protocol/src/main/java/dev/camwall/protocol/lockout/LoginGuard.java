package dev.camwall.protocol.lockout;

import dev.camwall.media.base.NanoClock;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Counts refusals for each login of each device, whatever the protocol. Any thread; it has none of its own. */
public final class LoginGuard {
    private record Key(String host, int port, List<String> login) {
        @Override
        public String toString() {
            return host + ":" + port;
        }
    }

    private final Map<Key, Account> accounts = new ConcurrentHashMap<>();
    private final NanoClock clock;

    public LoginGuard(NanoClock clock) {
        this.clock = clock;
    }

    /**
     * Makes a stream known. Call it early: a refused stream leaves the last try to the others that are known by then.
     *
     * @param login every name and password that the stream sends, in headers or in its path
     * @param name tells the stream from the device's others
     */
    public GuardedStream stream(String host, int port, List<String> login, String name) {
        Key key = new Key(host.toLowerCase(Locale.ROOT), port, List.copyOf(login));
        return accounts.computeIfAbsent(key, absent -> new Account(clock)).stream(name);
    }
}
