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

    private final Map<Key, DeviceLogin> deviceLogins = new ConcurrentHashMap<>();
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
        return deviceLogins.computeIfAbsent(key, absent -> new DeviceLogin(clock)).stream(name);
    }

    /** Two ports are one device. It has no effect once both have been used apart. */
    public void join(String host, List<String> login, int port, int otherPort) {
        Key one = new Key(host.toLowerCase(Locale.ROOT), port, List.copyOf(login));
        Key other = new Key(one.host(), otherPort, one.login());
        DeviceLogin known = deviceLogins.get(other);
        deviceLogins.putIfAbsent(
                other, deviceLogins.computeIfAbsent(one, absent -> known == null ? new DeviceLogin(clock) : known));
    }
}
