package dev.camwall.config.picture;

import dev.camwall.config.model.PictureConfig;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import dev.camwall.media.picture.ColorOverride;
import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.presentation.Inscription;
import dev.camwall.media.presentation.Mask;
import java.util.List;
import java.util.Optional;

/** The keys that say what is done to a picture, of a camera or of {@code defaults}. */
public record PictureSettings(
        Optional<ColorOverride> color,
        Optional<List<Mask>> masks,
        Optional<List<PictureConfig.Effect>> effects,
        Optional<List<Inscription>> texts) {
    public static final PictureSettings NONE =
            new PictureSettings(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    private static final ColorSpace.Matrix[] YUV_MATRICES = {
        ColorSpace.Matrix.BT601, ColorSpace.Matrix.BT709, ColorSpace.Matrix.BT2020
    };

    private enum Range {
        LIMITED,
        FULL
    }

    public static PictureSettings read(Section section, EffectReader effects) {
        return new PictureSettings(
                section.read("color", PictureSettings::readColor),
                section.read("masks", MaskReader::read),
                section.read("effects", effects::read),
                section.read("text", TextReader::read));
    }

    public PictureConfig over(PictureSettings defaults) {
        return new PictureConfig(
                color.or(defaults::color).orElse(ColorOverride.NONE),
                masks.or(defaults::masks).orElse(List.of()),
                effects.or(defaults::effects).orElse(List.of()),
                texts.or(defaults::texts).orElse(List.of()));
    }

    private static ColorOverride readColor(Value value) {
        Section keys = value.section("matrix: bt709, range: limited");
        ColorOverride color = new ColorOverride(
                keys.read("matrix", matrix -> Scalars.oneOf(matrix, YUV_MATRICES))
                        .orElse(null),
                keys.read("range", range -> Scalars.oneOf(range, Range.values()) == Range.FULL)
                        .orElse(null),
                keys.read("transfer", transfer -> Scalars.oneOf(transfer, ColorSpace.Transfer.values()))
                        .orElse(null));
        keys.refuseOtherKeys();
        return color;
    }
}
