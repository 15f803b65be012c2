package dev.camwall.client.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.camwall.client.FakeJournal;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.wall.ThreadMonitor;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.config.model.Secret;
import dev.camwall.media.base.NanoClock;
import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The server on a free loopback port, and a client that sends exactly what a test writes. */
final class ServedWall implements AutoCloseable {
    record Answer(String head, String body) {
        int status() {
            return Integer.parseInt(head.split(" ")[1]);
        }

        String header(String name) {
            Matcher line = Pattern.compile("(?im)^" + name + ": (.*)$").matcher(head);
            return line.find() ? line.group(1) : "";
        }
    }

    private static final int PATIENCE_MILLIS = 30_000;

    final FakeWall wall = new FakeWall();

    private final HttpServer server;

    /** A null token sets none. */
    ServedWall(Secret token) throws IOException {
        this(token, new FakeJournal());
    }

    ServedWall(Secret token, Journal journal) throws IOException {
        wall.journal = journal;
        server = new HttpServer(new ListenAddress("127.0.0.1", 0), token, null);
        server.serve(wall, () -> FakeWall.METRICS, List.of(), new ThreadMonitor(NanoClock.SYSTEM));
    }

    String host() {
        return server.address().toString();
    }

    /** The headers are whole lines. The server's own Host is added unless they have one. */
    Answer ask(String method, String path, String... headers) throws IOException {
        List<String> lines = new ArrayList<>(List.of(headers));
        if (lines.stream().noneMatch(line -> line.startsWith("Host:"))) {
            lines.add("Host: " + host());
        }
        return send(
                method + " " + path + " HTTP/1.1\r\n" + String.join("\r\n", lines) + "\r\nConnection: close\r\n\r\n");
    }

    Answer send(String request) throws IOException {
        try (Socket socket = connect()) {
            socket.getOutputStream().write(request.getBytes(UTF_8));
            String[] reply = new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
            return new Answer(reply[0], reply[1]);
        }
    }

    Socket connect() throws IOException {
        Socket socket = new Socket(server.address().host(), server.address().port());
        socket.setSoTimeout(PATIENCE_MILLIS);
        return socket;
    }

    @Override
    public void close() {
        server.close();
    }
}
