package dev.camwall.config.yaml;

import dev.camwall.config.model.Durations;
import dev.camwall.config.model.Secret;
import dev.camwall.media.base.Named;
import dev.camwall.media.presentation.Point;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Reads the kinds of value that many keys share. */
public final class Scalars {
    private static final Map<String, Integer> COLORS = new TreeMap<>(Map.of(
            "black", 0x000000, "white", 0xFFFFFF, "red", 0xFF0000, "green", 0x00FF00, "blue", 0x0000FF, "yellow",
            0xFFFF00, "cyan", 0x00FFFF, "magenta", 0xFF00FF, "orange", 0xFFA500));

    private static final int MAX_SECRET_KIBIBYTES = 4;
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d{1,9}(\\.\\d{0,20})?|\\.\\d{1,20})");
    private static final String SEPARATORS = "[. _-]";

    private Scalars() {}

    public static double number(Value value, double least, double most) {
        return number(value, least, most, "");
    }

    /** The hint ends the message of a mistake. */
    public static double number(Value value, double least, double most, String hint) {
        String word = value.isList() || value.isSection() ? "" : value.word();
        boolean readable = NUMBER.matcher(word).matches();
        if (readable) {
            double number = Double.parseDouble(word);
            if (number >= least && number <= most) {
                return number;
            }
        }
        // 0,45 and 190° look to be in range.
        String spelling = !readable && word.matches("\\W?\\d.*")
                ? "; write plain digits, with a point before any decimals and no unit"
                : "";
        throw value.mistake("expected a number from " + plain(least) + " to " + plain(most) + hint + spelling);
    }

    public static int wholeNumber(Value value, int least, int most) {
        double number = number(value, least, most);
        if (number != Math.rint(number)) {
            throw value.mistake("expected a whole number");
        }
        return (int) number;
    }

    public static Duration duration(Value value) {
        return value.parse(Durations::parse);
    }

    /** The limits are written as in the file, and so the message repeats them. */
    public static Duration duration(Value value, String least, String most) {
        Duration duration = duration(value);
        if (duration.compareTo(Durations.parse(least)) < 0 || duration.compareTo(Durations.parse(most)) > 0) {
            throw value.mistake("must be from " + least + " to " + most);
        }
        return duration;
    }

    /** The one line of the file that the value names. */
    public static Secret secretFile(Value value) {
        Path file = value.path();
        String text;
        try {
            text = TextFile.read(file, MAX_SECRET_KIBIBYTES);
        } catch (Mistake unreadable) {
            throw value.mistake(String.valueOf(unreadable.getMessage()));
        }
        String secret = text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
        if (secret.chars().anyMatch(Character::isISOControl)) {
            throw value.mistake("the file must hold one line, with no control characters");
        }
        return new Secret(secret);
    }

    public static Path pemFile(Value value) {
        if (!Files.isRegularFile(value.path()) || !Files.isReadable(value.path())) {
            throw value.mistake("expected the path of a PEM file that can be read");
        }
        return value.path();
    }

    public static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    /** {@code BT.709} is {@code bt709}. */
    public static <T extends Enum<T>> T oneOf(Value value, T[] choices) {
        List<String> words = Arrays.stream(choices).map(Named::idOf).toList();
        String typed = value.word().replaceAll(SEPARATORS, "");
        return Arrays.stream(choices)
                .filter(choice -> Named.idOf(choice).replaceAll(SEPARATORS, "").equals(typed))
                .findFirst()
                .orElseThrow(() -> value.mistake("expected one of " + String.join(", ", words)));
    }

    public static int rgb(Value value) {
        String word = value.word();
        if (word.matches("#?\\p{XDigit}{6}")) {
            return Integer.parseInt(word.replace("#", ""), 16);
        }
        Integer named = COLORS.get(word);
        if (named == null) {
            throw value.mistake(
                    "expected a colour such as '#FF8800', in quotes, or one of " + String.join(", ", COLORS.keySet()));
        }
        return named;
    }

    public static Point point(Value value) {
        if (!value.isList() || value.items().size() != 2) {
            throw value.mistake("expected a point as [x, y], in fractions of the picture, such as [0.25, 0.5]");
        }
        return new Point(fraction(value.items().get(0)), fraction(value.items().get(1)));
    }

    public static double fraction(Value value) {
        return number(value, 0, 1, ", in fractions of the picture");
    }

    /** A list, or one entry with no list around it. */
    public static List<Value> entries(Value value, int most) {
        List<Value> entries = value.isAbsent() ? List.of() : value.oneOrMore();
        if (entries.size() > most) {
            throw value.mistake("has more than the limit of " + most + " entries");
        }
        return entries;
    }
}
