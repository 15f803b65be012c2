package dev.camwall.config.camera;

import dev.camwall.config.model.Login;
import dev.camwall.config.model.Onvif;
import dev.camwall.config.model.OnvifUrl;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import dev.camwall.media.control.CameraEvent;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The keys for steering and events, of a camera or of {@code defaults}. */
record OnvifSettings(Optional<Boolean> ptz, Optional<Set<CameraEvent.Kind>> events) {
    static final OnvifSettings NONE = new OnvifSettings(Optional.empty(), Optional.empty());

    static OnvifSettings read(Section section) {
        return new OnvifSettings(section.read("ptz", Value::flag), section.read("events", OnvifSettings::readEvents));
    }

    Onvif over(OnvifSettings defaults, OnvifUrl url, @Nullable Login login) {
        return new Onvif(
                url,
                login,
                ptz.or(defaults::ptz).orElse(true),
                events.or(defaults::events).orElse(Onvif.USUAL_EVENTS));
    }

    /** For a camera without ONVIF. Throws IllegalArgumentException with a message for the user. */
    void refuseUnused() {
        if (ptz.orElse(false) || !events.orElse(Set.of()).isEmpty()) {
            throw new IllegalArgumentException(
                    "'ptz' and 'events' need an onvif:// URL, or the key 'onvif: onvif://HOST[:PORT]'");
        }
    }

    private static Set<CameraEvent.Kind> readEvents(Value value) {
        return value.oneOrMore().stream()
                .map(item -> Scalars.oneOf(item, CameraEvent.Kind.values()))
                .collect(Collectors.toUnmodifiableSet());
    }
}
