package dev.camwall.simulator.device;

import dev.camwall.simulator.login.Login;
import dev.camwall.simulator.login.User;
import dev.camwall.simulator.server.SimulatedCamera;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** An immutable description of one ONVIF device. As it starts, it needs no login, and keeps to the specifications. */
public final class DeviceSpec {
    // Written only while a copy is being made.
    final List<SimulatedCamera> cameras;
    final List<User> users = new ArrayList<>();
    final Set<Quirk> quirks = EnumSet.noneOf(Quirk.class);
    final Map<Reported, String> reportedHosts = new EnumMap<>(Reported.class);
    final Set<Reported> doubledPorts = EnumSet.noneOf(Reported.class);
    String name = "Recorder";
    String maker = "camwall";
    String model = "";
    Login login = Login.NONE;
    Duration clockOffset = Duration.ZERO;
    Duration clockWindow = Duration.ofSeconds(10);
    Duration longestSubscription = Duration.ofDays(1);
    Optional<Duration> past = Optional.empty();
    int replaySessions = Integer.MAX_VALUE;

    private DeviceSpec(List<SimulatedCamera> cameras) {
        this.cameras = List.copyOf(cameras);
    }

    /** A camera, which has the name of the one that it serves. */
    public static DeviceSpec camera(SimulatedCamera camera) {
        DeviceSpec spec = new DeviceSpec(List.of(camera));
        spec.name = camera.name();
        spec.model = "SIM-CAM";
        return spec;
    }

    /** A recorder, with a video source for each camera. Its channels count from 1. */
    public static DeviceSpec recorder(List<SimulatedCamera> channels) {
        if (channels.isEmpty()) {
            throw new IllegalArgumentException("A recorder needs a channel");
        }
        DeviceSpec spec = new DeviceSpec(channels);
        spec.model = "SIM-NVR" + channels.size();
        return spec;
    }

    /** As its scopes give it, and as far as it can, its host name. */
    public DeviceSpec withName(String other) {
        return changed(spec -> spec.name = other);
    }

    public DeviceSpec withModel(String otherMaker, String otherModel) {
        return changed(spec -> {
            spec.maker = otherMaker;
            spec.model = otherModel;
        });
    }

    /** Demands a login for ONVIF, and adds a user who may do anything. The login for RTSP is the {@code CameraSpec}'s. */
    public DeviceSpec withLogin(Login kind, String username, String password) {
        return changed(spec -> {
            spec.login = kind;
            spec.users.add(new User(username, password, true));
        });
    }

    /** Adds a user who may watch but not steer: a PTZ order gets 400 and ter:NotAuthorized. Needs {@link #withLogin}. */
    public DeviceSpec withViewer(String username, String password) {
        return changed(spec -> spec.users.add(new User(username, password, false)));
    }

    public DeviceSpec with(Quirk... more) {
        return changed(spec -> spec.quirks.addAll(List.of(more)));
    }

    /** How far the device's clock is ahead of this machine's. */
    public DeviceSpec withClockOffset(Duration offset) {
        return changed(spec -> spec.clockOffset = offset);
    }

    /** How far a token's time may be from the device's clock. The default is 10 s. */
    public DeviceSpec withClockWindow(Duration window) {
        return changed(spec -> spec.clockWindow = window);
    }

    /** Reports this host, such as 0.0.0.0 or 127.0.0.2, in place of its own: in the places named, or else in all. */
    public DeviceSpec withReportedHost(String host, Reported... places) {
        return changed(spec -> orAll(places).forEach(place -> spec.reportedHosts.put(place, host)));
    }

    /** Reports addresses such as {@code http://HOST:8106:8106/}: in the places named, or else in all. */
    public DeviceSpec withDoubledPort(Reported... places) {
        return changed(spec -> spec.doubledPorts.addAll(orAll(places)));
    }

    /** Grants a subscription or a renewal no more than this, as the reply shows, so that a test need not wait. */
    public DeviceSpec withLongestSubscription(Duration longest) {
        return changed(spec -> spec.longestSubscription = longest);
    }

    /** Records every channel, as if it had begun this long ago, and offers the search and replay services. */
    public DeviceSpec withPast(Duration length) {
        return changed(spec -> spec.past = Optional.of(length));
    }

    /** Has room for this many replay sessions over all its channels. One more gets 453 to its SETUP. */
    public DeviceSpec withReplaySessions(int most) {
        return changed(spec -> spec.replaySessions = most);
    }

    private static List<Reported> orAll(Reported[] places) {
        return List.of(places.length == 0 ? Reported.values() : places);
    }

    private DeviceSpec changed(Consumer<DeviceSpec> change) {
        DeviceSpec copy = new DeviceSpec(cameras);
        copy.users.addAll(users);
        copy.quirks.addAll(quirks);
        copy.reportedHosts.putAll(reportedHosts);
        copy.doubledPorts.addAll(doubledPorts);
        copy.name = name;
        copy.maker = maker;
        copy.model = model;
        copy.login = login;
        copy.clockOffset = clockOffset;
        copy.clockWindow = clockWindow;
        copy.longestSubscription = longestSubscription;
        copy.past = past;
        copy.replaySessions = replaySessions;
        change.accept(copy);
        return copy;
    }

    @Override
    public String toString() {
        return name + " " + quirks;
    }
}
