package dev.camwall.protocol.transport;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.TransportMode;
import dev.camwall.protocol.rtp.ReorderWindow;
import dev.camwall.protocol.sdp.TrackFormat;
import dev.camwall.protocol.wire.TransportHeader;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A session's video over UDP, for one viewer or for a group. Everything is on the control channel's loop. */
public final class UdpTransport implements AutoCloseable {
    /** A firewall between lets nothing in, and says nothing. */
    private static final int FIRST_PACKET_SECONDS = 3;
    /** An RTP header alone. Going out, it opens a firewall or a NAT for the way back. */
    private static final byte[] KNOCK = {(byte) 0x80, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};

    private final Channel control;
    private final NanoClock clock;
    private final StreamListener listener;
    private final Consumer<RuntimeException> onFailure;
    private final Set<InetAddress> senders = new HashSet<>();
    private @Nullable UdpPorts ports;
    private @Nullable TrackReceiver video;
    private @Nullable ReorderWindow window;
    private @Nullable InetSocketAddress reportTo;
    private boolean multicast;
    private boolean expiring;

    public UdpTransport(
            Channel control, NanoClock clock, StreamListener listener, Consumer<RuntimeException> onFailure) {
        this.control = control;
        this.clock = clock;
        this.listener = listener;
        this.onFailure = onFailure;
    }

    /** Returns the even port of the pair. */
    int bind() {
        try {
            ports = UdpPorts.unicast(control.eventLoop(), address(control.localAddress()), this::onRtp, this::onRtcp);
            return ports.rtpPort();
        } catch (IOException failed) {
            throw Detour.undelivered(Cause.BAD_REPLY, "found no UDP ports to receive on (" + failed.getMessage() + ")");
        }
    }

    /** Borrows the video until this is closed. */
    void receive(TransportHeader granted, TrackFormat format, TrackReceiver reception) {
        InetAddress camera = address(control.remoteAddress());
        // Cameras that were left with the same group and port must not show in each other's tiles.
        senders.add(camera);
        if (granted.sender() != null) {
            senders.add(granted.sender());
        }
        multicast = granted.kind() == TransportHeader.Kind.MULTICAST;
        if (multicast) {
            join(granted, format);
        } else if (ports != null && granted.ports().rtp() > 0) {
            reportTo = new InetSocketAddress(camera, granted.ports().rtcp());
            ports.sendFromRtpPort(
                    KNOCK, new InetSocketAddress(camera, granted.ports().rtp()));
            sendRtcp(reception.report());
        }
        video = reception;
        window = new ReorderWindow(format.payloadType(), reception::onRtp);
    }

    /** What the reply to SETUP leaves out, the description may have. */
    private void join(TransportHeader granted, TrackFormat format) {
        InetAddress group = granted.group() != null
                ? granted.group()
                : NetUtil.createInetAddressFromIpAddressString(format.address());
        TransportHeader.Pair pair = granted.ports().rtp() > 0
                ? granted.ports()
                : new TransportHeader.Pair(format.port(), format.port() + 1);
        if (group == null || !group.isMulticastAddress() || pair.rtp() == 0) {
            throw Detour.undelivered(Cause.BAD_REPLY, "the camera names no multicast group and port");
        }
        close();
        try {
            ports = UdpPorts.multicast(
                    control.eventLoop(), address(control.localAddress()), group, pair, this::onRtp, this::onRtcp);
        } catch (IOException failed) {
            throw Detour.undelivered(Cause.BAD_REPLY, "cannot join the multicast group (" + failed.getMessage() + ")");
        }
        reportTo = new InetSocketAddress(group, pair.rtcp());
    }

    private void onRtp(ByteBuf bytes, InetSocketAddress from) {
        if (window != null && senders.contains(from.getAddress())) {
            listener.onBytes(bytes.readableBytes());
            try {
                window.offer(bytes, clock.nanos());
                expire();
            } catch (RuntimeException failure) {
                onFailure.accept(failure);
            }
        }
    }

    /** The timer is for a stream that goes quiet with a packet missing. */
    private void expire() {
        if (window == null) {
            return;
        }
        window.expire(clock.nanos());
        if (window != null && window.isWaiting() && !expiring) {
            expiring = true;
            var unused = control.eventLoop().schedule(this::onTimer, ReorderWindow.WAIT_NANOS, TimeUnit.NANOSECONDS);
        }
    }

    private void onTimer() {
        expiring = false;
        try {
            expire();
        } catch (RuntimeException failure) {
            onFailure.accept(failure);
        }
    }

    private void onRtcp(ByteBuf bytes, InetSocketAddress from) {
        if (video != null && senders.contains(from.getAddress())) {
            listener.onBytes(bytes.readableBytes());
            video.onRtcp(bytes, bytes.readerIndex(), bytes.readableBytes(), clock.nanos());
            reportTo = reportTo == null ? from : reportTo;
        }
    }

    /** Nothing goes to a port that is not known. */
    void sendRtcp(byte[] report) {
        if (ports != null && reportTo != null) {
            ports.sendFromRtcpPort(report, reportTo);
        }
    }

    /** Throws if the camera has agreed to send, and nothing has come. */
    void checkFirstPacket() {
        if (video != null && video.nanosWithoutFirstPacket() >= TimeUnit.SECONDS.toNanos(FIRST_PACKET_SECONDS)) {
            TransportMode mode = multicast ? TransportMode.MULTICAST : TransportMode.UDP;
            throw Detour.undelivered(
                    Cause.NO_ANSWER, "no video came over " + mode.words() + " in " + FIRST_PACKET_SECONDS + " s");
        }
    }

    private static InetAddress address(SocketAddress socket) {
        return ((InetSocketAddress) socket).getAddress();
    }

    @Override
    public void close() {
        if (ports != null) {
            ports.close();
        }
        ports = null;
        video = null;
        window = null;
    }
}
