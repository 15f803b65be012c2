package dev.camwall.config.camera;

import dev.camwall.config.model.Link;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.OnvifUrl;
import dev.camwall.config.model.StreamChoice;
import dev.camwall.config.picture.DetectionSettings;
import dev.camwall.config.picture.EffectReader;
import dev.camwall.config.picture.FramingSettings;
import dev.camwall.config.picture.PictureSettings;
import dev.camwall.config.url.PastedUrl;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The keys that a camera and {@code defaults} share. A new one is a component, and a line in each of the methods. */
record CameraSettings(
        Optional<String> group,
        LoginSettings login,
        Optional<StreamChoice> stream,
        Optional<Duration> staleAfter,
        LinkSettings link,
        FramingSettings framing,
        PictureSettings picture,
        Optional<Boolean> warm,
        OnvifSettings onvif,
        Optional<ArchiveSettings> archive,
        DetectionSettings detection) {
    static final CameraSettings NONE = new CameraSettings(
            Optional.empty(),
            LoginSettings.NONE,
            Optional.empty(),
            Optional.empty(),
            LinkSettings.NONE,
            FramingSettings.NONE,
            PictureSettings.NONE,
            Optional.empty(),
            OnvifSettings.NONE,
            Optional.empty(),
            DetectionSettings.NONE);

    private static final Duration DEFAULT_STALE_AFTER = Duration.ofSeconds(2);

    static CameraSettings read(Section section, EffectReader effects) {
        return new CameraSettings(
                section.read("group", GroupPath::read),
                LoginSettings.read(section),
                section.read("stream", value -> Scalars.oneOf(value, StreamChoice.values())),
                section.read("stale_after", CameraSettings::readPositiveDuration),
                LinkSettings.read(section),
                FramingSettings.read(section),
                PictureSettings.read(section, effects),
                section.read("warm", Value::flag),
                OnvifSettings.read(section),
                ArchiveSettings.read(section),
                DetectionSettings.read(section));
    }

    /** Only the group and the keys that are about the picture, for frames that are not fetched. */
    static CameraSettings readPicture(Section section, EffectReader effects) {
        return new CameraSettings(
                section.read("group", GroupPath::read),
                NONE.login,
                NONE.stream,
                section.read("stale_after", CameraSettings::readPositiveDuration),
                NONE.link,
                FramingSettings.read(section),
                PictureSettings.read(section, effects),
                section.read("warm", Value::flag),
                NONE.onvif,
                NONE.archive,
                DetectionSettings.read(section));
    }

    /** Applies the defaults. Throws IllegalArgumentException with a message for the user. */
    UnnamedCamera camera(PastedUrl url, CameraSettings defaults) {
        Login account = login.over(defaults.login, url);
        OnvifUrl device = url.url().scheme().isOnvif() ? OnvifUrl.of(url.url()) : null;
        Link whole = link.over(defaults.link, url.url());
        Duration twoPolls = url.url().scheme().isHttp() ? whole.interval().multipliedBy(2) : Duration.ZERO;
        Duration stale =
                staleAfter.or(defaults::staleAfter).orElse(Collections.max(List.of(DEFAULT_STALE_AFTER, twoPolls)));
        StreamChoice choice = stream.or(defaults::stream).orElse(StreamChoice.AUTO);
        return new UnnamedCamera(
                group.or(defaults::group).filter(path -> !path.isEmpty()).orElse(null),
                url.url(),
                device == null ? null : device.subStream(),
                choice,
                account,
                stale,
                whole,
                framing.over(defaults.framing),
                picture.over(defaults.picture),
                warm.or(defaults::warm).orElse(false),
                device == null ? null : onvif.over(defaults.onvif, device, account),
                null,
                detection.activityOver(defaults.detection),
                detection.tamperOver(defaults.detection));
    }

    /** Adds the recorder, once the camera has all its URLs. */
    UnnamedCamera withArchive(UnnamedCamera camera, String channel, CameraSettings defaults) {
        Optional<ArchiveSettings> usual = defaults.archive.filter(keys -> !keys.declined());
        return archive.map(own -> usual.map(own::over).orElse(own))
                .or(() -> usual.filter(keys -> !camera.url().scheme().isLocal()))
                .map(keys -> camera.withArchive(keys.of(camera, channel, defaults.login)))
                .orElse(camera);
    }

    /** Adds what the {@code onvif} key names. Throws IllegalArgumentException with a message for the user. */
    UnnamedCamera withOnvif(UnnamedCamera camera, PastedUrl url, LoginSettings own, CameraSettings defaults) {
        if (camera.onvif() != null) {
            throw new IllegalArgumentException("is not needed, since the camera's 'url' is an ONVIF one");
        }
        Login whole = own.over(LoginSettings.of(camera.login()), url);
        return camera.withOnvif(onvif.over(defaults.onvif, OnvifUrl.of(url.url()), whole));
    }

    private static Duration readPositiveDuration(Value value) {
        Duration duration = Scalars.duration(value);
        if (duration.isZero()) {
            throw value.mistake("must be more than zero");
        }
        return duration;
    }
}
