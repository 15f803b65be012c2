package dev.camwall.client.cli;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.PictureConfig;
import dev.camwall.config.model.Raw;
import dev.camwall.config.model.SourceGroup;
import dev.camwall.config.yaml.Names;
import dev.camwall.media.picture.ColorOverride;
import dev.camwall.media.picture.RawLayout;
import dev.camwall.media.presentation.Mask;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is done to a camera's picture, as {@code check} prints it. */
final class PictureReport {
    private PictureReport() {}

    static List<String> of(CameraConfig camera, SourceGroup group) {
        List<String> parts = new ArrayList<>();
        Raw raw = camera.link().raw();
        if (raw != null) {
            RawLayout layout = raw.layout();
            parts.add("raw " + layout.format().id() + " " + layout.width() + "x" + layout.height() + " at "
                    + plain(raw.fps()) + " fps"
                    + (layout.strideBytes() == 0 ? "" : " with a stride of " + layout.strideBytes()));
        }
        if (camera.framing().aspect() > 0) {
            parts.add("aspect " + plain(camera.framing().aspect()) + ":1");
        }
        PictureConfig picture = camera.picture();
        ColorOverride color = picture.color();
        if (!color.equals(ColorOverride.NONE)) {
            Boolean full = color.fullRange();
            String range = full == null ? null : full ? "full" : "limited";
            parts.add("color "
                    + Stream.<@Nullable Object>of(color.matrix(), range, color.transfer())
                            .filter(Objects::nonNull)
                            .map(part -> part.toString().toLowerCase(Locale.ROOT))
                            .collect(Collectors.joining(" ")));
        }
        picture.masks().forEach(mask -> parts.add(mask(mask)));
        Set<Mask> told = new HashSet<>(picture.masks());
        for (CameraConfig other : group.cameras()) {
            other.picture().masks().stream()
                    .filter(told::add)
                    .forEach(mask -> parts.add(mask(mask) + " inherited from " + other.name()));
        }
        for (CameraConfig other : group.lenders()) {
            other.picture().masks().stream()
                    .filter(told::add)
                    .forEach(mask -> parts.add(
                            mask(mask) + " inherited from " + other.name() + ", which may be the same channel"));
        }
        if (!told.isEmpty()) {
            parts.add("clips encoded anew");
        }
        if (!picture.effects().isEmpty()) {
            parts.add("effects "
                    + picture.effects().stream().map(PictureReport::effect).collect(Collectors.joining(" > ")));
        }
        if (!picture.texts().isEmpty()) {
            parts.add(picture.texts().size() + (picture.texts().size() == 1 ? " line" : " lines") + " of text");
        }
        return parts;
    }

    private static String mask(Mask mask) {
        return (mask.pixelated() ? "pixelated" : "solid") + " mask of "
                + mask.corners().size() + " points";
    }

    private static String effect(PictureConfig.Effect effect) {
        String values = effect.values().entrySet().stream()
                .map(value -> value.getKey() + " "
                        + value.getValue().stream().map(PictureReport::plain).collect(Collectors.joining(" ")))
                .collect(Collectors.joining("; "));
        return Names.oneLine(effect.name()) + (values.isEmpty() ? "" : " (" + values + ")");
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number)
                .round(new MathContext(5))
                .stripTrailingZeros()
                .toPlainString();
    }
}
