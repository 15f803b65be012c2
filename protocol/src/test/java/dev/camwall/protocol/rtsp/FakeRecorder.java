package dev.camwall.protocol.rtsp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.netty.util.NetUtil;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** A recorder on loopback that counts refused logins. Channels named "forbidden" and "hung" behave so. */
final class FakeRecorder implements AutoCloseable {
    final AtomicInteger refused = new AtomicInteger();
    final AtomicInteger unanswered = new AtomicInteger();
    final List<Socket> connections = new CopyOnWriteArrayList<>();
    volatile String password = "right";
    volatile boolean guardsOptions;

    private final ServerSocket server = new ServerSocket(0, 100, NetUtil.LOCALHOST4);
    private final ExecutorService threads = Executors.newCachedThreadPool();

    FakeRecorder() throws IOException {
        var unused = threads.submit(() -> {
            while (true) {
                Socket socket = server.accept();
                connections.add(socket);
                var unusedToo = threads.submit(() -> serve(socket));
            }
        });
    }

    String url(String path) {
        return "rtsp://127.0.0.1:" + server.getLocalPort() + "/" + path;
    }

    private Void serve(Socket socket) throws IOException {
        var in = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
        StringBuilder request = new StringBuilder();
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            request.append(line).append("\r\n");
            if (line.isEmpty()) {
                socket.getOutputStream().write(answer(request.toString()).getBytes(ISO_8859_1));
                request.setLength(0);
            }
        }
        return null;
    }

    private String answer(String request) {
        boolean sent = request.contains("Authorization") || request.contains("password=");
        boolean options = request.startsWith("OPTIONS");
        if (sent && request.contains("/hung")) {
            unanswered.incrementAndGet();
            return "";
        }
        String basic = Base64.getEncoder().encodeToString(("viewer:" + password).getBytes(ISO_8859_1));
        boolean right = request.contains(basic) || request.contains("password=" + password);
        if (options ? right || !guardsOptions : right && !request.contains("/forbidden")) {
            return Conversation.replyTo(request, 200, request.startsWith("DESCRIBE") ? Conversation.SDP : "");
        }
        refused.addAndGet(sent ? 1 : 0);
        return Conversation.replyTo(request, 401, "", "WWW-Authenticate: Basic realm=r");
    }

    void dropConnections() throws IOException {
        for (Socket socket : connections) {
            socket.close();
        }
    }

    @Override
    public void close() throws IOException {
        server.close();
        dropConnections();
        threads.shutdownNow();
    }
}
