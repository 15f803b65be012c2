package dev.camwall.config.picture;

import dev.camwall.config.model.PictureConfig;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import java.util.List;
import java.util.Optional;

/** The keys that say what is done to a picture, of a camera or of {@code defaults}. */
public record PictureSettings(
        Optional<PictureConfig.Color> color,
        Optional<List<PictureConfig.Mask>> masks,
        Optional<List<PictureConfig.Effect>> effects,
        Optional<List<PictureConfig.Text>> texts) {
    public static final PictureSettings NONE =
            new PictureSettings(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    public static PictureSettings read(Section section, EffectReader effects) {
        return new PictureSettings(
                section.read("color", PictureSettings::readColor),
                section.read("masks", MaskReader::read),
                section.read("effects", effects::read),
                section.read("text", TextReader::read));
    }

    public PictureConfig over(PictureSettings defaults) {
        return new PictureConfig(
                color.or(defaults::color).orElse(PictureConfig.Color.AS_TAGGED),
                masks.or(defaults::masks).orElse(List.of()),
                effects.or(defaults::effects).orElse(List.of()),
                texts.or(defaults::texts).orElse(List.of()));
    }

    private static PictureConfig.Color readColor(Value value) {
        Section keys = value.section("matrix: bt709, range: limited");
        PictureConfig.Color color = new PictureConfig.Color(
                keys.read("matrix", matrix -> Scalars.oneOf(matrix, PictureConfig.Matrix.values()))
                        .orElse(null),
                keys.read("range", range -> Scalars.oneOf(range, PictureConfig.Range.values()))
                        .orElse(null),
                keys.read("transfer", transfer -> Scalars.oneOf(transfer, PictureConfig.Transfer.values()))
                        .orElse(null));
        keys.refuseOtherKeys();
        return color;
    }
}
