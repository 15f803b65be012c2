package dev.camwall.protocol.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.net.ssl.SSLServerSocket;

/** A server on loopback that answers as it is told, and keeps what it was asked. Text has one char for each byte. */
final class WebCamera implements AutoCloseable {
    /** At the end of an answer, it closes the connection. */
    static final String HANG_UP = "<hang up>";

    /** One request, and the number of the connection that it came on. */
    record Asked(int connection, String text) {
        String target() {
            return text.split(" ", 3)[1];
        }

        /** Empty when absent. */
        String header(String name) {
            return text.lines()
                    .filter(line -> line.startsWith(name + ": "))
                    .map(line -> line.substring(name.length() + 2))
                    .findFirst()
                    .orElse("");
        }
    }

    final List<Asked> asked = new CopyOnWriteArrayList<>();
    final AtomicInteger openConnections = new AtomicInteger();

    private final ServerSocket server;
    private final Function<Asked, String> answer;
    private final List<Socket> clients = new CopyOnWriteArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();

    WebCamera(ServerSocket server, Function<Asked, String> answer) {
        this.server = server;
        this.answer = answer;
        var unused = threads.submit(this::accept);
    }

    static String reply(int status, String body, String... headers) {
        return "HTTP/1.1 " + status + " X\r\nContent-Length: " + body.length() + "\r\n"
                + Stream.of(headers).map(header -> header + "\r\n").collect(Collectors.joining()) + "\r\n" + body;
    }

    static String redirect(String location) {
        return reply(302, "moved", "Location: " + location);
    }

    String url(String rest) {
        String scheme = server instanceof SSLServerSocket ? "https://" : "http://";
        return scheme
                + NetUtil.toSocketAddressString(server.getInetAddress().getHostAddress(), server.getLocalPort())
                + rest;
    }

    List<String> logins() {
        return asked.stream()
                .map(each -> each.header("Authorization"))
                .filter(value -> !value.isEmpty())
                .toList();
    }

    /** Writes more on the latest connection. */
    void send(String bytes) throws IOException {
        clients.get(clients.size() - 1).getOutputStream().write(bytes.getBytes(ISO_8859_1));
    }

    private Void accept() throws IOException {
        while (true) {
            Socket client = server.accept();
            int number = clients.size();
            clients.add(client);
            openConnections.incrementAndGet();
            var unused = threads.submit(() -> serve(client, number));
        }
    }

    private Void serve(Socket client, int number) throws IOException {
        try (client) {
            StringBuilder text = new StringBuilder();
            for (int next = client.getInputStream().read();
                    next >= 0;
                    next = client.getInputStream().read()) {
                if (text.append((char) next).indexOf("\r\n\r\n") >= 0) {
                    Asked request = new Asked(number, text.toString());
                    text.setLength(0);
                    asked.add(request);
                    String reply = answer.apply(request);
                    client.getOutputStream().write(reply.replace(HANG_UP, "").getBytes(ISO_8859_1));

                    if (reply.endsWith(HANG_UP)) {
                        break;
                    }
                }
            }
        } finally {
            openConnections.decrementAndGet();
        }
        return null;
    }

    @Override
    public void close() throws IOException {
        server.close();
        for (Socket client : clients) {
            client.close();
        }
        threads.shutdownNow();
    }
}
