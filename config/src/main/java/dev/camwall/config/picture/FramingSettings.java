package dev.camwall.config.picture;

import dev.camwall.config.model.Fisheye;
import dev.camwall.config.model.Framing;
import dev.camwall.config.site.FisheyeReader;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import dev.camwall.media.picture.Region;
import dev.camwall.media.presentation.Fit;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The keys that say how a picture is put into its tile, of a camera or of {@code defaults}. */
public record FramingSettings(
        Optional<Double> aspect,
        Optional<Fit> fit,
        Optional<Integer> rotate,
        Optional<Boolean> mirror,
        Optional<Region> crop,
        Optional<Optional<Fisheye>> fisheye) {
    public static final FramingSettings NONE = new FramingSettings(
            Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    private static final Pattern RATIO =
            Pattern.compile("(\\d{1,5}(?:\\.\\d{1,17})?)(?: ?[:/x×] ?(\\d{1,5}(?:\\.\\d{1,17})?))?");
    private static final double WIDEST = 10;
    private static final double SMALLEST_CROP = 0.05;
    /** Thirds, as people round them. */
    private static final double ROUNDING = 0.011;

    public static FramingSettings read(Section section) {
        return new FramingSettings(
                section.read("aspect", FramingSettings::readAspect),
                section.read("fit", value -> Scalars.oneOf(value, Fit.values())),
                section.read("rotate", FramingSettings::readRotate),
                section.read("mirror", Value::flag),
                section.read("crop", FramingSettings::readCrop),
                section.read("fisheye", FisheyeReader::read));
    }

    public Framing over(FramingSettings defaults) {
        Framing plain = Framing.PLAIN;
        return new Framing(
                aspect.or(defaults::aspect).orElse(plain.aspect()),
                fit.or(defaults::fit).orElse(plain.fit()),
                rotate.or(defaults::rotate).orElse(plain.rotate()),
                mirror.or(defaults::mirror).orElse(plain.mirror()),
                crop.or(defaults::crop).orElse(plain.crop()),
                fisheye.or(defaults::fisheye).flatMap(lens -> lens).orElse(null));
    }

    private static double readAspect(Value value) {
        if (value.word().equals("auto")) {
            return 0;
        }
        Matcher ratio = RATIO.matcher(value.word());
        double aspect = ratio.matches()
                ? Double.parseDouble(ratio.group(1))
                        / Double.parseDouble(Objects.requireNonNullElse(ratio.group(2), "1"))
                : 0;
        if (!(aspect >= 1 / WIDEST && aspect <= WIDEST)) {
            throw value.mistake("expected auto, or width to height such as 16:9, from 1:10 to 10:1");
        }
        return aspect;
    }

    private static int readRotate(Value value) {
        if (!value.word().matches("-?(0|90|180|270)")) {
            throw value.mistake("expected 0, 90, 180 or 270, in degrees clockwise");
        }
        return Math.floorMod(Integer.parseInt(value.word()), 360);
    }

    private static Region readCrop(Value value) {
        Section keys = value.section("x: 0.25, y: 0, width: 0.5, height: 1");
        double x = keys.read("x", Scalars::fraction).orElse(0.0);
        double y = keys.read("y", Scalars::fraction).orElse(0.0);
        double width = keys.read("width", Scalars::fraction).orElse(1 - x);
        double height = keys.read("height", Scalars::fraction).orElse(1 - y);
        keys.refuseOtherKeys();
        if (x + width > 1 + ROUNDING || y + height > 1 + ROUNDING) {
            throw value.mistake("reaches past the picture; x + width and y + height are at most 1");
        }
        if (Math.min(width, height) < SMALLEST_CROP) {
            throw value.mistake("width and height are at least " + SMALLEST_CROP);
        }
        return new Region(x, y, Math.min(width, 1 - x), Math.min(height, 1 - y));
    }
}
