package dev.camwall.client.e2e.source;

import java.io.IOException;

/** Passes a sender's datagrams to the wall across a {@link SlowLink}. Call one of its two ways to start, once. */
final class UdpRelay implements AutoCloseable {
    private final Datagrams socket = new Datagrams();
    private final SlowLink link;
    private SlowLink.Flow flow;
    private int viewerPort;

    UdpRelay(SlowLink link) throws IOException {
        this.link = link;
    }

    int port() {
        return socket.port();
    }

    /** For a wall that only listens. */
    void forwardTo(int port) {
        setViewer(port);
        socket.receive((datagram, from) -> toViewer(datagram));
    }

    /** For a wall that calls the server, from a new port for each connection. */
    void standInFor(int serverPort) {
        socket.receive((datagram, from) -> {
            if (from == serverPort) {
                toViewer(datagram);
            } else {
                setViewer(from);
                Sockets.unlessClosed(() -> socket.send(datagram, serverPort));
            }
        });
    }

    private synchronized void setViewer(int port) {
        if (port != viewerPort) {
            dropBacklog();
            viewerPort = port;
            flow = link.new Flow(datagram -> socket.send(datagram, port));
        }
    }

    private synchronized void toViewer(byte[] datagram) {
        flow.sendDatagram(datagram);
    }

    private synchronized void dropBacklog() {
        if (flow != null) {
            flow.close();
        }
    }

    @Override
    public void close() {
        socket.close();
        dropBacklog();
    }
}
