package dev.camwall.config.edit.splice;

import dev.camwall.config.draft.Text;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Plain values: Map, List, String, Number, Boolean, {@link Unexpanded}, and null for a key with nothing after it.
 *
 * <p>A String always means itself: {@code $${X}} in the file is the String {@code ${X}}. An unquoted value is an
 * Integer, a BigDecimal or a Boolean only if {@link #text} gives its spelling back, so {@code 007} and {@code no} are
 * Strings. The loader reads all of them as text, and so {@code name: 101} is the name "101".
 */
public final class Trees {
    private static final Pattern WHOLE = Pattern.compile("0|-?[1-9]\\d{0,8}");
    private static final Pattern DECIMAL = Pattern.compile("(?!-[0.]+$)-?(0|[1-9]\\d{0,17})(\\.\\d{1,20})?");

    private Trees() {}

    /** Whether both mean the same. The order of keys does not count, and 5, 5.0 and "5" are alike. */
    public static boolean same(@Nullable Object a, @Nullable Object b) {
        if (a == null || b == null || identical(a, b)) {
            return identical(a, b);
        }
        if (a instanceof Map<?, ?> first && b instanceof Map<?, ?> second) {
            return first.size() == second.size()
                    && first.keySet().stream()
                            .allMatch(key -> second.containsKey(key) && same(first.get(key), second.get(key)));
        }
        if (a instanceof List<?> first && b instanceof List<?> second) {
            boolean same = first.size() == second.size();
            for (int i = 0; same && i < first.size(); i++) {
                same = same(first.get(i), second.get(i));
            }
            return same;
        }
        if (isInfinite(a) || isInfinite(b)) {
            return false;
        }
        if (a instanceof Number first && b instanceof Number second) {
            return decimal(first).compareTo(decimal(second)) == 0;
        }
        return isScalar(a) && isScalar(b) && written(a).equals(written(b));
    }

    /** A single value as text, with any variable as it is written. */
    public static String text(Object scalar) {
        if (scalar instanceof Unexpanded unexpanded) {
            return unexpanded.written();
        }
        return scalar instanceof Number number ? decimal(number).toPlainString() : scalar.toString();
    }

    /** The path with more keys or indexes. */
    public static List<Object> child(List<?> path, Object... steps) {
        List<Object> longer = new ArrayList<>(path);
        longer.addAll(List.of(steps));
        return List.copyOf(longer);
    }

    /** A request's 1e999 parses to this. */
    private static boolean isInfinite(Object value) {
        return value instanceof Number number && Double.isInfinite(number.doubleValue());
    }

    static boolean isScalar(@Nullable Object value) {
        return value != null && !(value instanceof Map) && !(value instanceof List);
    }

    /** In the syntax of wall.yaml's variables, before YAML's quoting. */
    static String written(Object scalar) {
        return scalar instanceof String literal ? Text.of(literal).written() : text(scalar);
    }

    static @Nullable Object read(String written, boolean plain) {
        if (written.contains("${")) {
            return written.replace("$${", " ").contains("${") ? new Unexpanded(written) : written.replace("$${", "${");
        }
        if (!plain) {
            return written;
        }
        if (written.isEmpty()) {
            return null;
        }
        if (written.equals("true") || written.equals("false")) {
            return Boolean.valueOf(written);
        }
        if (WHOLE.matcher(written).matches()) {
            return Integer.valueOf(written);
        }
        return DECIMAL.matcher(written).matches() ? new BigDecimal(written) : written;
    }

    @SuppressWarnings("ReferenceEquality")
    static boolean identical(@Nullable Object a, @Nullable Object b) {
        return a == b;
    }

    /** Throws IllegalArgumentException for what is not finite, or would take pages to write out. */
    private static BigDecimal decimal(Number number) {
        BigDecimal decimal = number instanceof BigDecimal exact ? exact : new BigDecimal(number.toString());
        if (Math.abs((long) decimal.scale()) > 400) {
            throw new IllegalArgumentException("the number has too many digits");
        }
        return number instanceof BigDecimal ? decimal : decimal.stripTrailingZeros();
    }
}
