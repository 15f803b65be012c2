package dev.camwall.client.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import at.favre.lib.crypto.bcrypt.BCrypt;
import dev.camwall.client.FakeJournal;
import dev.camwall.client.Walls;
import dev.camwall.client.api.access.Accounts;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.wall.ThreadMonitor;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.config.model.Role;
import dev.camwall.config.model.Secret;
import dev.camwall.config.model.WallConfig;
import dev.camwall.media.base.NanoClock;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The server on a free loopback port, and a client that sends exactly what a test writes. */
public final class ServedWall implements AutoCloseable {
    public record Answer(String head, String body) {
        public int status() {
            return Integer.parseInt(head.split(" ")[1]);
        }

        public String header(String name) {
            Matcher line = Pattern.compile("(?im)^" + name + ": (.*)$").matcher(head);
            return line.find() ? line.group(1) : "";
        }
    }

    public static final String USERS = """
            users:
              - {name: viewer, role: viewer, token: viewer-token}
              - {name: operator, role: operator, token: operator-token}
              - {name: admin, role: admin, token: admin-token}
            """;

    /** The paths for signing in and setting up. They need a wall with users, and have tests of their own. */
    public static final String SET_UP = "/api/(config|setup|session|cameras/.*/(borrowed-masks|preview.jpg))(/.*)?";

    private static final int PATIENCE_MILLIS = 30_000;

    final FakeWall wall = new FakeWall();

    public final Accounts accounts;

    final HttpServer server;

    /** A null token sets none. */
    ServedWall(Secret token) throws IOException {
        this(token, new FakeJournal());
    }

    ServedWall(Secret token, Journal journal) throws IOException {
        this(accountsOf(token == null ? "" : "http: {token: '" + token.reveal() + "'}"), journal, List.of());
    }

    /** With {@link #USERS}. */
    public static ServedWall withUsers(List<Route> more) throws IOException {
        return new ServedWall(accountsOf(USERS), new FakeJournal(), more);
    }

    public ServedWall(Accounts accounts, Journal journal, List<Route> more) throws IOException {
        this.accounts = accounts;
        wall.journal = journal;
        server = new HttpServer(Endpoint.plain(new ListenAddress("127.0.0.1", 0)), accounts);
        server.serve(
                wall,
                () -> FakeWall.METRICS.getBytes(StandardCharsets.UTF_8),
                more,
                new ThreadMonitor(NanoClock.SYSTEM));
    }

    public static WallConfig configOf(String yaml) {
        return Walls.load("cameras: [{name: Yard, url: 'pattern:bars'}]\n" + yaml);
    }

    public static Accounts accountsOf(String yaml) {
        return new Accounts(configOf(yaml), NanoClock.SYSTEM, Clock.systemUTC());
    }

    /** An entry of {@code users}, with a hash that is quick to check. */
    public static String person(String name, Role role, String password) {
        return "{name: %s, role: %s, password_hash: '%s'}"
                .formatted(name, role.id(), BCrypt.withDefaults().hashToString(4, password.toCharArray()));
    }

    /** The header of that one of {@link #USERS}. */
    public static String as(Role role) {
        return "Authorization: Bearer " + role.id() + "-token";
    }

    /** With a body. */
    public Answer submit(String method, String path, String body, String... headers) throws IOException {
        List<String> lines = new ArrayList<>(List.of(headers));
        lines.add("Content-Length: " + body.getBytes(UTF_8).length);
        return send(headOf(method, path, lines.toArray(String[]::new)) + body);
    }

    public String host() {
        return server.address().toString();
    }

    /** The headers are whole lines. The server's own Host is added unless they have one. */
    public Answer ask(String method, String path, String... headers) throws IOException {
        return send(headOf(method, path, headers));
    }

    String headOf(String method, String path, String... headers) {
        List<String> lines = new ArrayList<>(List.of(headers));
        if (lines.stream().noneMatch(line -> line.startsWith("Host:"))) {
            lines.add("Host: " + host());
        }
        return method + " " + path + " HTTP/1.1\r\n" + String.join("\r\n", lines) + "\r\nConnection: close\r\n\r\n";
    }

    public Answer send(String request) throws IOException {
        try (Socket socket = connect()) {
            socket.getOutputStream().write(request.getBytes(UTF_8));
            String[] reply = new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
            return new Answer(reply[0], reply[1]);
        }
    }

    public Socket connect() throws IOException {
        Socket socket = new Socket(server.address().host(), server.address().port());
        socket.setSoTimeout(PATIENCE_MILLIS);
        return socket;
    }

    @Override
    public void close() {
        server.close();
        accounts.close();
    }
}
