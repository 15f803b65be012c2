package dev.camwall.protocol.discovery;

import dev.camwall.protocol.onvif.model.Service;
import dev.camwall.protocol.soap.SoapRequest;
import dev.camwall.protocol.soap.Tag;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One search by WS-Discovery (April 2005) over IPv4. It blocks its caller, and sends no login. */
public final class Prober implements AutoCloseable {
    public static final int PORT = 3702;
    public static final int MAX_DEVICES = 1024;

    private static final InetSocketAddress GROUP = new InetSocketAddress("239.255.255.250", PORT);
    private static final String DISCOVERY = "http://schemas.xmlsoap.org/ws/2005/04/discovery";
    private static final String ADDRESSING = "http://schemas.xmlsoap.org/ws/2004/08/addressing";
    private static final int ROUNDS = 3;
    private static final int MAX_DATAGRAM_BYTES = 0xFFFF;

    /** A whole site answers at once. */
    private static final int RECEIVE_BUFFER_BYTES = 4 << 20;

    private record Target(DatagramChannel socket, InetSocketAddress address, String name) {}

    private final Selector selector = Selector.open();
    private final List<Target> targets = new ArrayList<>();

    public Prober() throws IOException {}

    /** Those that are up, have an IPv4 address and can multicast, but for loopback and tunnels. */
    public static List<NetworkInterface> suitableInterfaces() throws SocketException {
        List<NetworkInterface> suitable = new ArrayList<>();
        for (NetworkInterface each : Collections.list(NetworkInterface.getNetworkInterfaces())) {
            if (each.isUp()
                    && each.supportsMulticast()
                    && !each.isLoopback()
                    && !each.isPointToPoint()
                    && !addressesOf(each).isEmpty()) {
                suitable.add(each);
            }
        }
        return suitable;
    }

    public static List<InetAddress> addressesOf(NetworkInterface network) {
        return network.inetAddresses().filter(Inet4Address.class::isInstance).toList();
    }

    /** Probes from each of its addresses, since a device answers only one that it has a route to. */
    public void add(NetworkInterface network) throws IOException {
        for (InetAddress address : addressesOf(network)) {
            open(new InetSocketAddress(address, 0), GROUP, network.getName())
                    .setOption(StandardSocketOptions.IP_MULTICAST_IF, network);
        }
    }

    public void add(InetSocketAddress host) throws IOException {
        open(null, host, host.getHostString());
    }

    private DatagramChannel open(@Nullable InetSocketAddress local, InetSocketAddress remote, String name)
            throws IOException {
        DatagramChannel socket = DatagramChannel.open(
                remote.getAddress() instanceof Inet4Address
                        ? StandardProtocolFamily.INET
                        : StandardProtocolFamily.INET6);
        targets.add(new Target(socket, remote, name));
        socket.setOption(StandardSocketOptions.SO_RCVBUF, RECEIVE_BUFFER_BYTES).bind(local);
        socket.configureBlocking(false).register(selector, SelectionKey.OP_READ, remote);
        return socket;
    }

    /** Tells of each device once, as it answers. {@code onTrouble} gets a line for each place that cannot be probed. */
    public void search(Duration time, Consumer<ProbeMatch> onMatch, Consumer<String> onTrouble) throws IOException {
        Set<String> seen = new HashSet<>();
        Set<String> troubled = new HashSet<>();
        ByteBuffer datagram = ByteBuffer.allocate(MAX_DATAGRAM_BYTES);
        for (int round = 0; round < ROUNDS; round++) {
            for (Target target : targets) {
                try {
                    probe(target);
                } catch (IOException unreachable) {
                    if (troubled.add(target.name())) {
                        onTrouble.accept(target.name() + ": " + unreachable.getMessage());
                    }
                }
            }
            long end = System.nanoTime() + time.toNanos() / ROUNDS;
            for (long left; (left = TimeUnit.NANOSECONDS.toMillis(end - System.nanoTime())) > 0; ) {
                selector.select(left);
                for (SelectionKey key : selector.selectedKeys()) {
                    // Cheap cameras share one UUID, so the address is what tells devices apart.
                    receive(key, datagram).stream()
                            .filter(match -> seen.size() < MAX_DEVICES
                                    && seen.add(match.endpoint().toString()))
                            .forEach(onMatch);
                }
                selector.selectedKeys().clear();
            }
        }
    }

    private static List<ProbeMatch> receive(SelectionKey key, ByteBuffer datagram) throws IOException {
        InetAddress asked = ((InetSocketAddress) key.attachment()).getAddress();
        return ((DatagramChannel) key.channel()).receive(datagram.clear()) instanceof InetSocketAddress sender
                        && (asked.isMulticastAddress() || asked.equals(sender.getAddress()))
                ? ProbeMatch.read(datagram.flip(), sender.getAddress())
                : List.of();
    }

    /** A device must match every type of a probe, and some know only one of these two. */
    private static void probe(Target target) throws IOException {
        for (Tag types : List.of(
                Tag.of("d:Types", "dn:NetworkVideoTransmitter")
                        .with("xmlns:dn", "http://www.onvif.org/ver10/network/wsdl"),
                Tag.of("d:Types", "tds:Device").with("xmlns:tds", Service.DEVICE.namespace()))) {
            List<Tag> headers = List.of(
                    Tag.of("a:Action", DISCOVERY + "/Probe"),
                    Tag.of("a:MessageID", "urn:uuid:" + UUID.randomUUID()),
                    Tag.of("a:ReplyTo", Tag.of("a:Address", ADDRESSING + "/role/anonymous")),
                    Tag.of("a:To", "urn:schemas-xmlsoap-org:ws:2005:04:discovery"));
            Tag envelope = SoapRequest.envelope(headers, Tag.of("d:Probe", types))
                    .with("xmlns:a", ADDRESSING)
                    .with("xmlns:d", DISCOVERY);
            target.socket().send(ByteBuffer.wrap(envelope.toDocument()), target.address());
        }
    }

    @Override
    public void close() throws IOException {
        selector.close();
        for (Target target : targets) {
            target.socket().close();
        }
    }
}
