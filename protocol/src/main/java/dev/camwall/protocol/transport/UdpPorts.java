package dev.camwall.protocol.transport;

import dev.camwall.protocol.wire.TransportHeader;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.PooledByteBufAllocator;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.EventLoop;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.DatagramPacket;
import io.netty.channel.socket.nio.NioDatagramChannel;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.channels.DatagramChannel;

/** The two sockets of one session. Everything is on the given loop. */
final class UdpPorts implements AutoCloseable {
    /** Hears of the datagrams of one socket. */
    @FunctionalInterface
    interface Sink {
        /** Borrows the bytes. */
        void onDatagram(ByteBuf bytes, InetSocketAddress sender);
    }

    private static final int TRIES_FOR_A_PAIR = 32;
    private static final int LARGEST_DATAGRAM_BYTES = 65_535;
    private static final int DATAGRAMS_IN_A_TURN = 64;
    /** A key frame comes at the speed of the wire. The system may grant less. */
    private static final int SOCKET_BUFFER_BYTES = 4 << 20;

    private final int rtpPort;
    private final Channel rtp;
    private final Channel rtcp;

    private UdpPorts(EventLoop loop, DatagramChannel rtp, DatagramChannel rtcp, Sink onRtp, Sink onRtcp) {
        rtpPort = rtp.socket().getLocalPort();
        this.rtp = register(loop, rtp, onRtp);
        this.rtcp = register(loop, rtcp, onRtcp);
    }

    /** Takes an even port and the one after it (RFC 3550 11). */
    static UdpPorts unicast(EventLoop loop, InetAddress local, Sink onRtp, Sink onRtcp) throws IOException {
        for (int tries = 1; ; tries++) {
            DatagramChannel first = open(local, socket -> socket.bind(new InetSocketAddress(local, 0)));
            int port = first.socket().getLocalPort();
            try {
                DatagramChannel second = open(local, socket -> socket.bind(new InetSocketAddress(local, port ^ 1)));
                return port % 2 == 0
                        ? new UdpPorts(loop, first, second, onRtp, onRtcp)
                        : new UdpPorts(loop, second, first, onRtp, onRtcp);
            } catch (IOException taken) {
                first.close();
                if (tries == TRIES_FOR_A_PAIR) {
                    throw taken;
                }
            }
        }
    }

    /** Joins on the interface that has the local address. Other viewers on this machine may share the ports. */
    static UdpPorts multicast(
            EventLoop loop, InetAddress local, InetAddress group, TransportHeader.Pair ports, Sink onRtp, Sink onRtcp)
            throws IOException {
        NetworkInterface facing = NetworkInterface.getByInetAddress(local);
        if (facing == null) {
            throw new SocketException("no interface has the address " + local.getHostAddress());
        }
        DatagramChannel rtp = join(group, ports.rtp(), facing);
        try {
            return new UdpPorts(loop, rtp, join(group, ports.rtcp(), facing), onRtp, onRtcp);
        } catch (IOException failed) {
            rtp.close();
            throw failed;
        }
    }

    private static DatagramChannel join(InetAddress group, int port, NetworkInterface facing) throws IOException {
        return open(
                group,
                socket -> socket.setOption(StandardSocketOptions.SO_REUSEADDR, true)
                        .setOption(StandardSocketOptions.IP_MULTICAST_IF, facing)
                        .bind(new InetSocketAddress(port))
                        .join(group, facing));
    }

    private interface Preparation {
        void apply(DatagramChannel socket) throws IOException;
    }

    private static DatagramChannel open(InetAddress ofFamily, Preparation preparation) throws IOException {
        DatagramChannel socket = DatagramChannel.open(
                ofFamily instanceof Inet4Address ? StandardProtocolFamily.INET : StandardProtocolFamily.INET6);
        try {
            preparation.apply(socket.setOption(StandardSocketOptions.SO_RCVBUF, SOCKET_BUFFER_BYTES));
            return socket;
        } catch (IOException failed) {
            socket.close();
            throw failed;
        }
    }

    private static Channel register(EventLoop loop, DatagramChannel socket, Sink sink) {
        Channel channel = new NioDatagramChannel(socket);
        channel.config()
                .setAllocator(PooledByteBufAllocator.DEFAULT)
                .setRecvByteBufAllocator(
                        new FixedRecvByteBufAllocator(LARGEST_DATAGRAM_BYTES).maxMessagesPerRead(DATAGRAMS_IN_A_TURN));
        channel.pipeline().addLast(new SimpleChannelInboundHandler<DatagramPacket>() {
            @Override
            protected void channelRead0(ChannelHandlerContext context, DatagramPacket packet) {
                sink.onDatagram(packet.content(), packet.sender());
            }

            /** An ICMP error about one of our reports says nothing of the video. */
            @Override
            public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {}
        });
        var unused = loop.register(channel);
        return channel;
    }

    int rtpPort() {
        return rtpPort;
    }

    void sendFromRtpPort(byte[] packet, InetSocketAddress to) {
        var unused = rtp.writeAndFlush(new DatagramPacket(Unpooled.wrappedBuffer(packet), to));
    }

    void sendFromRtcpPort(byte[] packet, InetSocketAddress to) {
        var unused = rtcp.writeAndFlush(new DatagramPacket(Unpooled.wrappedBuffer(packet), to));
    }

    @Override
    public void close() {
        var unusedRtp = rtp.close();
        var unusedRtcp = rtcp.close();
    }
}
