package dev.camwall.client.api.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.camwall.client.api.Verbs;
import dev.camwall.client.api.access.Accounts;
import dev.camwall.client.api.access.Sessions.Way;
import dev.camwall.client.api.access.SignedIn;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.Event;
import dev.camwall.client.wall.WallControl;
import dev.camwall.config.model.Role;
import dev.camwall.config.model.UserConfig;
import dev.camwall.media.base.Named;
import io.netty.handler.codec.http.HttpMethod;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Signing in and out. */
final class SessionRoutes {
    /**
     * Who the asker is, and how they could sign in.
     *
     * @param way null without a session
     * @param secure whether a password would be taken over this connection
     */
    record SessionState(
            String name, @Nullable Role role, @Nullable Way way, boolean passwords, boolean tokens, boolean secure) {}

    static final String PATH = "/api/session";

    private final Access access;
    private final Accounts accounts;
    private final WallControl wall;

    SessionRoutes(Access access, WallControl wall) {
        this.access = access;
        this.wall = wall;
        accounts = access.accounts();
    }

    List<Route> all() {
        return List.of(
                new Route(HttpMethod.GET, PATH, null, request -> CompletableFuture.completedFuture(read(request))),
                new Route(
                        HttpMethod.POST,
                        PATH,
                        null,
                        request -> open(request).thenApply(session -> onOpened(session, request))),
                new Route(HttpMethod.DELETE, PATH, null, request -> CompletableFuture.completedFuture(close(request))));
    }

    private Reply read(Request request) {
        SessionCookie cookie = new SessionCookie(request);
        Optional<SignedIn> session = cookie.sessionIn(accounts);
        Reply reply = stateOf(
                access.identify(request.peer(), request.headers()),
                session.map(SignedIn::way).orElse(null),
                request);
        // A cookie from before HTTPS was switched on is not yet marked Secure.
        return session.isPresent() && request.peer().tls() ? cookie.set(reply, session.get()) : reply;
    }

    private CompletableFuture<SignedIn> open(Request request) {
        ObjectNode body = Verbs.parse(request.body());
        Set<String> fields = body.propertyStream().map(Map.Entry::getKey).collect(Collectors.toSet());
        if (!body.valueStream().allMatch(JsonNode::isTextual)) {
            throw Refusal.malformed("every field must be text");
        } else if (fields.equals(Set.of("name", "password"))) {
            return accounts.signIn(
                            body.get("name").asText(),
                            body.get("password").asText(),
                            request.peer().origin(request.headers()))
                    .thenApply(user -> accounts.openSession(user, Way.PASSWORD));
        } else if (fields.equals(Set.of("token"))) {
            String address = request.peer().origin(request.headers());
            Optional<UserConfig> holder =
                    accounts.holderOf(body.get("token").asText().strip(), address);
            if (holder.isEmpty()) {
                accounts.requireRoomForToken(address);
            }
            return orRefuse(holder.map(user -> accounts.openSession(user, Way.TOKEN)), "the token is wrong");
        } else if (fields.equals(Set.of("link"))) {
            return orRefuse(
                    accounts.openSessionByLink(body.get("link").asText()),
                    "the link has been used or has expired; 'camwall setup' gives a new one");
        }
        throw Refusal.malformed("give 'name' and 'password', or 'token', or 'link'");
    }

    private static CompletableFuture<SignedIn> orRefuse(Optional<SignedIn> session, String why) {
        return CompletableFuture.completedFuture(
                session.orElseThrow(() -> new Refusal(Refusal.Kind.UNAUTHENTICATED, why)));
    }

    private Reply onOpened(SignedIn session, Request request) {
        SessionCookie cookie = new SessionCookie(request);
        cookie.sessionIn(accounts).ifPresent(earlier -> end(earlier, request));
        Sender sender = Access.senderOf(session.user());
        journal(Event.Kind.SIGN_IN, session, request);
        return cookie.set(stateOf(Optional.of(sender), session.way(), request), session);
    }

    private Reply close(Request request) {
        SessionCookie cookie = new SessionCookie(request);
        cookie.sessionIn(accounts).ifPresent(session -> end(session, request));
        return cookie.clear(stateOf(Optional.empty(), null, request));
    }

    private void end(SignedIn session, Request request) {
        accounts.closeSession(session);
        journal(Event.Kind.SIGN_OUT, session, request);
    }

    private void journal(Event.Kind kind, SignedIn session, Request request) {
        String text = (kind == Event.Kind.SIGN_IN ? "Signed in with a " + Named.idOf(session.way()) : "Signed out")
                + " from " + request.peer().origin(request.headers());
        var unused = wall.send(new Command.Act(kind, "", text), Access.senderOf(session.user()));
    }

    private Reply stateOf(Optional<Sender> known, @Nullable Way way, Request request) {
        return Reply.json(new SessionState(
                known.map(Sender::user).orElse(""),
                known.map(Sender::role).orElse(access.isOpenTo(request.peer()) ? Role.OPERATOR : null),
                way,
                !accounts.people().isEmpty(),
                accounts.hasTokens(),
                request.peer().isPrivate(request.headers())));
    }
}
