package dev.camwall.protocol.transport;

import dev.camwall.media.stream.TransportMode;
import dev.camwall.protocol.sdp.TrackFormat;
import dev.camwall.protocol.wire.RtspWriter;
import dev.camwall.protocol.wire.TransportHeader;
import io.netty.buffer.ByteBuf;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Brings a session's packets to its video and takes the reports back, in the mode that the camera grants. */
public final class MediaTransport implements AutoCloseable {
    private final TransportMode mode;
    private final UdpTransport udp;
    private final Consumer<byte[]> wire;
    private TransportHeader.@Nullable Pair channels;
    private @Nullable TrackReceiver video;

    /** Takes ownership of the UDP transport. The wire is the control connection. */
    public MediaTransport(TransportMode mode, UdpTransport udp, Consumer<byte[]> wire) {
        this.mode = mode;
        this.udp = udp;
        this.wire = wire;
    }

    /** The Transport header of SETUP. It names no mode, which some cameras refuse. */
    public String request() {
        return switch (mode) {
            case TCP, HTTP -> interleaved(0);
            case MULTICAST -> "RTP/AVP;multicast";
            case UDP -> {
                int port = udp.bind();
                yield "RTP/AVP;unicast;client_port=" + port + "-" + (port + 1);
            }
        };
    }

    public static String interleaved(int channel) {
        return "RTP/AVP/TCP;unicast;interleaved=" + channel + "-" + (channel + 1);
    }

    /** Reads the Transport header of the reply. Throws if what it grants cannot be received. */
    public TransportHeader accept(String header) {
        TransportHeader.Kind asked = switch (mode) {
            case TCP, HTTP -> TransportHeader.Kind.INTERLEAVED;
            case UDP -> TransportHeader.Kind.UNICAST;
            case MULTICAST -> TransportHeader.Kind.MULTICAST;
        };
        TransportHeader granted = TransportHeader.parse(header, asked);
        boolean usable = granted.kind() == asked
                || granted.kind() == TransportHeader.Kind.INTERLEAVED
                || (granted.kind() == TransportHeader.Kind.MULTICAST && asked == TransportHeader.Kind.UNICAST);
        if (!usable) {
            throw Detour.refused(mode);
        }
        return granted;
    }

    /** Borrows the video until this is closed. */
    public void begin(TransportHeader granted, TrackFormat format, TrackReceiver reception) {
        if (granted.kind() == TransportHeader.Kind.INTERLEAVED) {
            udp.close();
            channels = granted.channels();
            video = reception;
        } else {
            udp.receive(granted, format, reception);
        }
    }

    /** Borrows the bytes of an interleaved frame. Some cameras mix up the track's two channels. */
    public void onFrame(int channel, ByteBuf bytes, int index, int length, long arrivalNanos) {
        if (video == null || channels == null) {
            return;
        }
        if (channel == channels.rtp() || (channel == channels.rtcp() && !isRtcp(bytes, index, length))) {
            video.onRtp(bytes, index, length, arrivalNanos);
        } else if (channel == channels.rtcp()) {
            video.onRtcp(bytes, index, length, arrivalNanos);
        }
    }

    /** RFC 5761 4: its packet types are those that RTP leaves free. */
    private static boolean isRtcp(ByteBuf bytes, int index, int length) {
        return length < 2 || bytes.getUnsignedByte(index + 1) >> 5 == 0b110;
    }

    /** The highest channel that the track was granted, or -1 if it is not interleaved. */
    public int lastChannel() {
        return channels == null ? -1 : Math.max(channels.rtp(), channels.rtcp());
    }

    public void sendRtcp(byte[] report) {
        if (channels != null) {
            wire.accept(RtspWriter.frame(channels.rtcp(), report));
        } else {
            udp.sendRtcp(report);
        }
    }

    public void checkFirstPacket() {
        udp.checkFirstPacket();
    }

    /** No packet reaches the video after this. */
    @Override
    public void close() {
        video = null;
        udp.close();
    }
}
