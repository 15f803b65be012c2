package dev.camwall.protocol.rtsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.camwall.media.stream.StreamSource;
import dev.camwall.media.stream.TransportMode;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.testing.Bytes;
import dev.camwall.protocol.testing.RecordingListener;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** Opens sources on a network whose clock is moved by hand. */
final class Viewer implements AutoCloseable {

    final RecordingListener heard = new RecordingListener();
    private final AtomicLong nanos = new AtomicLong();
    private final Network network = new Network(1, nanos::get);

    StreamSource.Connection open(String url, TransportMode mode) {
        return new RtspSource(network, url, new Credentials("viewer", "hunter2"), mode, Trust.DEFAULT, TrackKind.VIDEO)
                .open(heard);
    }

    void passMillis(long millis) {
        nanos.addAndGet(TimeUnit.MILLISECONDS.toNanos(millis));
    }

    void awaitPictures(String... slices) {
        await().untilAsserted(() -> assertThat(heard.pictures())
                .as("with faults %s", heard.faults)
                .isEqualTo(Stream.of(slices).map(Bytes::annexB).toList()));
        assertThat(heard.faults).isEmpty();
    }

    String awaitFault() {
        await().until(() -> !heard.faults.isEmpty());
        assertThat(heard.faults).hasSize(1);
        return heard.faults.get(0).message();
    }

    static void sendSlice(DatagramSocket from, InetAddress to, int port, int sequence, String slice)
            throws IOException {
        byte[] packet = Bytes.rtp(Bytes.SOURCE, 96, sequence, 3600 * sequence, true, slice);
        from.send(new DatagramPacket(packet, packet.length, to, port));
    }

    @Override
    public void close() {
        network.close();
    }
}
