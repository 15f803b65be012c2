package dev.camwall.client.e2e.source;

import dev.camwall.client.e2e.rig.Rig;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;

/** A UDP socket on loopback, with a thread that reads it. */
final class Datagrams implements AutoCloseable {
    static final int LARGEST_BYTES = 60_000;

    private final DatagramSocket socket = new DatagramSocket(Rig.FREE_PORT);

    Datagrams() throws IOException {
        socket.setReceiveBufferSize(1 << 20);
    }

    int port() {
        return socket.getLocalPort();
    }

    /** The receiver is given each datagram and the port that it came from. */
    void receive(ObjIntConsumer<byte[]> receiver) {
        Sockets.untilClosed("datagrams", () -> {
            byte[] buffer = new byte[LARGEST_BYTES];
            while (true) {
                DatagramPacket packet = new DatagramPacket(buffer, buffer.length);
                socket.receive(packet);
                receiver.accept(Arrays.copyOf(buffer, packet.getLength()), packet.getPort());
            }
        });
    }

    void send(byte[] bytes, int port) throws IOException {
        socket.send(new DatagramPacket(bytes, bytes.length, InetAddress.getLoopbackAddress(), port));
    }

    @Override
    public void close() {
        socket.close();
    }
}
