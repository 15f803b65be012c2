package dev.camwall.client.api.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.camwall.client.api.Json;
import dev.camwall.client.api.JsonField;
import dev.camwall.client.api.Verbs;
import dev.camwall.client.command.Field;
import dev.camwall.client.command.Verb;
import dev.camwall.config.model.Role;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The API's description. The readings are in a resource, and the commands are added from their declarations. */
final class OpenApi {
    private OpenApi() {}

    static JsonNode withCommands(byte[] readings) {
        ObjectNode api = (ObjectNode) Json.parse(readings).orElseThrow();
        for (List<Verbs.Form> forms : Verbs.ALL.values()) {
            for (String route : forms.get(0).verb().routes()) {
                String path = Route.pathOf(route);
                ObjectNode item = api.withObjectProperty("paths").withObjectProperty(path);
                item.remove("parameters");
                Route.levelsOf(path)
                        .forEach(level -> item.withArrayProperty("parameters")
                                .addObject()
                                .put("$ref", "#/components/parameters/" + level));
                item.set(Route.methodOf(route).name().toLowerCase(Locale.ROOT), operation(forms, path));
            }
        }
        return api;
    }

    static JsonNode withRoles(JsonNode api, List<Route> routes) {
        for (Route route : routes) {
            Role role = route.role();
            if (role != null
                    && api.path("paths")
                                    .path(route.path())
                                    .get(route.method().name().toLowerCase(Locale.ROOT))
                            instanceof ObjectNode operation) {
                operation.put("x-role", role.id());
            }
        }
        return api;
    }

    private static ObjectNode operation(List<Verbs.Form> forms, String path) {
        Verb verb = forms.get(0).verb();
        ObjectNode operation = Json.object()
                .put(
                        "summary",
                        forms.stream().map(form -> form.verb().summary()).collect(Collectors.joining(". ")));
        List<ObjectNode> bodies = forms.stream().map(form -> body(form, path)).toList();
        if (bodies.get(0).has("properties")) {
            ObjectNode request = operation.withObject("/requestBody/content/application~1json");
            request.set(
                    "schema", bodies.size() == 1 ? bodies.get(0) : Json.object().putPOJO("oneOf", bodies));
            request.set("example", Verbs.parse(verb.example().getBytes(StandardCharsets.UTF_8)));
        }
        ObjectNode done = operation
                .withObjectProperty("responses")
                .withObjectProperty("200")
                .put("description", "Done");
        done.withObject("/content/application~1json/schema")
                .put(
                        "$ref",
                        "#/components/schemas/"
                                + switch (verb.gives()) {
                                    case RESULT -> "Result";
                                    case VIEW -> "View";
                                    case SCREEN -> "Screen";
                                    case TIME -> "Time";
                                });
        operation.withObject("/responses/default").put("$ref", "#/components/responses/Refused");
        return operation;
    }

    /** A route with no screen in its path is for the first, so it lists no such field. */
    private static ObjectNode body(Verbs.Form form, String path) {
        ObjectNode schema = Json.object().put("type", "object").put("additionalProperties", false);
        for (JsonField field : form.fields()) {
            if (!Route.levelsOf(path).contains(field.name()) && !field.name().equals("screen")) {
                schema.withObjectProperty("properties").putPOJO(field.name(), field.schema());
                if (field.declared().need() == Field.Need.REQUIRED
                        || form.alternatives().equals(List.of(field))) {
                    schema.withArrayProperty("required").add(field.name());
                }
            }
        }
        return form.alternatives().size() < 2 ? schema : schema.put("minProperties", 1);
    }
}
