package dev.camwall.config.camera;

import dev.camwall.config.model.ActivityConfig;
import dev.camwall.config.model.ArchiveConfig;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Framing;
import dev.camwall.config.model.Link;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.Onvif;
import dev.camwall.config.model.PictureConfig;
import dev.camwall.config.model.Scheme;
import dev.camwall.config.model.StreamChoice;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.config.model.TamperConfig;
import dev.camwall.config.url.PastedUrl;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A camera that waits for its name, which depends on the rest of the file. */
record UnnamedCamera(
        @Nullable String group,
        StreamUrl url,
        @Nullable StreamUrl subUrl,
        StreamChoice stream,
        @Nullable Login login,
        Duration staleAfter,
        Link link,
        Framing framing,
        PictureConfig picture,
        boolean warm,
        @Nullable Onvif onvif,
        @Nullable ArchiveConfig archive,
        ActivityConfig activity,
        TamperConfig tamper) {
    /** Throws IllegalArgumentException with a message for the user. */
    UnnamedCamera withSub(PastedUrl sub) {
        Optional<Login> own = Optional.ofNullable(login);
        if (differs(sub.username(), own.map(Login::username)) || differs(sub.password(), own.map(Login::password))) {
            throw new IllegalArgumentException("holds a login that is not the camera's; both streams use the one"
                    + " from 'url', or from 'username' and 'password'");
        }
        return with(sub.url(), onvif, archive);
    }

    UnnamedCamera withOnvif(Onvif other) {
        return with(subUrl, other, archive);
    }

    UnnamedCamera withArchive(@Nullable ArchiveConfig other) {
        return with(subUrl, onvif, other);
    }

    private UnnamedCamera with(@Nullable StreamUrl sub, @Nullable Onvif control, @Nullable ArchiveConfig recorder) {
        return new UnnamedCamera(
                group,
                url,
                sub,
                stream,
                login,
                staleAfter,
                link,
                framing,
                picture,
                warm,
                control,
                recorder,
                activity,
                tamper);
    }

    private static <T> boolean differs(Optional<T> pasted, Optional<T> own) {
        return pasted.isPresent() && !pasted.equals(own);
    }

    List<Scheme> schemes() {
        return Stream.of(url, subUrl, onvif == null ? null : onvif.url().url())
                .filter(Objects::nonNull)
                .map(StreamUrl::scheme)
                .toList();
    }

    CameraConfig named(String name) {
        StreamChoice choice = subUrl == null && stream == StreamChoice.SUB ? StreamChoice.MAIN : stream;
        ArchiveConfig recorder = archive == null ? null : archive.orNamed(name);
        return new CameraConfig(
                name,
                group,
                url,
                subUrl,
                choice,
                login,
                staleAfter,
                link,
                framing,
                picture,
                warm,
                onvif,
                recorder,
                activity,
                tamper);
    }
}
