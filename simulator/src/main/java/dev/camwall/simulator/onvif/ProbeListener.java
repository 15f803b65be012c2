package dev.camwall.simulator.onvif;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.camwall.simulator.soap.SoapFault;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.DatagramPacket;
import java.net.InetAddress;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers the probes that reach one socket, with a datagram for each device that matches. Loop thread only. */
final class ProbeListener extends SimpleChannelInboundHandler<DatagramPacket> {
    private static final Logger LOG = LoggerFactory.getLogger(ProbeListener.class);

    private final List<SimulatedDevice> devices;
    private final InetAddress here;
    private final Map<InetAddress, Channel> senders;
    private final long instance = Instant.now().getEpochSecond();
    private long messageNumber;

    /**
     * @param here stands in for the address of a device that listens everywhere
     * @param senders by a device's address, the socket from which it answers; without one it uses the probe's
     */
    ProbeListener(List<SimulatedDevice> devices, InetAddress here, Map<InetAddress, Channel> senders) {
        this.devices = devices;
        this.here = here;
        this.senders = senders;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, DatagramPacket packet) {
        Probe probe;
        try {
            probe = Probe.parse(ByteBufUtil.getBytes(packet.content()));
        } catch (SoapFault other) {
            // The group carries much that is not for us, and WS-Discovery answers none of that.
            LOG.debug("The simulator ignored a datagram: {}", other.summary());
            return;
        }
        for (SimulatedDevice device : devices) {
            if (device.isOn() && probe.matches(device.identity())) {
                String match = probe.match(device.identity(), device.discoveredAt(here), instance, ++messageNumber);
                senders.getOrDefault(device.address().getAddress(), context.channel())
                        .writeAndFlush(new DatagramPacket(Unpooled.copiedBuffer(match, UTF_8), packet.sender()))
                        .addListener(ChannelFutureListener.FIRE_EXCEPTION_ON_FAILURE);
            }
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        LOG.warn("The simulator could not answer a probe: {}", cause.toString());
    }
}
