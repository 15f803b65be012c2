package dev.camwall.config.importing.product;

import dev.camwall.config.draft.Keys;
import dev.camwall.config.draft.Text;
import dev.camwall.config.importing.site.Site;
import dev.camwall.config.importing.site.StreamList;
import dev.camwall.config.importing.source.Restream;
import dev.camwall.config.importing.source.Source;
import dev.camwall.config.importing.source.Unusable;
import dev.camwall.config.importing.source.Urls;
import dev.camwall.config.model.HostPort;
import dev.camwall.config.yaml.Mistake;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** mediamtx.yml, which has no variables. */
public final class MediaMtx {
    private MediaMtx() {}

    public static void read(Tree root, @Nullable HostPort restream, Site site) {
        StreamList cameras = new StreamList(site);
        root.get("paths")
                .entries()
                .forEach((name, path) -> cameras.offer(path.place(), () -> {
                    if (name.startsWith("~") || name.matches("all(_others)?")) {
                        throw new Unusable("it is a pattern for paths, not a camera");
                    }
                    Function<String, Tree> setting =
                            key -> path.get(key).or(root.get("pathDefaults").get(key));
                    Source source = restream == null ? direct(setting) : restreamed(root, name, setting, restream);
                    if (isPlayedBack(root, setting, path, site)) {
                        site.setArchive(source, archive(root, name, restream, site));
                    }
                    return source;
                }));
        cameras.finishWithoutCopies();
    }

    private static boolean isPlayedBack(Tree root, Function<String, Tree> setting, Tree path, Site site) {
        if (!setting.apply("record").or(root.get("record")).flag(false)) {
            return false;
        }
        boolean served = root.get("playback").flag(false)
                && setting.apply("recordFormat").text().matches("|fmp4");
        if (!served) {
            site.notes()
                    .leftOut(
                            path.line(),
                            "the recordings of " + path.place().label("a camera"),
                            "MediaMTX plays them back only with 'playback: yes' and 'recordFormat: fmp4'");
        }
        return served;
    }

    private static Keys archive(Tree root, String name, @Nullable HostPort host, Site site) {
        Text url = RecorderAddress.of(
                root.get("playbackEncryption").flag(false),
                host,
                "MEDIAMTX_HOST",
                Restream.port(root.get("playbackAddress").text(), 9996),
                root.get("playback").line(),
                site);
        Keys keys = Keys.NONE.with("kind", "mediamtx").with("url", url).with("name", name);
        return userFor(root, "playback", name)
                .map(user -> keys.with("username", plain(user.get("user"), "MEDIAMTX_USERNAME"))
                        .with("password", plain(user.get("pass"), "MEDIAMTX_PASSWORD")))
                .orElse(keys);
    }

    private static Source direct(Function<String, Tree> setting) {
        try {
            String source = setting.apply("source").text().strip();
            return switch (source) {
                case "", "publisher" ->
                    throw new Unusable(
                            isCommand(setting)
                                    ? "its source is a command, and import runs none"
                                    : "it has no address, as its camera publishes to MediaMTX");
                case "rpiCamera" -> throw new Unusable("it is the camera module of MediaMTX's own machine");
                case "redirect" -> pulled(setting.apply("sourceRedirect").text().strip(), setting);
                default -> pulled(source, setting);
            };
        } catch (Unusable unusable) {
            throw new Unusable(unusable.reason() + Restream.ADVICE);
        }
    }

    private static boolean isCommand(Function<String, Tree> setting) {
        return Stream.of("runOnInit", "runOnDemand")
                .anyMatch(key -> !setting.apply(key).text().isBlank());
    }

    private static Source pulled(String written, Function<String, Tree> setting) {
        if (written.startsWith("/")) {
            throw new Unusable("it redirects to another path");
        }
        // There is no request, and so no query to pass on.
        String url = written.replaceFirst("[?&]?\\$MTX_QUERY", "")
                .replaceFirst("^(rtsps?)\\+http:", "$1:")
                .replaceFirst("^udp\\+mpegts:", "udp:");
        if (url.startsWith("udp:") && !url.matches("udp://2(2[4-9]|3\\d)\\..*")) {
            throw new Unusable("its camera sends to MediaMTX's machine");
        }
        // After RTMP's # comes the stream key, which other players take as the path's end.
        Source source = Urls.encoded(Text.of(
                url.startsWith("rtmp") ? url.replaceFirst("/?#(?!.*@)", "/") : url.replaceFirst("#(?!.*@).*", "")));
        Tree transport = setting.apply("rtspTransport").or(setting.apply("sourceProtocol"));
        source = source.over(written.matches("(?s)rtsps?\\+http:.*") ? "http" : transport.text());
        String fingerprint = setting.apply("sourceFingerprint").text().strip();
        if (fingerprint.isEmpty() || !source.scheme().matches("rtsps|https")) {
            return source;
        }
        if (!fingerprint.replace(":", "").matches("\\p{XDigit}{64}")) {
            throw new Unusable("its sourceFingerprint is not a SHA-256");
        }
        return source.with("fingerprint", fingerprint.replace(":", ""));
    }

    private static Source restreamed(Tree root, String name, Function<String, Tree> setting, HostPort host) {
        if (!root.get("rtsp").flag(true)) {
            throw new Mistake(root.get("rtsp").line(), "MediaMTX's RTSP server is off, so there is no restream");
        }
        Source source = root.get("rtspEncryption")
                        .or(root.get("encryption"))
                        .text()
                        .equals("strict")
                ? Restream.of(
                        "rtsps", host, Restream.port(root.get("rtspsAddress").text(), 8322), name)
                : Restream.of(
                        "rtsp", host, Restream.port(root.get("rtspAddress").text(), 8554), name);
        if (!setting.apply("readUser").text().isEmpty()) {
            return login(source, setting.apply("readUser"), setting.apply("readPass"));
        }
        return userFor(root, "read", name)
                .map(user -> login(source, user.get("user"), user.get("pass")))
                .orElse(source);
    }

    /** Empty if no login is needed. The user that anyone may be comes first, unless it is only for some addresses. */
    private static Optional<Tree> userFor(Tree root, String action, String name) {
        return root.get("authInternalUsers").items().stream()
                .filter(user -> may(user, action, name))
                .min(Comparator.comparing(
                        user -> !isAnyone(user) ? 1 : user.get("ips").items().isEmpty() ? 0 : 2))
                .filter(user -> !isAnyone(user));
    }

    private static boolean isAnyone(Tree user) {
        return user.get("user").text().equals("any");
    }

    private static boolean may(Tree user, String action, String name) {
        return user.get("permissions").items().stream()
                .anyMatch(permission -> permission.get("action").text().equals(action)
                        && List.of("", name).contains(permission.get("path").text()));
    }

    private static Source login(Source source, Tree user, Tree password) {
        return source.withLogin(plain(user, "MEDIAMTX_USERNAME"), plain(password, "MEDIAMTX_PASSWORD"));
    }

    /** A hash cannot be sent, so the user is asked for what it hides. */
    private static Text plain(Tree credential, String variable) {
        return credential.text().matches("(?s)(sha256|argon2):.*")
                ? Text.variable(variable)
                : Text.of(credential.text());
    }
}
