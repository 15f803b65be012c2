package dev.camwall.config.edit;

import dev.camwall.config.edit.splice.Trees;
import dev.camwall.config.model.ArchiveConfig;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.MqttConfig;
import dev.camwall.config.model.Onvif;
import dev.camwall.config.model.Secret;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.config.model.WallConfig;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a saved secret from going anywhere that it did not go before. It judges the loaded settings, so it does not
 * matter whether a password comes from a key, a URL, an anchor, {@code defaults}, a variable or a file.
 */
final class SecretGuard {
    private record Address(String host, int port, boolean tls) {
        static Address of(StreamUrl url) {
            return new Address(
                    url.host().toLowerCase(Locale.ROOT),
                    url.port(),
                    url.scheme().hasTls());
        }
    }

    /** What the wall tells an address, and the key that has it. */
    private record Told(Address to, Secret what, List<Object> key) {
        List<Object> fact() {
            return List.of(to, what);
        }
    }

    private final Set<List<Object>> toldBefore;
    private final WallConfig before;

    SecretGuard(WallConfig before) {
        this.before = before;
        toldBefore = Stream.concat(before.cameras().stream().flatMap(SecretGuard::told), told(before.mqtt()))
                .map(Told::fact)
                .collect(Collectors.toSet());
    }

    /**
     * Empty if all is well.
     *
     * @param written the camera's entry and {@code defaults}, after the change
     * @param typed the passwords that the request gave for it
     */
    Optional<Problem> judge(
            List<Object> path, CameraConfig camera, List<Map<String, Object>> written, Set<String> typed) {
        return judge(path, told(camera), written, typed);
    }

    Optional<Problem> judge(@Nullable MqttConfig mqtt, Map<String, Object> written, Set<String> typed) {
        Optional<Problem> login = judge(List.of("mqtt"), told(mqtt), List.of(written), typed);
        MqttConfig old = before.mqtt();
        if (login.isPresent() || mqtt == null || old == null || addressOf(mqtt).equals(addressOf(old))) {
            return login;
        }
        return written.keySet().stream()
                .filter(key -> List.of("wall", "groups", "prefix", "rules").contains(key)
                        && Written.hasVariable(written.get(key)))
                .findFirst()
                .map(key -> new Problem(List.of("mqtt", key), whyNot(key)));
    }

    private Optional<Problem> judge(
            List<Object> path, Stream<Told> told, List<Map<String, Object>> written, Set<String> typed) {
        return told.filter(each -> !toldBefore.contains(each.fact()) && isUnknown(each, written, typed))
                .findFirst()
                .map(each -> new Problem(Trees.child(path, each.key().toArray()), whyNot(lastOf(each.key()))));
    }

    private static String lastOf(List<Object> key) {
        return key.get(key.size() - 1).toString();
    }

    private static String whyNot(String key) {
        return key.equals("password")
                ? "a saved password is not sent to a new host or port; type the password again"
                : "comes from a variable, whose value is not sent to a new host or port; type it again";
    }

    /** Whether it may be something that the sender does not know. */
    private static boolean isUnknown(Told told, List<Map<String, Object>> written, Set<String> typed) {
        String key = lastOf(told.key());
        String text = told.what().reveal();
        if (key.equals("password")) {
            return !typed.contains(text);
        }
        List<Object> values = written.stream()
                .flatMap(keys -> key.equals("username")
                        ? Stream.of(keys, keys.get("onvif"), keys.get("archive"))
                        : Stream.of(keys.get("archive")))
                .map(keys -> keys instanceof String url ? Map.<String, Object>of("url", url) : Values.map(keys))
                .map(keys -> Logins.lifted(keys).get(key))
                .filter(Objects::nonNull)
                .toList();
        // A URL that is one variable may hold the username too.
        return (key.equals("username") || Written.hasVariable(values))
                && values.stream()
                        .noneMatch(value -> Written.literal(Values.text(value)).equals(text));
    }

    private static Stream<Told> told(CameraConfig camera) {
        List<Told> told = new ArrayList<>();
        Stream.of(camera.url(), camera.subUrl())
                .filter(url -> url != null && !url.scheme().isLocal())
                .forEach(url -> told(Address.of(url), camera.login(), List.of()).forEach(told::add));
        Onvif onvif = camera.onvif();
        if (onvif != null) {
            boolean own = !Objects.equals(onvif.login(), camera.login());
            told(Address.of(onvif.url().url()), onvif.login(), own ? List.of("onvif") : List.of())
                    .forEach(told::add);
        }
        ArchiveConfig archive = camera.archive();
        if (archive != null) {
            for (Address to : addressesOf(archive, camera)) {
                told(to, archive.login(), List.of("archive")).forEach(told::add);
                told.add(new Told(to, new Secret(archive.name()), List.of("archive", "name")));
                told.add(new Told(to, new Secret(Objects.toString(archive.token(), "")), List.of("archive", "token")));
            }
        }
        return told.stream().filter(each -> !each.what().reveal().isEmpty());
    }

    /** A recorder without a URL is the camera's own device. */
    private static List<Address> addressesOf(ArchiveConfig archive, CameraConfig camera) {
        Onvif onvif = camera.onvif();
        StreamUrl device = archive.kind() == ArchiveConfig.Kind.ONVIF && onvif != null
                ? onvif.url().url()
                : camera.url();
        Address web = Address.of(Objects.requireNonNullElse(archive.url(), device));
        return archive.rtspPort() == 0
                ? List.of(web)
                : List.of(web, new Address(web.host(), archive.rtspPort(), false));
    }

    private static Stream<Told> told(@Nullable MqttConfig mqtt) {
        return mqtt == null ? Stream.empty() : told(addressOf(mqtt), mqtt.login(), List.of());
    }

    private static Address addressOf(MqttConfig mqtt) {
        return new Address(mqtt.host().toLowerCase(Locale.ROOT), mqtt.port(), mqtt.tls());
    }

    private static Stream<Told> told(Address to, @Nullable Login login, List<Object> path) {
        return login == null
                ? Stream.empty()
                : Stream.of(
                                new Told(to, login.password(), Trees.child(path, "password")),
                                new Told(to, new Secret(login.username()), Trees.child(path, "username")))
                        .filter(each -> !each.what().reveal().isEmpty());
    }
}
