package dev.camwall.client.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.camwall.client.alarm.AlarmTrigger;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Field;
import dev.camwall.client.command.Refusal;
import dev.camwall.config.model.Durations;
import dev.camwall.media.base.Named;
import java.lang.reflect.RecordComponent;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One field of a command as JSON has it: how it is read, and its schema. Both follow from its type. */
public record JsonField(String name, Class<?> type, Field declared, RecordComponent part) {
    private static final Set<Class<?>> TYPES = Set.of(
            int.class,
            long.class,
            double.class,
            boolean.class,
            String.class,
            Instant.class,
            Duration.class,
            List.class);

    static JsonField of(RecordComponent part) {
        if (!TYPES.contains(part.getType()) && !part.getType().isEnum()) {
            throw new IllegalArgumentException("JSON cannot give the field " + part);
        }
        return new JsonField(part.getName(), part.getType(), part.getAnnotation(Field.class), part);
    }

    void check(Command command) {
        try {
            checkLimits(part.getAccessor().invoke(command));
        } catch (ReflectiveOperationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private void checkLimits(@Nullable Object value) {
        if (value instanceof Integer number) {
            require(number >= 0 && number <= declared.most(), "a whole number from 0 to " + declared.most());
        } else if (value instanceof String text) {
            require(
                    text.codePoints().count() <= AlarmTrigger.MAX_CHARACTERS,
                    "text of at most " + AlarmTrigger.MAX_CHARACTERS + " characters");
        }
    }

    boolean isAlternative() {
        return declared.need() == Field.Need.SOME || declared.need() == Field.Need.SOME_OR_NULL;
    }

    boolean isIn(ObjectNode given) {
        return declared.need() == Field.Need.SOME_OR_NULL ? given.has(name) : given.hasNonNull(name);
    }

    @Nullable
    Object read(ObjectNode given) {
        JsonNode value = given.path(name);
        boolean missing = !given.hasNonNull(name);
        if (missing && declared.need() == Field.Need.REQUIRED) {
            throw Refusal.malformed("'" + name + "' is missing");
        }
        if (type == int.class) {
            int number = missing ? declared.usual() : value.isInt() ? value.asInt() : -1;
            checkLimits(number);
            return number;
        } else if (type == long.class) {
            require(value.isIntegralNumber() && value.canConvertToLong() && value.asLong() >= 0, "a whole number");
            return value.asLong();
        } else if (type == double.class) {
            require(
                    missing || (value.isNumber() && Math.abs(value.asDouble()) <= declared.reach()),
                    "a number from " + -declared.reach() + " to " + declared.reach());
            return value.asDouble();
        } else if (type == boolean.class) {
            require(missing || value.isBoolean(), "true or false");
            return value.asBoolean();
        } else if (missing) {
            return null;
        } else if (type == Instant.class) {
            return time(name, value.asText());
        } else if (type == List.class) {
            require(value.isArray() && value.valueStream().allMatch(JsonNode::isTextual), "a list of names");
            return value.valueStream().map(JsonNode::asText).toList();
        } else if (type.isEnum()) {
            require(words().contains(value.asText()), Verbs.either(words()));
            return type.getEnumConstants()[words().indexOf(value.asText())];
        }
        require(value.isTextual(), "text");
        checkLimits(value.asText());
        return type == Duration.class ? duration(value.asText()) : type.cast(value.asText());
    }

    public Map<String, ?> schema() {
        if (type == int.class) {
            return Map.of("type", "integer", "minimum", 0, "maximum", declared.most());
        } else if (type == long.class) {
            return Map.of("type", "integer", "minimum", 0);
        } else if (type == double.class) {
            return Map.of("type", "number", "minimum", -declared.reach(), "maximum", declared.reach());
        } else if (type == List.class) {
            return Map.of("type", "array", "items", Map.of("type", "string"));
        } else if (type == boolean.class) {
            return Map.of("type", "boolean");
        } else if (type == Instant.class) {
            return Map.of(
                    "type",
                    declared.need() == Field.Need.SOME_OR_NULL
                            ? List.of("string", "number", "null")
                            : List.of("string", "number"));
        } else if (type.isEnum()) {
            return Map.of("type", "string", "enum", words());
        }
        return Map.of(
                "type",
                declared.need() == Field.Need.REQUIRED || declared.need() == Field.Need.SOME
                        ? "string"
                        : List.of("string", "null"),
                "maxLength",
                AlarmTrigger.MAX_CHARACTERS);
    }

    private List<String> words() {
        return Stream.of(type.getEnumConstants())
                .map(constant -> Named.idOf((Enum<?>) constant))
                .toList();
    }

    private void require(boolean fits, String expected) {
        if (!fits) {
            throw Refusal.malformed("'" + name + "' must be " + expected);
        }
    }

    private Duration duration(String text) {
        try {
            return Durations.parse(text);
        } catch (IllegalArgumentException refused) {
            throw Refusal.malformed("'" + name + "': " + refused.getMessage());
        }
    }

    /** RFC 3339, or the seconds or milliseconds since 1970. Throws a {@link Refusal}. */
    public static Instant time(String name, String text) {
        if (text.matches("\\d{1,15}(\\.\\d+)?(E\\d{1,2})?")) {
            double number = Double.parseDouble(text);
            return Instant.ofEpochMilli((long) (number < 1e11 ? number * 1000 : number));
        }
        try {
            return OffsetDateTime.parse(text).toInstant();
        } catch (DateTimeParseException refused) {
            throw Refusal.malformed("'" + name + "' must be like 2026-03-01T12:00:00Z, or the seconds since 1970");
        }
    }
}
