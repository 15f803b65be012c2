package dev.camwall.protocol.rtsp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.camwall.protocol.testing.Bytes;
import dev.camwall.protocol.wire.RtspWriter;
import io.netty.util.NetUtil;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A camera on real sockets that plays its part in any handshake, unless the test gives another reply. */
final class ScriptedCamera implements AutoCloseable {
    final List<String> requests = new CopyOnWriteArrayList<>();
    final List<Socket> connections = new CopyOnWriteArrayList<>();
    /** Null leaves the reply to the camera. */
    volatile UnaryOperator<String> script = request -> null;

    volatile String sdp = Conversation.SDP;
    private final ServerSocket server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private volatile boolean interleaved;

    ScriptedCamera(String address) throws IOException {
        server = new ServerSocket(0, 50, InetAddress.getByName(address));
        var unused = threads.submit(() -> {
            while (true) {
                Socket socket = server.accept();
                connections.add(socket);
                var unusedToo = threads.submit(() -> serve(socket));
            }
        });
    }

    String url() {
        return "rtsp://" + NetUtil.toSocketAddressString((InetSocketAddress) server.getLocalSocketAddress()) + "/live";
    }

    /** Gives this Transport header to a SETUP that does not ask for TCP. */
    void grant(String transport) {
        script = request -> request.startsWith("SETUP") && !request.contains("/TCP")
                ? Conversation.replyTo(request, 200, "", "Session: 1", "Transport: " + transport)
                : null;
    }

    List<String> methods() {
        return requests.stream().map(request -> request.split(" ")[0]).toList();
    }

    /** Waits for PLAY, and returns the viewer's RTP port. */
    int clientPort() {
        await().until(() -> methods().contains("PLAY"));
        Matcher port = Pattern.compile("client_port=(\\d+)").matcher(String.join("", requests));
        assertThat(port.find()).isTrue();
        return Integer.parseInt(port.group(1));
    }

    static String readHead(InputStream in) throws IOException {
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            int next = in.read();
            if (next < 0) {
                throw new EOFException();
            } else if (next == '$' && head.isEmpty()) {
                in.readNBytes(ByteBuffer.wrap(in.readNBytes(3)).getShort(1));
            } else {
                head.append((char) next);
            }
        }
        return head.toString();
    }

    private Void serve(Socket socket) throws IOException {
        while (true) {
            socket.getOutputStream().write(answer(readHead(socket.getInputStream())));
        }
    }

    /** Over TCP, one picture follows the reply to PLAY. */
    byte[] answer(String request) {
        String reply = script.apply(request);
        requests.add(request);
        if (reply == null) {
            String body = request.startsWith("DESCRIBE") ? sdp : "";
            reply = Conversation.replyTo(request, 200, body, "Session: 1", Conversation.TRANSPORT);
        }
        interleaved = request.startsWith("SETUP") ? reply.contains("interleaved") : interleaved;
        byte[] picture = RtspWriter.frame(0, Bytes.rtp(Bytes.SOURCE, 96, 0, 0, true, Bytes.SLICE));
        return Bytes.join(List.of(
                reply.getBytes(ISO_8859_1),
                request.startsWith("PLAY") && reply.startsWith("RTSP/1.0 200") && interleaved ? picture : new byte[0]));
    }

    @Override
    public void close() throws IOException {
        server.close();
        for (Socket socket : connections) {
            socket.close();
        }
        threads.shutdownNow();
    }
}
