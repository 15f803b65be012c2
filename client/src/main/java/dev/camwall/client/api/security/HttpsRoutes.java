package dev.camwall.client.api.security;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.camwall.client.api.Verbs;
import dev.camwall.client.api.access.Accounts;
import dev.camwall.client.api.access.SelfSignedCertificate;
import dev.camwall.client.api.http.Reply;
import dev.camwall.client.api.http.Request;
import dev.camwall.client.api.http.Route;
import dev.camwall.client.api.setup.ConfigEditor;
import dev.camwall.client.api.setup.ConfigReplies;
import dev.camwall.client.command.Refusal;
import dev.camwall.config.edit.WallEdit;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.config.model.Role;
import io.netty.handler.codec.http.HttpMethod;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Switches on HTTPS with the wall's own certificate, and with it opens the wall to the network. */
public final class HttpsRoutes {
    enum Mode {
        OFF,
        SELF_SIGNED,
        FILES
    }

    /** The {@code urls} are for other computers. The fingerprint and the certificate are only of the wall's own. */
    record HttpsState(
            Mode https,
            boolean network,
            boolean byFlag,
            List<String> urls,
            @Nullable String fingerprint,
            @Nullable String certificate,
            @Nullable String problem) {}

    private static final String PATH = "/api/config/https";
    private static final List<String> EVERY_ADDRESS = List.of("0.0.0.0", "::");

    private final Supplier<ConfigEditor> editor;
    private final Listening listening;
    private final Accounts accounts;

    public HttpsRoutes(Supplier<ConfigEditor> editor, Listening listening, Accounts accounts) {
        this.editor = editor;
        this.listening = listening;
        this.accounts = accounts;
    }

    public List<Route> all() {
        return List.of(
                new Route(HttpMethod.GET, PATH, Role.ADMIN, request -> read(null)),
                new Route(HttpMethod.PUT, PATH, Role.ADMIN, this::turn));
    }

    private CompletableFuture<Reply> turn(Request request) {
        ObjectNode body = Verbs.parse(request.body());
        if (body.size() != 1 || !body.path("on").isBoolean()) {
            throw Refusal.malformed("the one field is 'on', which is true or false");
        }
        return editor.get()
                .edit(
                        ConfigReplies.termsOf(request),
                        edit -> change(edit, body.get("on").asBoolean()))
                .thenCompose(saved -> read(saved.warning()))
                .exceptionallyCompose(ConfigReplies::refused);
    }

    /** An address that somebody has chosen, by the flag or for one network, stays. */
    private void change(WallEdit edit, boolean on) {
        Listening.State now = listening.state();
        if (now.config().tls() != null) {
            throw Refusal.impossible("http.tls names a certificate, and is changed only in the file");
        }
        boolean moves = !now.byFlag()
                && (on
                        ? now.onLoopback()
                        : now.config().selfSigned()
                                && EVERY_ADDRESS.contains(now.address().host()));
        if (on && moves && !accounts.isGuarded()) {
            throw Refusal.impossible("add a user before you open the wall to the network");
        }
        if (on) {
            // A file that asks for a certificate that cannot be made would keep the wall from starting.
            try {
                var unused = listening.certificate();
            } catch (IOException failure) {
                throw Refusal.impossible(String.valueOf(failure.getMessage()));
            }
        }
        if (moves) {
            String host = on ? EVERY_ADDRESS.get(0) : ListenAddress.DEFAULT.host();
            edit.setOwn("http", "listen", new ListenAddress(host, now.address().port()).toString());
        }
        if (on || now.config().selfSigned()) {
            edit.setOwn("http", "self_signed", on);
        }
    }

    /** On the editor's thread, as asking the system for its addresses may block. */
    private CompletableFuture<Reply> read(@Nullable String warning) {
        return editor.get().read(current -> {
            Listening.State now = listening.state();
            Mode mode =
                    now.config().selfSigned() ? Mode.SELF_SIGNED : now.config().tls() != null ? Mode.FILES : Mode.OFF;
            try {
                SelfSignedCertificate own = now.certificate();
                return Reply.json(new HttpsState(
                        mode,
                        !now.onLoopback(),
                        now.byFlag(),
                        urlsOf(now, mode),
                        own == null ? null : own.fingerprint(),
                        own == null ? null : own.pem(),
                        now.problem().isEmpty() ? warning : now.problem()));
            } catch (IOException failure) {
                throw Refusal.unavailable("this computer's addresses cannot be read: " + failure.getMessage());
            }
        });
    }

    private static List<String> urlsOf(Listening.State now, Mode mode) throws IOException {
        ListenAddress bound = now.address();
        List<String> hosts = EVERY_ADDRESS.contains(bound.host())
                ? SelfSignedCertificate.networkAddresses()
                : now.onLoopback() ? List.of() : List.of(bound.host());
        return hosts.stream()
                .map(host -> (mode == Mode.OFF ? "http://" : "https://") + new ListenAddress(host, bound.port()) + "/")
                .toList();
    }
}
