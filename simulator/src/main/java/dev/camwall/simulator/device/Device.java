package dev.camwall.simulator.device;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.camwall.simulator.login.Login;
import dev.camwall.simulator.login.TokenRules;
import dev.camwall.simulator.login.User;
import dev.camwall.simulator.server.Recorder;
import dev.camwall.simulator.server.Recording;
import dev.camwall.simulator.soap.SoapFault;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** What the services of a running device share. Any thread may call. */
public final class Device {
    private static final int SHORT_NONCE_BYTES = 16;
    private static final int SHORT_TIMESTAMP_LENGTH = "2020-01-01T00:00:00.000Z".length();

    private final DeviceSpec spec;
    private final List<VideoInput> inputs;
    private final Identity identity;
    private final Set<Quirk> quirks = ConcurrentHashMap.newKeySet();
    private final AtomicInteger listings = new AtomicInteger();
    private final Recorder recorder;
    /** By channel. Empty if it does not record. */
    private final List<Recording> recordings;

    private volatile List<User> users;
    private volatile Duration clockOffset;

    /** The same name at the same address gives the same identity. */
    public Device(DeviceSpec spec, InetSocketAddress address) {
        this.spec = spec;
        inputs = IntStream.range(0, spec.cameras.size())
                .mapToObj(index -> new VideoInput(index + 1, spec.cameras.get(index)))
                .toList();
        UUID id = UUID.nameUUIDFromBytes((spec.name + address).getBytes(UTF_8));
        identity = new Identity(
                spec.name, spec.maker, spec.model, id, inputs.stream().anyMatch(VideoInput::isSteerable));
        quirks.addAll(spec.quirks);
        users = List.copyOf(spec.users);
        clockOffset = spec.clockOffset;
        recorder = new Recorder(spec.replaySessions, () -> clockOffset);
        recordings = spec.past.stream()
                .flatMap(past -> spec.cameras.stream().map(camera -> camera.recordOn(recorder, past)))
                .toList();
    }

    public Identity identity() {
        return identity;
    }

    public Addresses addresses() {
        return new Addresses(spec);
    }

    public List<VideoInput> inputs() {
        return inputs;
    }

    /** In the order of the next reply. */
    public List<VideoInput> listedInputs() {
        List<VideoInput> listed = new ArrayList<>(inputs);
        Collections.rotate(listed, has(Quirk.ORDER_CHANGES) ? -listings.incrementAndGet() : 0);
        return listed;
    }

    public List<Profile> profiles() {
        return listedInputs().stream()
                .flatMap(input -> input.profiles().stream())
                .toList();
    }

    public Profile profile(String token) {
        return profiles().stream()
                .filter(profile -> profile.token().equals(token))
                .findFirst()
                .orElseThrow(() -> SoapFault.invalid("NoProfile", "The requested profile token does not exist"));
    }

    public Recorder recorder() {
        return recorder;
    }

    public Recording recording(VideoInput input) {
        if (recordings.isEmpty()) {
            throw new IllegalStateException(identity.name() + " does not record");
        }
        return recordings.get(input.number() - 1);
    }

    public VideoInput recordedInput(String recordingToken) {
        return inputs.stream()
                .filter(input -> input.recordingToken().equals(recordingToken))
                .findFirst()
                .orElseThrow(() -> SoapFault.invalid("InvalidToken", "The recording token is not valid"));
    }

    public boolean offers(Service service) {
        return switch (service) {
            case DEVICE, MEDIA, EVENTS -> true;
            case MEDIA2 -> !has(Quirk.NO_MEDIA2);
            case PTZ -> identity.steerable();
            case SEARCH, REPLAY -> !recordings.isEmpty();
        };
    }

    public boolean has(Quirk quirk) {
        return quirks.contains(quirk);
    }

    public void set(Quirk quirk, boolean on) {
        if (on) {
            quirks.add(quirk);
        } else {
            quirks.remove(quirk);
        }
    }

    /** By the device's own clock. */
    public Instant now() {
        return stamp(Instant.now());
    }

    /** What its clock shows at a time on this machine's. */
    public Instant stamp(Instant time) {
        return time.plus(clockOffset);
    }

    public void setClockOffset(Duration offset) {
        clockOffset = offset;
    }

    public Duration longestSubscription() {
        return spec.longestSubscription;
    }

    public Login login() {
        return spec.login;
    }

    public List<User> users() {
        return users;
    }

    public synchronized void setPassword(String username, String password) {
        if (users.stream().noneMatch(user -> user.name().equals(username))) {
            throw new IllegalArgumentException(identity.name() + " has no such user");
        }
        users = users.stream()
                .map(user -> user.name().equals(username) ? new User(username, password, user.maySteer()) : user)
                .toList();
    }

    public TokenRules tokenRules(boolean anyTime) {
        return new TokenRules(
                now(),
                anyTime ? ChronoUnit.FOREVER.getDuration() : spec.clockWindow,
                has(Quirk.LONG_NONCE_REFUSED) ? SHORT_NONCE_BYTES : Integer.MAX_VALUE,
                has(Quirk.LONG_TIMESTAMP_REFUSED) ? SHORT_TIMESTAMP_LENGTH : Integer.MAX_VALUE,
                has(Quirk.REPLAY_ALLOWED));
    }
}
