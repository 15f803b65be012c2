package dev.camwall.client.remote;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.camwall.client.alarm.Call;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The JSON object of an order. A field that is null counts as missing, and one that nobody asks for is refused. */
public final class Fields {
    private final ObjectNode object;
    private final Set<String> asked = new LinkedHashSet<>();
    private final Set<String> given = new HashSet<>();

    /** No bytes are an empty object. */
    public Fields(byte[] json) {
        JsonNode node =
                json.length == 0 ? WallJson.object() : WallJson.parse(json).orElse(null);
        if (!(node instanceof ObjectNode parsed)) {
            throw malformed("expected one JSON object, with each field once");
        }
        object = parsed;
    }

    static Refusal malformed(String why) {
        return new Refusal(Refusal.Kind.MALFORMED, why);
    }

    /** Adds a field that the route has given. */
    public void give(String name, JsonNode value) {
        if (object.hasNonNull(name)) {
            throw malformed("'" + name + "' is given by the route");
        }
        given.add(name);
        object.set(name, value);
    }

    boolean mentions(String name) {
        return object.has(name);
    }

    Optional<JsonNode> any(String name) {
        asked.add(name);
        return Optional.ofNullable(object.get(name)).filter(value -> !value.isNull());
    }

    private Optional<JsonNode> of(String name, Predicate<JsonNode> fits, String expected) {
        Optional<JsonNode> value = any(name);
        if (value.isPresent() && !fits.test(value.get())) {
            throw malformed("'" + name + "' must be " + expected);
        }
        return value;
    }

    public Optional<String> text(String name) {
        return of(
                        name,
                        value ->
                                value.isTextual() && value.asText().codePoints().count() <= Call.MAX_CHARACTERS,
                        "text of at most " + Call.MAX_CHARACTERS + " characters")
                .map(JsonNode::asText);
    }

    Optional<Integer> number(String name, int most) {
        return of(
                        name,
                        value -> value.isInt() && value.asInt() >= 0 && value.asInt() <= most,
                        "a whole number from 0 to " + most)
                .map(JsonNode::asInt);
    }

    Optional<Double> share(String name) {
        return of(name, value -> value.isNumber() && Math.abs(value.asDouble()) <= 1, "a number from -1 to 1")
                .map(JsonNode::asDouble);
    }

    Optional<Boolean> flag(String name) {
        return of(name, JsonNode::isBoolean, "true or false").map(JsonNode::asBoolean);
    }

    static Supplier<Refusal> missing(String name) {
        return () -> malformed("'" + name + "' is missing");
    }

    void refuseOthers() {
        if (object.properties().stream().anyMatch(field -> !asked.contains(field.getKey()))) {
            List<String> known =
                    asked.stream().filter(name -> !given.contains(name)).toList();
            throw malformed("a field is unknown; "
                    + (known.isEmpty() ? "this takes none" : "the fields are " + String.join(", ", known)));
        }
    }
}
