package dev.camwall.client.cli.discover;

import dev.camwall.client.camera.discovery.DeviceAccount;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.onvif.model.Endpoint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The logins that the installer has given. A device is only ever sent one that was given for it. */
public final class DeviceLogins {
    public static final String USERNAME = "CAMERA_USERNAME";
    public static final String PASSWORD = "CAMERA_PASSWORD";

    private final Map<String, String> environment;
    private final @Nullable String user;
    private final List<DeviceAccount> typed = new ArrayList<>();
    private @Nullable DeviceAccount common;

    /** Throws IllegalArgumentException, with a message for the user, if only half of the common login is given. */
    public DeviceLogins(@Nullable String flagUser, Map<String, String> environment, Optional<Terminal> terminal) {
        this.environment = environment;
        user = flagUser != null ? flagUser : environment.get(USERNAME);
        String password = environment.get(PASSWORD);
        if (user != null && password == null) {
            password = terminal.orElseThrow(() -> new IllegalArgumentException(
                            "set " + PASSWORD + " to the user's password, or run this on a terminal to be asked"))
                    .askSecret("Password for " + user + ":");
        } else if (user == null && password != null && terminal.isEmpty()) {
            throw new IllegalArgumentException(PASSWORD + " is set, but no username; give --user, or set " + USERNAME);
        }
        if (user != null && password != null) {
            common = new DeviceAccount(new Credentials(user, password), PASSWORD);
        }
    }

    /** The device's own variables, with its port or without, or else the common login. */
    Optional<DeviceAccount> givenFor(Endpoint device) {
        for (String suffix : List.of(suffixOf(device) + "_" + device.port(), suffixOf(device))) {
            String name = environment.getOrDefault(USERNAME + suffix, user);
            String password = environment.get(PASSWORD + suffix);
            if (name != null && password != null) {
                return Optional.of(new DeviceAccount(new Credentials(name, password), PASSWORD + suffix));
            }
        }
        return Optional.ofNullable(common);
    }

    static String suffixOf(Endpoint device) {
        return "_" + device.host().toUpperCase(Locale.ROOT).replaceAll("\\W", "_");
    }

    /** For a login that a device has accepted. One password gets one variable, and no variable two passwords. */
    DeviceAccount keep(Credentials login, Endpoint device) {
        Map<String, String> taken = new HashMap<>(environment);
        Stream.concat(Stream.ofNullable(common), typed.stream())
                .forEach(each -> taken.put(each.variable(), each.login().password()));
        String own = PASSWORD + suffixOf(device);
        String variable = Stream.of(
                        typed.stream()
                                .filter(each -> each.login().password().equals(login.password()))
                                .map(DeviceAccount::variable),
                        Stream.of(PASSWORD, own),
                        Stream.iterate(own + "_" + device.port(), name -> name + "_"))
                .reduce(Stream.empty(), Stream::concat)
                .filter(name -> taken.getOrDefault(name, login.password()).equals(login.password()))
                .findFirst()
                .orElseThrow();
        DeviceAccount account = new DeviceAccount(login, variable);
        typed.add(account);
        return account;
    }

    boolean isSet(String variable) {
        return environment.containsKey(variable);
    }
}
