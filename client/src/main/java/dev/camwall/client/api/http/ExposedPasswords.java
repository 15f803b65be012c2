package dev.camwall.client.api.http;

import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.api.Json;
import dev.camwall.client.command.Refusal;
import dev.camwall.media.stream.UrlSecrets;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Refuses a password that others on the network could have read, at any depth of a body, and also inside a URL. */
public final class ExposedPasswords {
    private static final Set<String> URL_KEYS = Set.of("url", "urls", "sub_url", "onvif");

    /** In doubt it is a login. Anybody may send a body, so the URL parser's closer look would cost too much. */
    private static final Pattern LOGIN = Pattern.compile("[^:]*+://[^:/?]*+:[^@]++@");

    private ExposedPasswords() {}

    /** Throws a {@link Refusal}, like the next. */
    static void refuse(Request request) {
        refuse(request, () -> Json.parse(request.body()).orElseGet(Json::object));
    }

    /** For a body that is no JSON, with what it says in the keys of wall.yaml. */
    public static void refuse(Request request, Supplier<JsonNode> meaning) {
        if (request.body().length > 0 && !request.peer().isPrivate(request.headers()) && holdsOne("", meaning.get())) {
            throw new Refusal(
                    Refusal.Kind.FORBIDDEN,
                    "beyond loopback a password is taken only over HTTPS, which an admin can switch on under Set-up, Users");
        }
    }

    private static boolean holdsOne(String key, JsonNode value) {
        if (value.isObject()) {
            return value.propertyStream().anyMatch(field -> holdsOne(field.getKey(), field.getValue()));
        } else if (value.isArray()) {
            return value.valueStream().anyMatch(item -> holdsOne(key, item));
        }
        String text = value.asText("");
        return URL_KEYS.contains(key) ? isInUrl(text) : key.endsWith("password") && !text.isEmpty();
    }

    /** A URL that is sent back as it was shown has stars in place of its secrets. */
    private static boolean isInUrl(String url) {
        return LOGIN.matcher(url).lookingAt() || UrlSecrets.named(url).stream().anyMatch(at -> url.charAt(at) != '*');
    }
}
