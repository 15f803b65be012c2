package dev.camwall.simulator.onvif;

import dev.camwall.simulator.net.Sockets;
import dev.camwall.simulator.soap.Envelope;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.socket.DatagramChannel;
import io.netty.channel.socket.SocketProtocolFamily;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Opens the sockets of WS-Discovery. They close with the loop. */
final class Discovery {
    static final int PORT = 3702;
    private static final InetSocketAddress GROUP = new InetSocketAddress(
            Objects.requireNonNull(NetUtil.createInetAddressFromIpAddressString("239.255.255.250")), PORT);

    private final EventLoopGroup loop;

    Discovery(EventLoopGroup loop) {
        this.loop = loop;
    }

    InetSocketAddress unicast(InetSocketAddress address, List<SimulatedDevice> devices) throws IOException {
        if (address.isUnresolved() || address.getAddress().isAnyLocalAddress()) {
            throw new IOException("The simulator needs one of this machine's addresses for probes, not " + address);
        }
        return bind(address, new ProbeListener(devices, address.getAddress(), Map.of()))
                .localAddress();
    }

    static InetAddress addressOf(String interfaceName) throws IOException {
        return Stream.ofNullable(NetworkInterface.getByName(interfaceName))
                .flatMap(NetworkInterface::inetAddresses)
                .filter(Inet4Address.class::isInstance)
                .findFirst()
                .orElseThrow(() -> new IOException(
                        "There is no network interface named " + interfaceName + " with an IPv4 address"));
    }

    void multicast(String interfaceName, List<SimulatedDevice> devices) throws IOException {
        InetAddress here = addressOf(interfaceName);
        NetworkInterface link = NetworkInterface.getByName(interfaceName);
        // A client learns where a device is from the source of its answer.
        Map<InetAddress, Channel> senders = new HashMap<>();
        for (SimulatedDevice device : devices) {
            InetAddress own = device.address().getAddress();
            if (own instanceof Inet4Address && !senders.containsKey(own)) {
                senders.put(own, bind(new InetSocketAddress(own, 0), new ChannelInboundHandlerAdapter()));
            }
        }
        // Bound to the group, it hears no unicast from other interfaces. Windows allows only the wildcard.
        InetSocketAddress local =
                System.getProperty("os.name").startsWith("Windows") ? new InetSocketAddress(PORT) : GROUP;
        DatagramChannel listener = bind(local, new ProbeListener(devices, here, senders));
        Sockets.await(listener.joinGroup(GROUP, link), "join the discovery group on " + interfaceName);
    }

    private DatagramChannel bind(InetSocketAddress address, ChannelHandler handler) throws IOException {
        SocketProtocolFamily family =
                address.getAddress() instanceof Inet6Address ? SocketProtocolFamily.INET6 : SocketProtocolFamily.INET;
        ChannelFactory<DatagramChannel> factory = () -> new NioDatagramChannel(family);
        return (DatagramChannel) Sockets.listening(
                new Bootstrap()
                        .group(loop)
                        .channelFactory(factory)
                        // Every program on a machine that speaks WS-Discovery shares its port.
                        .option(ChannelOption.SO_REUSEADDR, address.getPort() == PORT)
                        .option(ChannelOption.RECVBUF_ALLOCATOR, new FixedRecvByteBufAllocator(Envelope.MAX_BYTES))
                        .handler(handler)
                        .bind(address),
                address);
    }
}
