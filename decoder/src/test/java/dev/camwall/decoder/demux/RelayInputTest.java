package dev.camwall.decoder.demux;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.decoder.SystemFfmpeg;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RelayInputTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    @TempDir
    Path folder;

    private final AtomicLong skipped = new AtomicLong();

    private Viewer view(String url) {
        return new Viewer(new DemuxInput.Relay(url, null, null), () -> System.nanoTime() + skipped.get());
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, LOOPBACK)) {
            return socket.getLocalPort();
        }
    }

    private static boolean hasReader() {
        return Thread.getAllStackTraces().keySet().stream()
                .anyMatch(thread -> thread.getName().equals("camwall-demux"));
    }

    @ParameterizedTest
    @CsvSource({
        "rtmp://127.0.0.1:PORT/live/a, -f flv -listen 1 URL, DISCONNECTED",
        "srt://127.0.0.1:PORT, -f mpegts URL?mode=listener, ",
        "udp://127.0.0.1:PORT?localaddr=127.0.0.1, -f mpegts URL&pkt_size=1316, NO_ANSWER"
    })
    void open_relay_playsUntilItStops(String address, String output, Cause end) throws Exception {
        String url = address.replace("PORT", Integer.toString(freePort()));
        Process server = SystemFfmpeg.start(
                folder,
                "-re " + Viewer.RAMP + " -t 60 -c:v libx264 -qp 10 -tune zerolatency -g 5 "
                        + output.replace("URL", url));
        try {
            Viewer.until(() -> playsOnce(url, server, end));
        } finally {
            server.destroyForcibly();
        }
    }

    /** False while the server is not listening yet. */
    private boolean playsOnce(String url, Process server, Cause end) throws InterruptedException {
        try (Viewer viewer = view(url)) {
            Viewer.until(() -> !viewer.faults.isEmpty() || !viewer.tracks.isEmpty());
            if (viewer.tracks.isEmpty()) {
                return false;
            }
            Viewer.assertRamp(viewer.awaitShown(12));
            assertThat(viewer.steps).containsExactly(Step.NAME, Step.CONNECT, Step.FIRST_PACKET);
            assertThat(viewer.bytes).hasPositiveValue();
            server.destroyForcibly().waitFor();
            if (end == Cause.NO_ANSWER) {
                Viewer.until(() -> skipped.addAndGet(100_000_000) > 0 && !viewer.faults.isEmpty());
            }
            if (end != null) {
                assertThat(viewer.awaitFault().cause()).isEqualTo(end);
            }
            return true;
        }
    }

    @Test
    void open_closedPort_isRefused() throws Exception {
        try (Viewer viewer = view("rtmp://127.0.0.1:" + freePort() + "/live/secret")) {
            assertThat(viewer.awaitFault().cause()).isEqualTo(Cause.REFUSED);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"rtmp", "srt"})
    void open_silentServer_givesUpAfterThirtySeconds(String scheme) throws Exception {
        try (ServerSocket silent = new ServerSocket(0, 1, LOOPBACK);
                DatagramSocket alsoSilent = new DatagramSocket(silent.getLocalPort(), LOOPBACK);
                Viewer viewer = view(scheme + "://127.0.0.1:" + alsoSilent.getLocalPort())) {
            Viewer.until(() -> viewer.steps.contains(Step.CONNECT));
            skipped.set(TimeUnit.SECONDS.toNanos(30));
            assertThat(viewer.awaitFault()).isEqualTo(new StreamFault(Cause.NO_ANSWER, "no reply for 30 s"));
        }
    }

    @Test
    void close_whileWaitingForAReply_endsTheThreadWithNoFault() throws Exception {
        try (ServerSocket silent = new ServerSocket(0, 1, LOOPBACK);
                Viewer viewer = view("rtmp://127.0.0.1:" + silent.getLocalPort() + "/live/a");
                Socket accepted = silent.accept()) {
            assertThat(accepted.getInputStream().read())
                    .as("the version of RTMP")
                    .isEqualTo(3);
            viewer.connection.close().join();
            Viewer.until(() -> !hasReader());
            assertThat(viewer.faults).isEmpty();
        }
    }

    @Test
    void open_otherProtocol_isRefusedUnopened() {
        try (Viewer viewer = view("file://" + folder)) {
            assertThat(viewer.awaitFault().cause()).isEqualTo(Cause.NO_SUCH_STREAM);
            assertThat(viewer.steps).isEmpty();
        }
    }
}
