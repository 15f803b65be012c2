package dev.camwall.client.e2e.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.camwall.client.e2e.rig.Rig;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Passes connections on to a server, whose replies cross a {@link SlowLink}. So does RTP that they set up over UDP. */
final class TcpRelay implements AutoCloseable {
    private static final Pattern RTP_PORT = Pattern.compile("(?<=client_port=)\\d+");

    private final ServerSocket listener = new ServerSocket();
    private final SlowLink link;
    private final int serverPort;

    TcpRelay(SlowLink link, int serverPort) throws IOException {
        this.link = link;
        this.serverPort = serverPort;
        listener.bind(Sockets.loopback(Rig.freeEvenPort()));
        Sockets.untilClosed("relay", () -> {
            while (true) {
                Socket viewer = listener.accept();
                Sockets.untilClosed("relay-requests", () -> relay(viewer));
            }
        });
    }

    int port() {
        return listener.getLocalPort();
    }

    private void relay(Socket viewer) throws IOException {
        try (viewer;
                Socket server = new Socket();
                UdpRelay rtp = new UdpRelay(link);
                SlowLink.Flow replies = link.new Flow(viewer.getOutputStream()::write)) {
            viewer.setTcpNoDelay(true);
            server.setTcpNoDelay(true);
            server.connect(Sockets.loopback(serverPort));
            Sockets.untilClosed("relay-replies", () -> {
                Sockets.unlessClosed(() -> readAll(server, replies::sendBytes));
                replies.afterBacklog(viewer::close);
            });
            readAll(viewer, request -> server.getOutputStream().write(divertRtp(request, rtp)));
        }
    }

    private static byte[] divertRtp(byte[] request, UdpRelay rtp) {
        Matcher port = RTP_PORT.matcher(new String(request, ISO_8859_1));
        if (!port.find()) {
            return request;
        }
        rtp.forwardTo(Integer.parseInt(port.group()));
        return port.replaceFirst(String.valueOf(rtp.port())).getBytes(ISO_8859_1);
    }

    private static void readAll(Socket socket, SlowLink.Receiver receiver) throws IOException {
        byte[] buffer = new byte[16_384];
        int count;
        while ((count = socket.getInputStream().read(buffer)) > 0) {
            receiver.accept(Arrays.copyOf(buffer, count));
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
