package dev.camwall.client.api.security;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.camwall.client.api.Verbs;
import dev.camwall.client.api.access.Accounts;
import dev.camwall.client.api.access.Sessions;
import dev.camwall.client.api.http.Reply;
import dev.camwall.client.api.http.Request;
import dev.camwall.client.api.http.Route;
import dev.camwall.client.api.http.SessionCookie;
import dev.camwall.client.api.setup.ConfigEditor;
import dev.camwall.client.api.setup.ConfigReplies;
import dev.camwall.client.api.setup.NewCredentials;
import dev.camwall.client.command.Refusal;
import dev.camwall.config.model.Role;
import dev.camwall.config.model.UserConfig;
import io.netty.handler.codec.http.HttpMethod;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Lets any user change their own password, which is the one change to the file that needs no admin. */
public record OwnPasswordRoute(Supplier<ConfigEditor> editor, Accounts accounts) {
    public Route route() {
        return new Route(HttpMethod.PUT, "/api/session/password", Role.VIEWER, this::change);
    }

    private CompletableFuture<Reply> change(Request request) {
        ObjectNode body = Verbs.parse(request.body());
        if (body.size() != 2
                || !body.path("password").isTextual()
                || !body.path("new_password").isTextual()) {
            throw Refusal.malformed("give 'password' and 'new_password', as text");
        }
        return accounts.signIn(
                        request.sender().user(),
                        body.get("password").asText(),
                        request.peer().origin(request.headers()))
                .thenCompose(user -> save(user, body.get("new_password").asText(), request))
                .exceptionallyCompose(ConfigReplies::refused);
    }

    private CompletableFuture<Reply> save(UserConfig user, String password, Request request) {
        ConfigEditor.Terms terms = new ConfigEditor.Terms(request.sender().as(user.name(), Role.ADMIN), null, false);
        NewCredentials made = new NewCredentials();
        return editor.get()
                .edit(terms, edit -> {
                    if (!accounts.user(user.name()).equals(Optional.of(user))) {
                        throw Refusal.impossible("this user has been changed meanwhile");
                    }
                    edit.changeUser(user.name(), Map.of("password", password), made);
                })
                .thenApply(saved -> {
                    // The change has ended all of the user's sessions, so this browser needs a new one.
                    UserConfig now = accounts.user(user.name())
                            .filter(made::isHashOf)
                            .orElseThrow(() ->
                                    Refusal.unavailable("the password is saved, but the wall does not use it yet"));
                    return new SessionCookie(request)
                            .set(
                                    Reply.json(Map.of("result", "done")),
                                    accounts.openSession(now, Sessions.Way.PASSWORD));
                });
    }
}
