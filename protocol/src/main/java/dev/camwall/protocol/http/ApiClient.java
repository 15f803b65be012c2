package dev.camwall.protocol.http;

import dev.camwall.media.stream.WebClient;
import dev.camwall.protocol.http.client.ConfiguredServer;
import dev.camwall.protocol.http.client.HttpSession;
import org.jspecify.annotations.Nullable;

/**
 * Asks a server whose refusals say something, such as a recorder's "nothing there". One thread asks; the calls block it,
 * and fail with a {@code FaultException}.
 */
public final class ApiClient implements AutoCloseable {
    /** The caller closes the body. */
    public record Reply(int status, WebClient.Download body) {}

    private final BlockingWebClient client;
    private final @Nullable TokenLogin login;

    /** Basic and Digest challenges are answered with the server's credentials, and any other by {@code login}. */
    public ApiClient(ConfiguredServer server, @Nullable TokenLogin login) {
        this.client = new BlockingWebClient(server, HttpSession.UNHEARD);
        this.login = login;
    }

    public Reply get(String url) {
        String token = login == null ? null : login.token();
        BlockingDownload reply = client.ask(url, token);
        if (reply.status() == 401 && login != null) {
            reply.close();
            reply = client.ask(url, login.renew(token));
        }
        return new Reply(reply.status(), reply);
    }

    /** Any thread. It ends every reply, and fails the call that is waiting and all later ones. */
    @Override
    public void close() {
        client.close();
    }
}
