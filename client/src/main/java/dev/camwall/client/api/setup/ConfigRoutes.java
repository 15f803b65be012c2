package dev.camwall.client.api.setup;

import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.api.Json;
import dev.camwall.client.api.http.Request;
import dev.camwall.client.api.http.Route;
import dev.camwall.client.command.Refusal;
import dev.camwall.config.edit.Credentials;
import dev.camwall.config.edit.WallEdit;
import dev.camwall.config.model.AutoLayouts;
import dev.camwall.config.model.Role;
import dev.camwall.config.yaml.Document;
import io.netty.handler.codec.http.HttpMethod;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code /api/config}, with its cameras and users. Bodies are parsed on the editor's thread, as they may be large. */
public final class ConfigRoutes {
    private static final String CONFIG = "/api/config";
    private static final String CAMERAS = CONFIG + "/cameras";
    private static final String USERS = CONFIG + "/users";
    private static final int MAX_BODY_BYTES = Document.MAX_KIBIBYTES << 10;

    private final Supplier<ConfigEditor> editor;

    /** The supplier throws a {@link Refusal} if the wall has no file of its own. */
    public ConfigRoutes(Supplier<ConfigEditor> editor) {
        this.editor = editor;
    }

    public List<Route> all() {
        return List.of(
                reading(CONFIG, this::whole),
                reading(CAMERAS, current -> listOf("cameras", current)),
                reading(USERS, current -> listOf("users", current)),
                changing(HttpMethod.PATCH, CONFIG, (request, edit) -> edit.merge(keysOf(bodyOf(request)))),
                changing(HttpMethod.POST, CAMERAS, ConfigRoutes::addCameras),
                changing(HttpMethod.PATCH, CAMERAS, ConfigRoutes::changeCameras),
                changing(
                        HttpMethod.PATCH,
                        CAMERAS + "/{camera}",
                        (request, edit) ->
                                edit.changeCameras(Map.of(request.level("camera"), keysOf(bodyOf(request))))),
                changing(
                        HttpMethod.DELETE,
                        CAMERAS + "/{camera}",
                        (request, edit) -> edit.changeCameras(Collections.singletonMap(request.level("camera"), null))),
                changingUser(
                        HttpMethod.POST, USERS, (request, edit, made) -> edit.addUser(keysOf(bodyOf(request)), made)),
                changingUser(
                        HttpMethod.PATCH,
                        USERS + "/{user}",
                        (request, edit, made) -> edit.changeUser(request.level("user"), keysOf(bodyOf(request)), made)),
                changingUser(
                        HttpMethod.DELETE,
                        USERS + "/{user}",
                        (request, edit, made) -> edit.changeUser(request.level("user"), null, made)));
    }

    private Object whole(ConfigEditor.Current current) {
        return Json.object()
                .put("revision", current.revision())
                .put("file", String.valueOf(editor.get().store().file().getFileName()))
                .put("read_only", current.readOnly())
                .put("broken", current.file().broken().orElse(null))
                .putPOJO(
                        "automatic_layouts",
                        current.file()
                                .config()
                                .map(wall -> AutoLayouts.namesOf(wall.cameras()))
                                .orElse(List.of()))
                .putPOJO("settings", current.file().settings());
    }

    /** An empty list would say that a broken file has none. */
    private static Object listOf(String key, ConfigEditor.Current current) {
        current.file().broken().ifPresent(why -> {
            throw Refusal.impossible(
                    "the file has a mistake: " + why.lines().findFirst().orElse(""));
        });
        return current.file().settings().getOrDefault(key, List.of());
    }

    private static void addCameras(Request request, WallEdit edit) {
        Object body = bodyOf(request);
        (body instanceof List<?> several ? several : List.of(body)).forEach(camera -> edit.addCamera(keysOf(camera)));
    }

    private static void changeCameras(Request request, WallEdit edit) {
        Map<String, Object> body = keysOf(bodyOf(request));
        if (!Set.of("cameras", "order").containsAll(body.keySet())) {
            throw Refusal.malformed("the fields are cameras and order");
        }
        if (body.containsKey("cameras")) {
            edit.changeCameras(keysOf(body.get("cameras")));
        }
        if (body.containsKey("order")) {
            if (!(body.get("order") instanceof List<?> names)) {
                throw Refusal.malformed("'order' must be a list of names");
            }
            edit.orderCameras(names.stream().map(String::valueOf).toList());
        }
    }

    private static Object bodyOf(Request request) {
        return Json.parse(request.body())
                .filter(JsonNode::isContainerNode)
                .map(json -> Json.read(json, Object.class))
                .orElseThrow(() -> Refusal.malformed("the body must be a JSON object, with no name twice"));
    }

    @SuppressWarnings("unchecked")
    private static Map<String, Object> keysOf(@Nullable Object value) {
        if (!(value instanceof Map)) {
            throw Refusal.malformed("expected a JSON object, with the keys of wall.yaml");
        }
        return (Map<String, Object>) value;
    }

    private Route reading(String path, Function<ConfigEditor.Current, Object> document) {
        return new Route(
                HttpMethod.GET,
                path,
                Role.ADMIN,
                request -> editor.get()
                        .read(current -> ConfigReplies.tagged(document.apply(current), current.revision())));
    }

    private Route changing(HttpMethod method, String path, BiConsumer<Request, WallEdit> change) {
        return new Route(
                method,
                path,
                Role.ADMIN,
                MAX_BODY_BYTES,
                request -> ConfigReplies.of(
                        editor.get().edit(ConfigReplies.termsOf(request), edit -> change.accept(request, edit)),
                        result -> Map.of()));
    }

    private interface UserChange {
        void make(Request request, WallEdit edit, Credentials credentials);
    }

    private Route changingUser(HttpMethod method, String path, UserChange change) {
        return new Route(method, path, Role.ADMIN, request -> {
            ConfigEditor.Terms terms = ConfigReplies.termsOf(request);
            NewCredentials made = new NewCredentials();
            return ConfigReplies.of(
                    editor.get().edit(terms, edit -> change.make(request, edit, made)),
                    result -> made.token == null || terms.checkOnly() ? Map.of() : Map.of("token", made.token));
        });
    }
}
