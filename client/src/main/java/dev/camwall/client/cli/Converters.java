package dev.camwall.client.cli;

import dev.camwall.config.model.Durations;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.renderer.geometry.Size;
import java.time.Duration;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of flags. */
final class Converters {
    private Converters() {}

    static final class ToDuration implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            return parse(text, Durations::parse);
        }
    }

    static final class ToAddress implements ITypeConverter<ListenAddress> {
        @Override
        public ListenAddress convert(String text) {
            return parse(text, ListenAddress::parse);
        }
    }

    static final class ToCameraCount implements ITypeConverter<Integer> {
        private static final int MOST = 1024;

        @Override
        public Integer convert(String text) {
            int count = text.matches("\\d{1,4}") ? Integer.parseInt(text) : 0;
            if (count < 1 || count > MOST) {
                throw new TypeConversionException("expected a number from 1 to " + MOST);
            }
            return count;
        }
    }

    static final class ToSize implements ITypeConverter<Size> {
        private static final Pattern SIZE = Pattern.compile("(\\d{1,5})[xX×](\\d{1,5})");
        private static final int SMALLEST = 64;
        private static final int LARGEST = 16384;

        @Override
        public Size convert(String text) {
            Matcher parts = SIZE.matcher(text);
            Size size = parts.matches()
                    ? new Size(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)))
                    : new Size(0, 0);
            if (Math.min(size.width(), size.height()) < SMALLEST || Math.max(size.width(), size.height()) > LARGEST) {
                throw new TypeConversionException(
                        "expected WIDTHxHEIGHT, such as 1920x1080, each from " + SMALLEST + " to " + LARGEST);
            }
            return size;
        }
    }

    private static <T> T parse(String text, Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException wrong) {
            throw new TypeConversionException(wrong.getMessage());
        }
    }
}
