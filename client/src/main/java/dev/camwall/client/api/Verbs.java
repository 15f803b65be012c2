package dev.camwall.client.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Field;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Verb;
import dev.camwall.config.model.Role;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads commands from JSON, as their {@link Verb}s and {@link Field}s declare. HTTP, MQTT and embedding all use it. */
public final class Verbs {
    /** One command that other programs may give. */
    public record Form(Class<?> type, Verb verb, List<JsonField> fields) {
        /** Those of which some must be given. */
        public List<JsonField> alternatives() {
            return fields.stream().filter(JsonField::isAlternative).toList();
        }

        public Role role() {
            return Command.roleOf(type);
        }

        Command read(ObjectNode given) {
            RecordComponent[] parts = type.getRecordComponents();
            Object[] values = Stream.of(parts)
                    .map(part -> part.isAnnotationPresent(Field.class)
                            ? JsonField.of(part).read(given)
                            : null)
                    .toArray();
            try {
                Constructor<?> canonical = type.getConstructor(
                        Stream.of(parts).map(RecordComponent::getType).toArray(Class<?>[]::new));
                return (Command) canonical.newInstance(values);
            } catch (ReflectiveOperationException failed) {
                throw failed.getCause() instanceof Refusal refused ? refused : new IllegalStateException(failed);
            }
        }
    }

    /** By name. */
    public static final Map<String, List<Form>> ALL = Stream.of(Command.class.getPermittedSubclasses())
            .filter(type -> type.isAnnotationPresent(Verb.class))
            .map(type -> new Form(
                    type,
                    type.getAnnotation(Verb.class),
                    Stream.of(type.getRecordComponents())
                            .filter(part -> part.isAnnotationPresent(Field.class))
                            .map(JsonField::of)
                            .toList()))
            .collect(Collectors.groupingBy(form -> form.verb.name(), LinkedHashMap::new, Collectors.toList()));

    private Verbs() {}

    /** The least that any of a name's commands needs. The dispatcher holds each to its own. */
    public static Role roleOf(List<Form> forms) {
        return forms.stream().map(Form::role).min(Comparator.naturalOrder()).orElseThrow();
    }

    /** No bytes are an empty object. Throws a {@link Refusal}, like the others here. */
    public static ObjectNode parse(byte[] json) {
        if (json.length == 0) {
            return Json.object();
        }
        if (Json.parse(json).orElse(null) instanceof ObjectNode object) {
            return object;
        }
        throw Refusal.malformed("expected one JSON object, with each field once");
    }

    /** Of a message that names its command in the field {@code command}, which is taken out of it. */
    public static Command read(ObjectNode message) {
        JsonNode name = message.remove("command");
        return read(name == null ? "" : name.asText(), message, Json.object());
    }

    /** A field that the command does not have is refused, and so is one that the route gives too. */
    public static Command read(String name, ObjectNode body, ObjectNode fromRoute) {
        List<Form> forms = ALL.get(name);
        if (forms == null) {
            throw Refusal.malformed("'command' must be " + either(List.copyOf(ALL.keySet())));
        }
        fromRoute.fieldNames().forEachRemaining(field -> {
            if (body.hasNonNull(field)) {
                throw Refusal.malformed("'" + field + "' is given by the route");
            }
        });
        ObjectNode given = body.deepCopy().setAll(fromRoute);
        List<String> known = forms.stream()
                .flatMap(form -> form.fields.stream())
                .map(JsonField::name)
                .distinct()
                .toList();
        if (given.propertyStream().anyMatch(field -> !known.contains(field.getKey()))) {
            String open = known.stream().filter(field -> !fromRoute.has(field)).collect(Collectors.joining(", "));
            throw Refusal.malformed(
                    "a field is unknown; " + (open.isEmpty() ? "this takes none" : "the fields are " + open));
        }
        List<String> choosing = forms.stream()
                .flatMap(form -> form.fields.stream())
                .filter(field -> field.isIn(given))
                .map(JsonField::name)
                .toList();
        List<Form> fitting = forms.stream()
                .filter(form -> form.alternatives().isEmpty()
                        || form.alternatives().stream().anyMatch(field -> field.isIn(given)))
                .filter(form ->
                        form.fields.stream().map(JsonField::name).toList().containsAll(choosing))
                .toList();
        if (fitting.size() != 1) {
            throw Refusal.malformed("give "
                    + forms.stream()
                            .map(form -> either(form.alternatives().stream()
                                    .map(field -> "'" + field.name() + "'")
                                    .toList()))
                            .collect(Collectors.joining(", or else ")));
        }
        return fitting.get(0).read(given);
    }

    /** Holds a command that a program has made to the limits of those that come as JSON. */
    public static Command checked(Command command) {
        ALL.values().stream()
                .flatMap(List::stream)
                .filter(form -> form.type.isInstance(command))
                .flatMap(form -> form.fields.stream())
                .forEach(field -> field.check(command));
        return command;
    }

    static String either(List<String> words) {
        int last = words.size() - 1;
        return last == 0 ? words.get(0) : String.join(", ", words.subList(0, last)) + " or " + words.get(last);
    }
}
