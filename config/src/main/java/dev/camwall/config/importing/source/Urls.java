package dev.camwall.config.importing.source;

import dev.camwall.config.draft.Keys;
import dev.camwall.config.draft.Text;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.Scheme;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes the login out of a URL as its product did, and has the loader judge the rest. All throw {@link Unusable}. */
public final class Urls {
    /** A URL and a login together stay within the loader's limit for one value. */
    private static final int MAX_LENGTH = 2000;

    private static final ConfigLoader LOADER = new ConfigLoader(Map.of());

    private static final Pattern SCHEME = Pattern.compile("([A-Za-z][A-Za-z0-9+]{0,15})://");
    private static final Pattern ENCODED_LOGIN = Pattern.compile("([^/?#]*)@");
    /** A word, a colon, then a password that holds a raw / ? or #. An address has a number after its colon. */
    private static final Pattern BROKEN_LOGIN =
            Pattern.compile("[^/?#:\\[]*+:(?![\\d" + Shape.VARIABLE + "]*+[/?]).*@");

    private static final Pattern RAW_LOGIN = Pattern.compile("([\\w" + Shape.VARIABLE + "-]++:\\S+)@");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cs}]");
    private static final Pattern RESERVED = Pattern.compile(" |\\{(?=n})");
    private static final Pattern AT = Pattern.compile("@");

    private Urls() {}

    /** RFC 3986, as Go, FFmpeg and VLC read it. */
    public static Source encoded(Text url) {
        Matcher login = afterScheme(url, ENCODED_LOGIN);
        if (login != null && login.lookingAt()) {
            return split(url, login, true);
        }
        if (login != null && login.usePattern(BROKEN_LOGIN).lookingAt()) {
            throw new Unusable("a / ? or # in its password must be percent-encoded");
        }
        return bare(url);
    }

    /** Frigate encodes a password itself, up to the last @, but only after a username of letters, digits, _ and -. */
    public static Source rawAsInFrigate(Text url) {
        Matcher login = afterScheme(url, RAW_LOGIN);
        return login != null && login.lookingAt() ? split(url, login, false) : encoded(url);
    }

    /** For a list that people type, by the rules of a URL that is pasted into wall.yaml. */
    public static Source pasted(String url) {
        checkValue(Text.of(url));
        if (!url.contains("@") || !SCHEME.matcher(url).lookingAt() || url.matches("(?i)file:.*")) {
            return bare(Text.of(url));
        }
        int lastAt = url.lastIndexOf('@');
        CameraConfig camera =
                load(url.substring(0, lastAt) + url.substring(lastAt).replace(" ", "%20"));
        Source source = bare(Text.of(camera.url().reveal()));
        Login login = camera.login();
        if (login == null) {
            return source;
        }
        String password = login.password().reveal();
        return source.withLogin(Text.of(login.username()), password.isEmpty() ? null : Text.of(password));
    }

    /** Null for what has no login to look for. */
    private static @Nullable Matcher afterScheme(Text url, Pattern pattern) {
        checkValue(url);
        String shape = Shape.of(url);
        Matcher scheme = SCHEME.matcher(shape);
        return scheme.lookingAt() && !scheme.group(1).equalsIgnoreCase("file")
                ? pattern.matcher(shape).region(scheme.end(), shape.length())
                : null;
    }

    private static Source split(Text url, Matcher login, boolean encoded) {
        Source source = bare(Shape.slice(url, 0, login.start()).plus(Shape.slice(url, login.end())));
        if (login.group(1).isEmpty()) {
            return source;
        }
        int colon = login.group(1).indexOf(':');
        int userEnd = colon < 0 ? login.end(1) : login.start() + colon;
        Text user = Shape.slice(url, login.start(), userEnd);
        Text password = Shape.slice(url, userEnd + 1, login.end(1));
        return source.withLogin(
                encoded ? Percent.decode(user) : user,
                colon < 0 ? null : encoded ? Percent.decode(password) : password);
    }

    /** For a URL that has no login, or an absolute path. */
    public static Source bare(Text given) {
        checkValue(given);
        Text url = tidy(given);
        String usual = Shape.usual(url);
        if (!usual.startsWith(Shape.VARIABLE)) {
            // A 1 can stand for a host, a port or a piece of a path.
            String sample =
                    usual.replaceAll("(?<=:\\d{1,5})" + Shape.VARIABLE, "").replace(Shape.VARIABLE, "1");
            load(sample.replace('@', 'x'));
            if (sample.contains("@") && !readsWithNoLogin(sample)) {
                url = Shape.replace(url, AT, at -> Dialect.variable("CAMWALL_AT", "@"));
            }
        }
        return new Source(url, null, null, Keys.NONE);
    }

    private static Text tidy(Text given) {
        String shape = Shape.of(given);
        Matcher scheme = SCHEME.matcher(shape);
        Text url = given;
        if (scheme.lookingAt()) {
            url = Text.of(scheme.group().toLowerCase(Locale.ROOT)).plus(Shape.slice(given, scheme.end()));
        } else if (shape.matches("(/|[A-Za-z]:\\\\).*")) {
            url = Text.of("file:").plus(given);
        }
        boolean file = Shape.of(url).startsWith("file:");
        // The loader takes what a variable holds as it is, which is the one way to say {n} and mean no channel.
        return Shape.replace(
                url,
                RESERVED,
                found -> found.group().equals("{")
                        ? Dialect.variable("CAMWALL_BRACE", "{")
                        : Text.of(file ? " " : "%20"));
    }

    private static boolean readsWithNoLogin(String url) {
        try {
            return load(url).login() == null;
        } catch (Unusable misread) {
            return false;
        }
    }

    private static CameraConfig load(String url) {
        Matcher scheme = SCHEME.matcher(url);
        if (scheme.lookingAt() && Scheme.named(scheme.group(1)).isEmpty()) {
            throw new Unusable("camwall does not play " + scheme.group());
        }
        if (!scheme.lookingAt() && !url.startsWith("file:")) {
            throw new Unusable("its address is not a URL, such as rtsp://HOST/PATH");
        }
        try {
            return LOADER.fromUrls(List.of(url)).cameras().get(0);
        } catch (ConfigException refused) {
            throw new Unusable(String.valueOf(refused.getMessage()).replaceFirst("^URL 1", "its URL"));
        }
    }

    static void checkValue(Text value) {
        String written = value.written();
        if (written.length() > MAX_LENGTH) {
            throw new Unusable("its URL or login is longer than the limit of " + MAX_LENGTH + " characters");
        }
        if (CONTROL.matcher(written).find()) {
            throw new Unusable("its URL or login holds a line break or another control character");
        }
    }
}
