package dev.camwall.config.load;

import dev.camwall.config.camera.LoginSettings;
import dev.camwall.config.model.HostPort;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.MqttConfig;
import dev.camwall.config.model.Secret;
import dev.camwall.config.yaml.Mistakes;
import dev.camwall.config.yaml.Names;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code mqtt}. */
record MqttReader(Set<String> cameras, Mistakes mistakes) {
    private static final Pattern URL = Pattern.compile("(?i)(mqtts?)://([^/]*)/?");
    private static final int MAX_RULES = 1024;
    private static final int MAX_GROUPS = 32;

    MqttConfig read(Value value) {
        Section keys = value.section("url: mqtt://HOST");

        Optional<Value> url = keys.get("url");
        LoginSettings login = LoginSettings.read(keys);
        Optional<Path> authorities = keys.read("ca_file", Scalars::pemFile);
        Optional<Path> certificate = keys.read("certificate_file", Scalars::pemFile);
        Optional<Path> key = keys.read("key_file", Scalars::pemFile);
        boolean halfAPair =
                keys.get("certificate_file").isPresent() != keys.get("key_file").isPresent();
        Optional<String> wall = keys.read("wall", MqttReader::readLevel);
        List<String> groups = keys.read(
                        "groups",
                        list -> Scalars.entries(list, MAX_GROUPS).stream()
                                .map(MqttReader::readLevel)
                                .distinct()
                                .toList())
                .orElse(List.of());
        String prefix = keys.read("prefix", MqttReader::readLevel).orElse("camwall");
        boolean homeAssistant = keys.read("home_assistant", Value::flag).orElse(true);
        List<MqttConfig.Rule> rules = keys.read(
                        "rules",
                        list -> Scalars.entries(list, MAX_RULES).stream()
                                .flatMap(rule -> mistakes.attempt(() -> new RuleReader(cameras).read(rule)).stream())
                                .toList())
                .orElse(List.of());
        keys.refuseOtherKeys();
        Value broker = url.orElseThrow(() -> value.mistake("needs a 'url'"));
        Matcher form = URL.matcher(broker.text().strip());
        HostPort address = (form.matches() ? HostPort.parse(form.group(2)) : Optional.<HostPort>empty())
                .orElseThrow(
                        () -> broker.mistake(
                                "expected mqtt://HOST[:PORT] or mqtts://HOST[:PORT]; give a login as 'username' and 'password'"));
        boolean tls = form.group(1).equalsIgnoreCase("mqtts");
        if (authorities.isPresent() && !tls) {
            throw broker.mistake("must start with mqtts://, as there is a 'ca_file'");
        }
        if (halfAPair) {
            throw value.mistake("needs both a 'certificate_file' and a 'key_file', which may be the same file");
        }
        if (certificate.isPresent() && !tls) {
            throw broker.mistake("must start with mqtts://, as there is a 'certificate_file'");
        }
        if (login.password().isPresent() && login.username().isEmpty()) {
            throw value.mistake("has a password but no username");
        }
        return new MqttConfig(
                address.host(),
                address.port().orElse(tls ? 8883 : 1883),
                tls,
                login.username()
                        .map(user -> new Login(user, login.password().orElse(new Secret(""))))
                        .orElse(null),
                authorities.orElse(null),
                certificate
                        .flatMap(chain -> key.map(file -> new MqttConfig.Identity(chain, file)))
                        .orElse(null),
                wall.orElse(null),
                groups,
                prefix,
                homeAssistant,
                rules);
    }

    private static String readLevel(Value value) {
        String name = Names.tidy(value.text());
        if (!name.matches("(?!\\$)[^/+#\\p{C}]{1,64}")) {
            throw value.mistake("goes into topics, so it needs 1 to 64 characters, with no / + # and no $ in front");
        }
        return name;
    }
}
