package dev.camwall.config.importing.source;

import dev.camwall.config.draft.Keys;
import dev.camwall.config.draft.Text;
import dev.camwall.config.model.HostPort;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A stream that the loader accepts. {@link Urls} makes one.
 *
 * @param url without its login
 * @param username decoded, like the password
 * @param keys further camera keys, each of which suits the URL
 */
public record Source(
        Text url, @Nullable Text username, @Nullable Text password, Keys keys) {
    private static final Pattern PARTS = Pattern.compile("([a-z]+):(?://([^/?]*))?(.*)", Pattern.DOTALL);

    public Source {
        Stream.of(url, username, password).flatMap(Stream::ofNullable).forEach(Urls::checkValue);
    }

    /** Empty if the URL starts with a variable. */
    public String scheme() {
        return part(1);
    }

    /** Empty for a file, and if a variable gives it. */
    public Optional<HostPort> address() {
        return HostPort.parse(part(2));
    }

    /** With its query. */
    public String path() {
        return part(3);
    }

    /** As written, so that the same variable is the same host. */
    public String host() {
        String url = this.url.filled(variable -> "$" + variable.name());
        return url.replaceFirst("^[a-z]+://", "").replaceFirst("(:[^:\\]/?]*)?([/?].*)?$", "");
    }

    public boolean isRtsp() {
        return scheme().startsWith("rtsp");
    }

    public boolean isOnvif() {
        return scheme().startsWith("onvif");
    }

    /** Whether the address means the machine that reads it. */
    public boolean isLoopback() {
        return address()
                .filter(at -> at.host().matches("(?i)localhost|127(\\.\\d+){3}|0\\.0\\.0\\.0|::1"))
                .isPresent();
    }

    public Source withLogin(@Nullable Text user, @Nullable Text secret) {
        return new Source(url, user, secret, keys);
    }

    public Source with(String key, String value) {
        return new Source(url, username, password, keys.with(key, value));
    }

    /** Unchanged for TCP, which is the default, and for a transport that the URL cannot use. */
    public Source over(String transport) {
        String wanted = transport.toLowerCase(Locale.ROOT);
        boolean datagrams = wanted.matches("udp|multicast") && scheme().equals("rtsp");
        return datagrams || (wanted.equals("http") && isRtsp()) ? with("transport", wanted) : this;
    }

    private String part(int group) {
        Matcher parts = PARTS.matcher(Shape.usual(url));
        return parts.matches() && parts.group(group) != null ? parts.group(group) : "";
    }
}
