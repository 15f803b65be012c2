package dev.camwall.client.api.http;

import dev.camwall.config.model.Role;
import io.netty.handler.codec.http.HttpMethod;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One operation of the API.
 *
 * @param path in which a level in braces stands for any, and gives the command a field of that name. A last level
 *     such as <code>{file...}</code> stands for all the rest.
 * @param role the least that may ask, or null if anybody may
 * @param patience for the handler's answer. The connection allows a minute for that and the sending together.
 */
public record Route(
        HttpMethod method, String path, @Nullable Role role, int maxBodyBytes, Duration patience, Handler handler) {
    /** It runs on the server's loop, so it must not block. It may throw a {@link Refusal}. */
    public interface Handler {
        CompletableFuture<Reply> answer(Request request);
    }

    static final int USUAL_BODY_BYTES = 16 << 10;
    private static final Duration USUAL_PATIENCE = Duration.ofSeconds(30);

    public Route(HttpMethod method, String path, @Nullable Role role, int maxBodyBytes, Handler handler) {
        this(method, path, role, maxBodyBytes, USUAL_PATIENCE, handler);
    }

    public Route(HttpMethod method, String path, @Nullable Role role, Handler handler) {
        this(method, path, role, USUAL_BODY_BYTES, handler);
    }

    /** Of a route as a {@link Verb} spells it, like the next. */
    static HttpMethod methodOf(String route) {
        return HttpMethod.valueOf(route.split(" ", 2)[0]);
    }

    static String pathOf(String route) {
        return route.split(" ", 2)[1];
    }

    /** The names in braces. */
    static List<String> levelsOf(String path) {
        return Pattern.compile("\\{(\\w+)}")
                .matcher(path)
                .results()
                .map(level -> level.group(1))
                .toList();
    }

    /** The decoded levels by name, if the path is this route's. */
    Optional<Map<String, String>> match(String rawPath) {
        String[] wanted = path.split("/", -1);
        String[] asked = rawPath.split("/", path.endsWith("...}") ? wanted.length : -1);
        Map<String, String> levels = new HashMap<>();
        for (int i = 0; i < wanted.length; i++) {
            if (asked.length != wanted.length || !(wanted[i].startsWith("{") || wanted[i].equals(asked[i]))) {
                return Optional.empty();
            }
            if (wanted[i].startsWith("{")) {
                levels.put(wanted[i].substring(1, wanted[i].length() - 1).replace("...", ""), asked[i]);
            }
        }
        try {
            // Netty gives raw bytes as Latin-1, and curl sends a name's UTF-8 as it is.
            levels.replaceAll((name, raw) -> URLDecoder.decode(
                    new String(raw.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8).replace("+", "%2B"),
                    StandardCharsets.UTF_8));
            return Optional.of(levels);
        } catch (IllegalArgumentException badEscape) {
            return Optional.empty();
        }
    }
}
