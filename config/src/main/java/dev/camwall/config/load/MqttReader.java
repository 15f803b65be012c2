package dev.camwall.config.load;

import dev.camwall.config.model.AlarmConfig;
import dev.camwall.config.model.HostPort;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.MqttConfig;
import dev.camwall.config.model.Secret;
import dev.camwall.config.yaml.Known;
import dev.camwall.config.yaml.Mistakes;
import dev.camwall.config.yaml.Names;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import java.net.URL;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code mqtt}. */
record MqttReader(Set<String> cameras, Mistakes mistakes) {
    private static final Pattern URL = Pattern.compile("(?i)(mqtts?)://([^/]*)/?");
    private static final Pattern FILTER = Pattern.compile("((\\+|[^/+#\\p{Cc}]*)/){0,64}(\\+|#|[^/+#\\p{Cc}]*)");
    private static final int MAX_RULES = 1024;
    private static final int MAX_GROUPS = 32;

    MqttConfig read(Value value) {
        Section keys = value.section("url: mqtt://HOST");
        keys.keepOneOf("password", "password_file");
        Optional<Value> url = keys.get("url");
        Optional<String> username = keys.read("username", Value::exactText);
        Optional<Secret> typed = keys.read("password", password -> new Secret(password.exactText()));
        Optional<Secret> password =
                keys.read("password_file", LoginSettings::readPasswordFile).or(() -> typed);
        Optional<Path> authorities = keys.read("ca_file", ConfigLoader::readExistingFile);
        Optional<String> wall = keys.read("wall", MqttReader::readLevel);
        List<String> groups = keys.read(
                        "groups",
                        list -> itemsOf(list, MAX_GROUPS).stream()
                                .map(MqttReader::readLevel)
                                .distinct()
                                .toList())
                .orElse(List.of());
        String prefix = keys.read("prefix", MqttReader::readLevel).orElse("camwall");
        boolean homeAssistant = keys.read("home_assistant", Value::flag).orElse(true);
        List<MqttConfig.Rule> rules = keys.read(
                        "rules",
                        list -> itemsOf(list, MAX_RULES).stream()
                                .flatMap(rule -> mistakes.attempt(() -> readRule(rule)).stream())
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
        if (password.isPresent() && keys.get("username").isEmpty()) {
            throw value.mistake("has a password but no username");
        }
        return new MqttConfig(
                address.host(),
                address.port().orElse(tls ? 8883 : 1883),
                tls,
                username.map(user -> new Login(user, password.orElse(new Secret(""))))
                        .orElse(null),
                authorities.orElse(null),
                wall.orElse(null),
                groups,
                prefix,
                homeAssistant,
                rules);
    }

    private static List<Value> itemsOf(Value value, int most) {
        List<Value> items = value.items();
        if (items.size() > most) {
            throw value.mistake("has more than the limit of " + most + " entries");
        }
        return items;
    }

    private static String readLevel(Value value) {
        String name = Names.tidy(value.text());
        if (!name.matches("(?!\\$)[^/+#\\p{C}]{1,64}")) {
            throw value.mistake("goes into topics, so it needs 1 to 64 characters, with no / + # and no $ in front");
        }
        return name;
    }

    private MqttConfig.Rule readRule(Value value) {
        Section keys = value.section("topic: TOPIC, camera: NAME");
        MqttConfig.Rule rule = new MqttConfig.Rule(
                keys.read("topic", MqttReader::readFilter).orElse(""),
                keys.read("when", MqttReader::readConditions).orElse(Map.of()),
                keys.read("on_change", Value::flag).orElse(false),
                keys.read("camera", this::readCamera).orElse(""),
                keys.read("text", Value::text).orElse(""),
                keys.read("priority", MqttReader::readPriority).orElse(0),
                keys.read("id", Value::text).orElse(""),
                keys.read("time", Value::text).orElse(""),
                keys.read("armed", AlarmReader::readHours).orElse(null));
        if (!keys.refuseOtherKeys()) {
            keys.require(value, "topic", "camera");
        }
        return rule;
    }

    private String readCamera(Value value) {
        return value.text().contains("{") ? value.text() : new Known("camera", cameras).resolve(value);
    }

    private static String readFilter(Value value) {
        if (value.text().isEmpty()
                || value.text().startsWith("$share/")
                || !FILTER.matcher(value.text()).matches()) {
            throw value.mistake("expected a topic, in which + is a whole level and # the whole last level");
        }
        return value.text();
    }

    private static Map<String, List<String>> readConditions(Value value) {
        Map<String, List<String>> conditions = new LinkedHashMap<>();
        value.section("FIELD: VALUE")
                .all()
                .forEach((field, wanted) -> conditions.put(
                        field,
                        (wanted.isList() ? wanted.items() : List.of(wanted))
                                .stream().map(Value::text).toList()));
        return conditions;
    }

    private static int readPriority(Value value) {
        if (!value.word().matches("\\d{1,3}") || Integer.parseInt(value.word()) > AlarmConfig.MAX_PRIORITY) {
            throw value.mistake("expected a number from 0 to " + AlarmConfig.MAX_PRIORITY);
        }
        return Integer.parseInt(value.word());
    }
}
