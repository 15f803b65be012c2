package dev.camwall.config.picture;

import dev.camwall.config.yaml.Names;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import dev.camwall.media.presentation.Inscription;
import dev.camwall.media.presentation.Point;
import java.util.List;

/** Reads {@code text}: words alone, words with their looks, or a list of either. */
final class TextReader {
    private static final int MOST_TEXTS = 8;
    private static final int LONGEST = 120;
    private static final Point TOP_LEFT = new Point(0, 0);
    private static final double USUAL_SIZE = 0.08;
    private static final double USUAL_OPACITY = 0.6;
    private static final int WHITE = 0xFFFFFF;

    /** In reading order. */
    private static final List<String> ANCHORS =
            List.of("top-left", "top", "top-right", "left", "center", "right", "bottom-left", "bottom", "bottom-right");

    private TextReader() {}

    static List<Inscription> read(Value value) {
        if (value.isAbsent()) {
            throw value.mistake("has no value; put words that start with # in quotes, or write [] for none");
        }
        return Scalars.entries(value, MOST_TEXTS).stream()
                .map(TextReader::readText)
                .toList();
    }

    private static Inscription readText(Value value) {
        if (!value.isSection()) {
            return inscription(readWords(value), TOP_LEFT, USUAL_SIZE, WHITE, USUAL_OPACITY);
        }
        Section keys = value.section("words: Staff only");
        keys.require(value, "words");
        Inscription text = inscription(
                keys.read("words", TextReader::readWords).orElse(""),
                keys.read("position", TextReader::readPosition).orElse(TOP_LEFT),
                keys.read("size", size -> Scalars.number(size, 0.02, 0.5)).orElse(USUAL_SIZE),
                keys.read("color", Scalars::rgb).orElse(WHITE),
                keys.read("opacity", opacity -> Scalars.number(opacity, 0, 1)).orElse(USUAL_OPACITY));
        keys.refuseOtherKeys();
        return text;
    }

    private static Inscription inscription(String words, Point position, double size, int rgb, double opacity) {
        int alpha = (int) Math.round(opacity * 255);
        return new Inscription(words, position.x(), position.y(), size, alpha << 24 | rgb);
    }

    private static String readWords(Value value) {
        value.refuseComment("#\\d.*");
        String words = Names.tidy(value.text());
        if (words.isEmpty() || words.length() > LONGEST || words.chars().anyMatch(Character::isISOControl)) {
            throw value.mistake("expected one line of 1 to " + LONGEST + " characters");
        }
        return words;
    }

    private static Point readPosition(Value value) {
        if (value.isList()) {
            return Scalars.point(value);
        }
        int anchor = ANCHORS.indexOf(value.word().replace("centre", "center").replaceAll("[ _]", "-"));
        if (anchor < 0) {
            throw value.mistake("expected [x, y], or one of " + String.join(", ", ANCHORS));
        }
        return new Point(anchor % 3 / 2.0, Math.floorDiv(anchor, 3) / 2.0);
    }
}
