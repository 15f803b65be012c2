package dev.camwall.config.camera;

import dev.camwall.config.model.ArchiveConfig;
import dev.camwall.config.model.ArchiveConfig.Kind;
import dev.camwall.config.model.Durations;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.MakerChannel;
import dev.camwall.config.model.Scheme;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.config.url.PastedUrl;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Spelling;
import dev.camwall.config.yaml.Value;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The {@code archive} key, of a camera or of {@code defaults}. A camera's keys are laid over those of {@code defaults} one
 * by one, unless it names another kind. What may hold a channel's number stays a value until that is known.
 *
 * @param whole the key itself, which is blamed for keys that do not fit together
 * @param declined it is {@code false}
 */
record ArchiveSettings(
        Value whole,
        boolean declined,
        Optional<Kind> kind,
        Optional<Value> url,
        Optional<Value> name,
        Optional<Value> channel,
        Optional<Value> token,
        Optional<Integer> rtspPort,
        LoginSettings login,
        Optional<ZoneId> timeZone,
        Optional<Duration> offset,
        Optional<Integer> sessions,
        Optional<String> fingerprint,
        Optional<Boolean> legacyTls) {
    private static final String EXAMPLE = "kind: mediamtx";

    /** Empty after a mistake that has been noted, so that no other follows from it. */
    static Optional<ArchiveSettings> read(Section camera) {
        return camera.read("archive", ArchiveSettings::readKeys).flatMap(read -> read);
    }

    private static Optional<ArchiveSettings> readKeys(Value value) {
        boolean declined = !value.isSection() && !value.isList() && value.word().matches("false|no|off|none");
        Section keys = declined ? value.noSection() : value.section(EXAMPLE);
        ArchiveSettings settings = new ArchiveSettings(
                value,
                declined,
                keys.get("kind").map(kind -> Scalars.oneOf(kind, Kind.values())),
                keys.get("url"),
                keys.get("name"),
                keys.get("channel"),
                keys.get("token"),
                keys.read("rtsp_port", port -> Scalars.wholeNumber(port, 1, 65535)),
                LoginSettings.read(keys),
                keys.read("time_zone", ArchiveSettings::readZone),
                keys.read("offset", ArchiveSettings::readOffset),
                keys.read("sessions", sessions -> Scalars.wholeNumber(sessions, 1, 256)),
                keys.read("fingerprint", LinkSettings::readFingerprint),
                keys.read("legacy_tls", Value::flag));
        return keys.refuseOtherKeys() ? Optional.empty() : Optional.of(settings);
    }

    ArchiveSettings over(ArchiveSettings defaults) {
        if (declined || (kind.isPresent() && defaults.kind.isPresent() && !kind.equals(defaults.kind))) {
            return this;
        }
        return new ArchiveSettings(
                whole,
                false,
                kind.or(defaults::kind),
                url.or(defaults::url),
                name.or(defaults::name),
                channel.or(defaults::channel),
                token.or(defaults::token),
                rtspPort.or(defaults::rtspPort),
                new LoginSettings(
                        login.username().or(defaults.login::username),
                        login.password().or(defaults.login::password)),
                timeZone.or(defaults::timeZone),
                offset.or(defaults::offset),
                sessions.or(defaults::sessions),
                fingerprint.or(defaults::fingerprint),
                legacyTls.or(defaults::legacyTls));
    }

    /**
     * Null if it is declined. A camera's login goes only to the camera's own host.
     *
     * @param number the camera's among its entry's {@code channels}, or empty
     * @param usualLogin that of {@code defaults}
     */
    @Nullable
    ArchiveConfig of(UnnamedCamera camera, String number, LoginSettings usualLogin) {
        if (declined) {
            return null;
        }
        Kind known =
                kind.orElseThrow(() -> whole.mistake("needs a 'kind': mediamtx, frigate, onvif, hikvision or dahua"));
        refuseUnused(known);
        // Without a URL, each channel may be a device of its own.
        boolean severalChannels = !number.isEmpty()
                && url.filter(value -> !value.expanded().contains("{n}")).isPresent();
        Optional<PastedUrl> address = url.map(value -> readUrl(value, number, known));
        if (address.isEmpty() && (known.isServer() || !hasDevice(camera))) {
            throw whole.mistake("needs a 'url', such as " + exampleUrl(known));
        }
        boolean sameHost =
                address.map(pasted -> isOn(camera.url(), pasted.url())).orElse(true);
        boolean ownTrust = address.isPresent() && !sameHost;
        if (address.isPresent() && !address.get().url().scheme().hasTls()) {
            refuse(
                    fingerprint.isPresent() || legacyTls.isPresent(),
                    "'fingerprint' and 'legacy_tls' need a URL with TLS");
        }
        Login cameras =
                known == Kind.ONVIF && camera.onvif() != null ? camera.onvif().login() : camera.login();
        LoginSettings inherited = sameHost ? LoginSettings.of(cameras) : usualLogin;
        PastedUrl pasted = address.orElse(new PastedUrl(camera.url(), Optional.empty(), Optional.empty()));
        return new ArchiveConfig(
                known,
                address.map(PastedUrl::url).orElse(null),
                name.map(value -> readText(value, number, severalChannels))
                        .orElse(known.isServer() && sameHost ? streamName(camera.url()) : ""),
                channel.map(value -> readChannel(value, number, severalChannels))
                        .orElseGet(() ->
                                known == Kind.HIKVISION || known == Kind.DAHUA ? ownChannel(camera, sameHost) : 0),
                token.map(value -> readText(value, number, severalChannels)).orElse(null),
                rtspPort.orElse(0),
                whole.blame(() -> Optional.ofNullable(login.over(inherited, pasted)))
                        .orElse(null),
                timeZone.orElse(null),
                offset.orElse(null),
                sessions.orElse(known.usualSessions()),
                fingerprint.orElse(ownTrust ? null : camera.link().fingerprint()),
                legacyTls.orElse(!ownTrust && camera.link().legacyTls()));
    }

    /** It is never guessed, since another channel is another camera, without its masks. */
    private int ownChannel(UnnamedCamera camera, boolean sameHost) {
        return MakerChannel.in(camera.url().reveal())
                .map(MakerChannel::number)
                .or(() -> Optional.ofNullable(camera.onvif())
                        .map(onvif -> onvif.url().channel()))
                .filter(number -> sameHost && number > 0)
                .orElseThrow(() -> whole.mistake(
                        "needs a 'channel', as the camera's URL does not tell its number on the recorder"));
    }

    private void refuseUnused(Kind known) {
        boolean server = known.isServer();
        refuse(!server && name.isPresent(), "'name' is for mediamtx and frigate; this kind takes a 'channel'");
        refuse(server && channel.isPresent(), "this kind knows a camera by its 'name', and not by a 'channel'");
        refuse(server && rtspPort.isPresent(), "this kind plays over HTTP, so it takes no 'rtsp_port'");
        refuse(known != Kind.ONVIF && token.isPresent(), "'token' names an ONVIF recording, so it needs 'kind: onvif'");
        refuse(
                (server || known == Kind.ONVIF) && timeZone.isPresent(),
                "this kind's times are in UTC, so it takes no 'time_zone'; if they are wrong, set 'offset'");
    }

    private void refuse(boolean wrong, String why) {
        if (wrong) {
            throw whole.mistake(why);
        }
    }

    private static boolean hasDevice(UnnamedCamera camera) {
        return camera.schemes().stream().anyMatch(scheme -> scheme.playsOverRtsp() || scheme.isHttp());
    }

    private static boolean isOn(StreamUrl camera, StreamUrl recorder) {
        return !camera.scheme().isLocal() && camera.host().equalsIgnoreCase(recorder.host());
    }

    /** A server that relays the camera has it under the path of its URL. Empty if that may hold a secret. */
    private static String streamName(StreamUrl camera) {
        String path = camera.toString().replaceFirst("^\\w+://[^/?]*/?", "").replaceFirst("/?(\\?.*)?$", "");
        return (camera.scheme().isRtsp() || camera.scheme() == Scheme.RTMP) && path.matches("[\\w./~-]+") ? path : "";
    }

    private static String exampleUrl(Kind kind) {
        return switch (kind) {
            case MEDIAMTX -> "http://HOST:9996";
            case FRIGATE -> "https://HOST:8971";
            case ONVIF -> "onvif://HOST";
            case HIKVISION, DAHUA -> "http://HOST";
        };
    }

    private static PastedUrl readUrl(Value value, String number, Kind kind) {
        PastedUrl pasted = value.blame(() -> CameraReader.readAnyUrl(value, number));
        StreamUrl address = pasted.url();
        if (!address.scheme().isHttp()
                && !(kind == Kind.ONVIF && address.scheme().isOnvif())) {
            throw value.mistake("expected the address of the recorder's web service, such as " + exampleUrl(kind));
        }
        if (kind.isServer() && address.reveal().matches(".*[?#].*")) {
            throw value.mistake(
                    "expected only the server's address, such as " + exampleUrl(kind) + "; the camera goes in 'name'");
        }
        return pasted;
    }

    private static String readText(Value value, String number, boolean severalChannels) {
        value.exactText();
        if (severalChannels && !value.expanded().contains("{n}")) {
            throw value.mistake("needs {n} where the channel number goes, or all channels would show one recording");
        }
        String text = CameraReader.fill(value, value.expanded(), number).text().strip();
        if (text.isEmpty()) {
            throw value.mistake("is empty");
        }
        return text;
    }

    private static int readChannel(Value value, String number, boolean severalChannels) {
        String digits = readText(value, number, severalChannels);
        if (!digits.matches("0{0,3}[1-9]\\d{0,3}")) {
            throw value.mistake("expected a number from 1 to 9999, or '{n}' in quotes");
        }
        return Integer.parseInt(digits);
    }

    private static ZoneId readZone(Value value) {
        String typed = value.text().strip().replace(' ', '_');
        String id = ZoneId.getAvailableZoneIds().stream()
                .filter(typed::equalsIgnoreCase)
                .findFirst()
                .orElse(typed);
        try {
            return ZoneId.of(id);
        } catch (DateTimeException unknown) {
            throw value.mistake("expected a zone such as Europe/Berlin, UTC or '+02:00'"
                    + Spelling.nearest(typed, ZoneId.getAvailableZoneIds())
                            .map(meant -> "; did you mean '" + meant + "'?")
                            .orElse(""));
        }
    }

    private static Duration readOffset(Value value) {
        String text = value.text().strip();
        Duration size = value.blame(() -> Durations.parse(text.replaceFirst("^[-+−]", "")));
        return text.matches("[-−].*") ? size.negated() : size;
    }
}
