package dev.camwall.client.api.finding;

import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.api.Json;
import dev.camwall.client.api.http.Request;
import dev.camwall.client.command.Refusal;
import dev.camwall.config.draft.Keys;
import dev.camwall.config.model.HostPort;
import java.util.List;

/** A request's JSON object. Each method throws a {@link Refusal} for a mistake, and repeats no value. */
record Body(JsonNode json) {
    private static final int MOST_CHARACTERS = 2000;

    /** It may have only these fields. */
    static Body of(Request request, String... fields) {
        return of(parsed(request), fields);
    }

    /** No body is an empty object. */
    static JsonNode parsed(Request request) {
        return request.body().length == 0
                ? Json.object()
                : Json.parse(request.body()).orElseThrow(() -> Refusal.malformed("the body is not JSON"));
    }

    static Body of(JsonNode json, String... fields) {
        if (!json.isObject()
                || !json.propertyStream().allMatch(field -> List.of(fields).contains(field.getKey()))) {
            throw Refusal.malformed("expected an object with no fields but " + String.join(", ", fields));
        }
        return new Body(json);
    }

    /** Empty if it is missing. */
    String text(String field) {
        return json.hasNonNull(field) ? textOf(json.get(field), field) : "";
    }

    List<JsonNode> list(String field, int most) {
        JsonNode list = json.path(field);
        if (json.hasNonNull(field) && (!list.isArray() || list.size() > most)) {
            throw Refusal.malformed("'" + field + "' must be a list of at most " + most);
        }
        return list.valueStream().toList();
    }

    List<String> texts(String field, int most) {
        return list(field, most).stream().map(item -> textOf(item, field)).toList();
    }

    /** The least if it is missing. */
    int number(String field, int least, int most) {
        JsonNode value = json.path(field);
        if (json.has(field) && (!value.isInt() || value.asInt() < least || value.asInt() > most)) {
            throw Refusal.malformed("'" + field + "' must be a whole number from " + least + " to " + most);
        }
        return value.asInt(least);
    }

    /** Its {@code username} and {@code password}, as far as they are not empty. */
    Keys login() {
        if (text("username").isEmpty()) {
            if (!text("password").isEmpty()) {
                throw Refusal.malformed("a password needs a username");
            }
            return Keys.NONE;
        }
        Keys named = Keys.NONE.with("username", text("username"));
        return text("password").isEmpty() ? named : named.with("password", text("password"));
    }

    static HostPort host(String text) {
        return HostPort.parseRemote(text.strip())
                .orElseThrow(
                        () -> Refusal.malformed("give an address as HOST or HOST:PORT, with no scheme, login or path"));
    }

    private static String textOf(JsonNode value, String field) {
        if (!value.isTextual() || value.asText().length() > MOST_CHARACTERS) {
            throw Refusal.malformed("'" + field + "' takes text of at most " + MOST_CHARACTERS + " characters");
        }
        return value.asText();
    }
}
