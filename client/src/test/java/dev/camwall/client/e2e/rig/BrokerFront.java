package dev.camwall.client.e2e.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Arrays;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Stands before a real broker, and gives it the limits that Mosquitto has no settings for. */
public final class BrokerFront implements AutoCloseable {
    /** One MQTT packet: its first byte, and what follows the length. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Packet(int header, byte[] body) {
        public boolean isConnect5() {
            return header == 0x10 && body[6] == 5;
        }

        public boolean isPublish() {
            return header >> 4 == 3;
        }

        public boolean isSubscribe() {
            return header >> 4 == 8;
        }

        public boolean holds(String text) {
            return new String(body, UTF_8).contains(text);
        }

        /** A CONNACK of version 5 gains these properties. Others are unchanged. */
        public Packet announcing(byte... properties) {
            if (header != 0x20) {
                return this;
            }
            byte[] longer = Arrays.copyOf(body, body.length + properties.length);
            System.arraycopy(properties, 0, longer, body.length, properties.length);
            longer[2] = (byte) (longer[2] + properties.length);
            return new Packet(header, longer);
        }
    }

    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();

    /** It hangs up on those of a client's packets that {@code fatal} picks, and edits the broker's. */
    public BrokerFront(int brokerPort, Predicate<Packet> fatal, UnaryOperator<Packet> edit) throws IOException {
        threads.execute(() -> {
            while (!listener.isClosed()) {
                try {
                    Socket client = listener.accept();
                    Socket broker = new Socket(InetAddress.getLoopbackAddress(), brokerPort);
                    threads.execute(() -> pass(client, broker, fatal, UnaryOperator.identity()));
                    threads.execute(() -> pass(broker, client, packet -> false, edit));
                } catch (IOException closed) {
                    return;
                }
            }
        });
    }

    public int port() {
        return listener.getLocalPort();
    }

    private static void pass(Socket from, Socket to, Predicate<Packet> fatal, UnaryOperator<Packet> edit) {
        try (from;
                to) {
            to.setTcpNoDelay(true);
            DataInputStream in = new DataInputStream(from.getInputStream());
            for (Packet packet = read(in); !fatal.test(packet); packet = read(in)) {
                to.getOutputStream().write(bytes(edit.apply(packet)));
            }
        } catch (IOException ended) {
            // Either side may hang up, and the other then follows.
        }
    }

    private static Packet read(DataInputStream in) throws IOException {
        int header = in.readUnsignedByte();
        int length = 0;
        int digit = 0x80;
        for (int shift = 0; digit >= 0x80; shift += 7) {
            digit = in.readUnsignedByte();
            length |= (digit & 0x7f) << shift;
        }
        return new Packet(header, in.readNBytes(length));
    }

    private static byte[] bytes(Packet packet) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(packet.header);
        int rest = packet.body.length;
        for (; rest > 0x7f; rest >>= 7) {
            out.write(rest | 0x80);
        }
        out.write(rest);
        out.writeBytes(packet.body);
        return out.toByteArray();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        threads.shutdownNow();
    }
}
