package dev.camwall.config.camera;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.StreamChoice;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.config.picture.EffectReader;
import dev.camwall.config.url.PastedUrl;
import dev.camwall.config.url.UrlParser;
import dev.camwall.config.yaml.Expanded;
import dev.camwall.config.yaml.Mistake;
import dev.camwall.config.yaml.Names;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads a camera that a program adds. It is in no file, so no {@code defaults} apply to it. */
public final class AddedCamera {
    private AddedCamera() {}

    public static CameraConfig read(String name, @Nullable String url, Value settings, EffectReader effects) {
        String tidy = blame("name: ", () -> Names.checked(Names.tidy(name)));
        Section keys = settings.section("fit: cover");
        return (url == null ? pushed(tidy, keys, effects) : fetched(url, keys, effects)).named(tidy);
    }

    private static UnnamedCamera pushed(String name, Section keys, EffectReader effects) {
        CameraSettings settings = CameraSettings.readPicture(keys, effects);
        keys.refuseOtherKeys();
        PastedUrl url = new PastedUrl(StreamUrl.ofPushed(name), Optional.empty(), Optional.empty());
        return blame("", () -> settings.camera(url, CameraSettings.NONE));
    }

    private static UnnamedCamera fetched(String url, Section keys, EffectReader effects) {
        Optional<Value> subUrl = keys.get("sub_url");
        Optional<OnvifKey> onvif = keys.read("onvif", OnvifKey::read);
        CameraSettings settings = CameraSettings.read(keys, effects);
        keys.refuseOtherKeys();
        UnnamedCamera camera = blame("url: ", () -> {
            UnnamedCamera main = settings.camera(UrlParser.parse(Expanded.typed(url), Path::of), CameraSettings.NONE);
            return CameraReader.complete(main, subUrl, onvif, "", settings, CameraSettings.NONE);
        });
        if (camera.subUrl() == null && camera.stream() == StreamChoice.SUB) {
            throw keys.get("stream").orElseThrow().mistake("is 'sub', so the camera needs a 'sub_url'");
        }
        return camera;
    }

    private static <T> T blame(String prefix, Supplier<T> step) {
        try {
            return step.get();
        } catch (IllegalArgumentException refused) {
            throw new Mistake(Mistake.NO_LINE, prefix + refused.getMessage());
        }
    }
}
