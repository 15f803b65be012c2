package dev.camwall.config.load;

import dev.camwall.config.model.Durations;
import dev.camwall.config.model.Link;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.Secret;
import dev.camwall.config.model.StreamChoice;
import dev.camwall.config.yaml.Mistake;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.TextFile;
import dev.camwall.config.yaml.Value;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The keys that a camera and {@code defaults} share. A new one is a component, and a line in each of the methods. */
record CameraSettings(
        Optional<String> username,
        Optional<Secret> password,
        Optional<StreamChoice> stream,
        Optional<Duration> staleAfter,
        LinkSettings link,
        FramingSettings framing,
        PictureSettings picture,
        Optional<Boolean> warm) {
    static final CameraSettings NONE = new CameraSettings(
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            LinkSettings.NONE,
            FramingSettings.NONE,
            PictureSettings.NONE,
            Optional.empty());

    private static final Duration DEFAULT_STALE_AFTER = Duration.ofSeconds(2);
    private static final int MAX_PASSWORD_FILE_KIBIBYTES = 4;

    static CameraSettings read(Section section, EffectReader effects) {
        section.keepOneOf("password", "password_file");
        // A username that was refused counts as given, or each camera would report that it has none.
        boolean hasUsername = section.get("username").isPresent();
        Optional<String> username = section.read("username", Value::exactText);
        Optional<Secret> typed = section.read("password", value -> new Secret(value.exactText()));
        Optional<Secret> stored = section.read("password_file", CameraSettings::readPasswordFile);
        return new CameraSettings(
                hasUsername ? Optional.of(username.orElse("")) : username,
                typed.or(() -> stored),
                section.read("stream", CameraSettings::readStream),
                section.read("stale_after", CameraSettings::readPositiveDuration),
                LinkSettings.read(section),
                FramingSettings.read(section),
                PictureSettings.read(section, effects),
                section.read("warm", Value::flag));
    }

    /** Applies the defaults. Throws IllegalArgumentException with a message for the user. */
    UnnamedCamera camera(PastedUrl url, CameraSettings defaults) {
        Login login = login(url, defaults);
        Link whole = link.over(defaults.link, url.url());
        Duration twoPolls = url.url().scheme().isHttp() ? whole.interval().multipliedBy(2) : Duration.ZERO;
        Duration stale =
                staleAfter.or(defaults::staleAfter).orElse(Collections.max(List.of(DEFAULT_STALE_AFTER, twoPolls)));
        StreamChoice choice = stream.or(defaults::stream).orElse(StreamChoice.AUTO);
        return new UnnamedCamera(
                url.url(),
                null,
                choice,
                login,
                stale,
                whole,
                framing.over(defaults.framing),
                picture.over(defaults.picture),
                warm.or(defaults::warm).orElse(false));
    }

    private @Nullable Login login(PastedUrl url, CameraSettings defaults) {
        Optional<String> user = either(url.username(), username, "username").or(defaults::username);
        Optional<Secret> own = either(url.password(), password, "password");
        Optional<Secret> secret = own.or(defaults::password);
        if (user.isEmpty() && secret.isPresent()) {
            throw new IllegalArgumentException("this camera has a password but no username");
        }
        // An empty username is how one camera declines the default login.
        if (user.isEmpty()
                || (user.get().isEmpty() && own.map(Secret::reveal).orElse("").isEmpty())) {
            return null;
        }
        return new Login(user.get(), secret.orElse(new Secret("")));
    }

    private static <T> Optional<T> either(Optional<T> inUrl, Optional<T> inKey, String what) {
        if (inUrl.isPresent() && inKey.isPresent() && !inUrl.equals(inKey)) {
            throw new IllegalArgumentException(
                    "holds one " + what + ", and the camera's keys give another; remove one");
        }
        return inUrl.or(() -> inKey);
    }

    static Secret readPasswordFile(Value value) {
        Path file = value.path();
        String text;
        try {
            text = TextFile.read(file, MAX_PASSWORD_FILE_KIBIBYTES);
        } catch (Mistake unreadable) {
            throw value.mistake(String.valueOf(unreadable.getMessage()));
        }
        String password = text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
        if (password.chars().anyMatch(Character::isISOControl)) {
            throw value.mistake("the file must hold one line, with no control characters");
        }
        return new Secret(password);
    }

    private static StreamChoice readStream(Value value) {
        return switch (value.word()) {
            case "auto" -> StreamChoice.AUTO;
            case "main" -> StreamChoice.MAIN;
            case "sub" -> StreamChoice.SUB;
            default -> throw value.mistake("expected auto, main or sub");
        };
    }

    private static Duration readPositiveDuration(Value value) {
        Duration duration = value.parse(Durations::parse);
        if (duration.isZero()) {
            throw value.mistake("must be more than zero");
        }
        return duration;
    }
}
