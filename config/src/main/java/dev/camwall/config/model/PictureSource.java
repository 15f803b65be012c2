package dev.camwall.config.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetAddress;
import java.net.URLDecoder;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where pictures come from, whatever the spelling, login or transport. In doubt two addresses are equal, since a mask
 * too many is seen and one too few is not. Nothing here looks a name up, or reads the disk.
 *
 * @param key for an ONVIF channel, the device
 */
public record PictureSource(String key, Naming naming, String channel) {
    /** How an ONVIF channel is named. Only the device knows which names of two kinds are one channel's. */
    enum Naming {
        NONE,
        NUMBER,
        TOKEN,
        PROFILE
    }

    // XMEye recorders have their parameters in the path: /user=a_password=b_channel=1_stream=0.sdp
    private static final Pattern BEFORE_PARAMETER =
            Pattern.compile("\\?|[&;]+(?=[\\w-]+=|$)|&(?=tcp$|udp$)|/(?=user=)|_(?=(?:password|channel|stream)=)");
    private static final Pattern LOGIN_OR_TRANSPORT = Pattern.compile(
            "(?:u|usr|user|username|login|loginuse|loginpas|pass|passwd|password|passphrase|pwd|psw|pw|auth|token|jwt|api_?key|account"
                    + "|transport|transportmode|unicast|proto|latency)=.*|tcp|udp|enablesrtp|",
            Pattern.DOTALL);
    /** These choose how a scene is encoded, and not which scene. */
    private static final Pattern QUALITY = Pattern.compile(
            "(?:subtype|streamtype|substream|streamprofile|resolution|size|width|height|fps|framerate|quality|compression"
                    + "|codec|videocodec|audio|video)=.*|stream=\\d\\.sdp");
    /** Hikvision's 101 and 102 are the streams of channel 1. */
    private static final Pattern STREAM_OF_CHANNEL = Pattern.compile("(?:/isapi)?(/streaming/channels/\\d+)0\\d$");

    private static final Set<String> THIS_COMPUTER = Set.of("localhost", "127.0.0.1", "0:0:0:0:0:0:0:1");

    /** All that the entry reaches: its streams, the ONVIF channel that steers it, and its recording. */
    public static Set<PictureSource> allOf(CameraConfig camera) {
        Set<PictureSource> sources = new LinkedHashSet<>(List.of(of(camera.url())));
        if (camera.subUrl() != null) {
            sources.add(of(camera.subUrl()));
        }
        if (camera.onvif() != null) {
            sources.add(of(camera.onvif().url().url()));
        }
        if (camera.archive() != null) {
            sources.add(of(camera.archive(), camera));
        }
        return sources;
    }

    /** A recording outlasts a change of the entry's own URL or name, and so must the masks that it had. */
    private static PictureSource of(ArchiveConfig archive, CameraConfig camera) {
        StreamUrl recorder = archive.url();
        String which;
        if (archive.kind().isServer()) {
            which = "name " + archive.name().toLowerCase(Locale.ROOT);
        } else if (archive.token() != null) {
            which = "token " + archive.token();
        } else if (archive.channel() != 0) {
            which = "channel " + archive.channel();
        } else if (recorder == null) {
            return of(camera.url());
        } else {
            // The entry's own URLs tell the channel, whichever host they name.
            which = stream(camera.url())
                    + (camera.onvif() == null ? "" : stream(camera.onvif().url().url()));
        }
        return of("recording " + (recorder == null ? address(camera.url()) : address(recorder) + stream(recorder)) + " "
                + which);
    }

    public static PictureSource of(StreamUrl url) {
        return switch (url.scheme()) {
            case FILE -> of("file " + Path.of(url.reveal()).normalize());
            case PATTERN, PUSHED -> of(url.reveal());
            case ONVIF, ONVIFS -> of(OnvifUrl.of(url));
            case RTSP, RTSPS, RTSPX -> of("rtsp " + address(url) + " " + stream(url));
            case HTTP, HTTPS -> of("http " + address(url) + " " + stream(url));
            case RTMP, SRT, UDP -> of(url.scheme().id() + " " + address(url) + " " + stream(url));
        };
    }

    private static PictureSource of(String key) {
        return new PictureSource(key, Naming.NONE, "");
    }

    /** A profile beside a channel or a source plays only if it is that channel's, so it does not count. */
    private static PictureSource of(OnvifUrl url) {
        String device = "onvif " + address(url.url());
        if (url.source() != null) {
            return new PictureSource(device, Naming.TOKEN, url.source());
        }
        return url.channel() == 0 && url.profile() != null
                ? new PictureSource(device, Naming.PROFILE, url.profile())
                : new PictureSource(device, Naming.NUMBER, String.valueOf(url.channel()));
    }

    /** Whether the two are equal, or are channels of one device whose names do not prove that they differ. */
    public boolean mayBe(PictureSource other) {
        return key.equals(other.key)
                && (naming != other.naming || naming == Naming.PROFILE || channel.equals(other.channel));
    }

    /** The usual ports with TLS and without lead to one device. Another port may be forwarded to another. */
    private static String address(StreamUrl url) {
        String host = canonical(url.host().toLowerCase(Locale.ROOT).replaceFirst("\\.$|%.*", ""));
        return (THIS_COMPUTER.contains(host) ? "localhost" : host) + " "
                + (url.port() == url.scheme().defaultPort() ? 0 : url.port());
    }

    private static String canonical(String host) {
        try {
            // In brackets it is only parsed.
            return host.contains(":")
                    ? InetAddress.getByName("[" + host + "]").getHostAddress()
                    : host.matches("[\\d.]+") ? host.replaceAll("\\b0+(?=\\d)", "") : host;
        } catch (UnknownHostException malformed) {
            return host;
        }
    }

    private static String stream(StreamUrl url) {
        String rest = url.reveal().replaceFirst("^\\w+://[^/?]*", "").toLowerCase(Locale.ROOT);
        List<String> parts = Stream.of(BEFORE_PARAMETER.split(rest, -1))
                .map(PictureSource::decoded)
                .toList();
        // Alone, p may as well be a profile.
        boolean shortLogin = parts.stream().anyMatch(part -> part.startsWith("u="));
        boolean account = parts.stream().anyMatch(part -> part.startsWith("account="));
        String path = parts.get(0).replaceAll("/+", "/").replaceFirst("/$", "");
        // Where the path has no number, the profile may be all that tells a recorder's channels apart.
        boolean numbered = path.matches(".*\\d");
        return STREAM_OF_CHANNEL.matcher(path).replaceFirst("$1")
                + parts.stream()
                        .skip(1)
                        .filter(part -> !LOGIN_OR_TRANSPORT.matcher(part).matches())
                        .filter(part -> !QUALITY.matcher(part).matches())
                        .filter(part -> !(shortLogin && part.startsWith("p=")))
                        .filter(part ->
                                !(account && part.startsWith("key=")) && !(numbered && part.startsWith("profile=")))
                        .sorted()
                        .collect(Collectors.joining("&", "?", ""));
    }

    private static String decoded(String text) {
        try {
            return URLDecoder.decode(text.replace("+", "%2b"), UTF_8).toLowerCase(Locale.ROOT);
        } catch (IllegalArgumentException strayPercent) {
            return text;
        }
    }

    /** The key may hold a secret part of a path. */
    @Override
    public String toString() {
        return "a picture source";
    }
}
