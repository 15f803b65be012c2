package dev.camwall.config.importing.product;

import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Numbers as the products' files have them. They may be of any size, so each reader bounds its own. */
final class Numbers {
    /** 1,500 is left out, as its comma may be a decimal one or not. */
    private static final Pattern DECIMAL =
            Pattern.compile("[+-]?(\\d[\\d_]*+(\\.\\d*+|,\\d{1,2})?|\\.\\d++)([eE][+-]?\\d++)?");

    private static final Pattern INFINITY = Pattern.compile("(?i)[+-]?\\.?inf(inity)?");

    private Numbers() {}

    /** Empty if it is no number. */
    static OptionalDouble parse(String written) {
        String text = written.strip();
        if (INFINITY.matcher(text).matches()) {
            return OptionalDouble.of(text.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY);
        }
        return DECIMAL.matcher(text).matches()
                ? OptionalDouble.of(Double.parseDouble(text.replace("_", "").replace(',', '.')))
                : OptionalDouble.empty();
    }

    /** The nearest int. */
    static int whole(double number) {
        return (int) Math.rint(number);
    }
}
