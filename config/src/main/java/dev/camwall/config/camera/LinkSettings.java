package dev.camwall.config.camera;

import dev.camwall.config.model.Link;
import dev.camwall.config.model.Scheme;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import dev.camwall.media.stream.TransportMode;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The keys that say how a stream is fetched, of a camera or of {@code defaults}. */
record LinkSettings(
        Optional<TransportMode> transport,
        Optional<String> fingerprint,
        Optional<Boolean> legacyTls,
        Optional<Duration> buffer,
        Optional<Duration> interval,
        Optional<RawSettings> raw) {
    static final LinkSettings NONE = new LinkSettings(
            Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    private static final Duration DEFAULT_INTERVAL = Duration.ofSeconds(1);

    static LinkSettings read(Section section) {
        return new LinkSettings(
                section.read("transport", value -> Scalars.oneOf(value, TransportMode.values())),
                section.read("fingerprint", LinkSettings::readFingerprint),
                section.read("legacy_tls", Value::flag),
                section.read("buffer", value -> Scalars.duration(value, "0ms", "5s")),
                section.read("interval", value -> Scalars.duration(value, "40ms", "1m")),
                section.read("raw", RawSettings::read));
    }

    /** Throws IllegalArgumentException with a message for the user. */
    Link over(LinkSettings defaults, StreamUrl url) {
        return new Link(
                transport.or(defaults::transport).orElse(TransportMode.TCP),
                fingerprint.or(defaults::fingerprint).orElse(null),
                legacyTls.or(defaults::legacyTls).orElse(false),
                buffer.or(defaults::buffer).orElse(Duration.ZERO),
                interval.or(defaults::interval).orElse(DEFAULT_INTERVAL),
                RawSettings.of(url, raw.or(defaults::raw)));
    }

    /** A camera's own key that none of its URLs can use is a mistake. One in {@code defaults} is for the others. */
    void refuseUnused(List<Scheme> schemes) {
        boolean datagrams = transport
                .filter(asked -> asked == TransportMode.UDP || asked == TransportMode.MULTICAST)
                .isPresent();
        require(transport, schemes, Scheme::playsOverRtsp, "'transport' needs an RTSP URL");
        require(
                transport,
                schemes,
                scheme -> !datagrams || scheme == Scheme.RTSP || scheme.isOnvif(),
                "this 'transport' would take the video out of its TLS; use tcp or http");
        require(
                fingerprint,
                schemes,
                Scheme::hasTls,
                "'fingerprint' needs a URL with TLS, such as rtsps:// or https://");
        require(legacyTls, schemes, Scheme::hasTls, "'legacy_tls' needs a URL with TLS, such as rtsps:// or https://");
        require(interval, schemes, Scheme::isHttp, "'interval' needs the http:// or https:// URL of a still picture");
        require(raw, schemes.subList(0, 1), Scheme::isLocal, "'raw' needs a file: or pattern: URL");
    }

    private static void require(Optional<?> key, List<Scheme> schemes, Predicate<Scheme> uses, String message) {
        if (key.isPresent() && schemes.stream().noneMatch(uses)) {
            throw new IllegalArgumentException(message);
        }
    }

    /** Browsers show it with blanks or bare, and openssl prints a label before it. */
    static String readFingerprint(Value value) {
        String digits = value.text()
                .replaceFirst("(?i)^\\s*sha-?256( fingerprint)?\\s*[=:]", "")
                .replaceAll("[\\s:]", "");
        if (!digits.matches("\\p{XDigit}{64}")) {
            throw value.mistake(
                    "expected a certificate's SHA-256, as 32 pairs of hex digits; 'camwall probe' prints it");
        }
        return HexFormat.ofDelimiter(":")
                .withUpperCase()
                .formatHex(HexFormat.of().parseHex(digits));
    }
}
