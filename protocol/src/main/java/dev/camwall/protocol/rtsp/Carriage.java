package dev.camwall.protocol.rtsp;

import dev.camwall.protocol.sdp.TrackFormat;
import dev.camwall.protocol.wire.Outgoing;
import dev.camwall.protocol.wire.Transport;
import io.netty.buffer.ByteBuf;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Brings a session's packets to its video and takes the reports back, over the delivery that the camera grants. */
final class Carriage implements AutoCloseable {
    private final Route route;
    private final Datagrams datagrams;
    private final Consumer<byte[]> wire;
    private Transport.@Nullable Pair channels;
    private @Nullable TrackReception video;

    /** Takes ownership of the datagrams. The wire is the control connection. */
    Carriage(Route route, Datagrams datagrams, Consumer<byte[]> wire) {
        this.route = route;
        this.datagrams = datagrams;
        this.wire = wire;
    }

    /** The Transport header of SETUP. It names no mode, which some cameras refuse. */
    String request() {
        return switch (route.delivery()) {
            case TCP, HTTP -> "RTP/AVP/TCP;unicast;interleaved=0-1";
            case MULTICAST -> "RTP/AVP;multicast";
            case UDP -> {
                int port = datagrams.bind();
                yield "RTP/AVP;unicast;client_port=" + port + "-" + (port + 1);
            }
        };
    }

    /** Reads the Transport header of the reply. Throws if what it grants cannot be received. */
    Transport accept(String header) {
        Transport.Kind asked = switch (route.delivery()) {
            case TCP, HTTP -> Transport.Kind.INTERLEAVED;
            case UDP -> Transport.Kind.UNICAST;
            case MULTICAST -> Transport.Kind.MULTICAST;
        };
        Transport granted = Transport.parse(header, asked);
        boolean usable = granted.kind() == asked
                || granted.kind() == Transport.Kind.INTERLEAVED
                || (granted.kind() == Transport.Kind.MULTICAST && asked == Transport.Kind.UNICAST);
        if (!usable) {
            throw Detour.refused(route.delivery());
        }
        return granted;
    }

    /** Borrows the video until this is closed. */
    void begin(Transport granted, TrackFormat format, TrackReception reception) {
        if (granted.kind() == Transport.Kind.INTERLEAVED) {
            datagrams.close();
            channels = granted.channels();
            video = reception;
        } else {
            datagrams.receive(granted, format, reception);
        }
    }

    /** Borrows the bytes of an interleaved frame. */
    void onFrame(int channel, ByteBuf bytes, int index, int length, long arrivalNanos) {
        if (video == null || channels == null) {
            return;
        }
        if (channel == channels.rtp()) {
            video.onRtp(bytes, index, length, arrivalNanos);
        } else if (channel == channels.rtcp()) {
            video.onRtcp(bytes, index, length, arrivalNanos);
        }
    }

    void sendRtcp(byte[] report) {
        if (channels != null) {
            wire.accept(Outgoing.frame(channels.rtcp(), report));
        } else {
            datagrams.sendRtcp(report);
        }
    }

    void checkFirstPacket() {
        datagrams.checkFirstPacket();
    }

    /** No packet reaches the video after this. */
    @Override
    public void close() {
        video = null;
        datagrams.close();
    }
}
