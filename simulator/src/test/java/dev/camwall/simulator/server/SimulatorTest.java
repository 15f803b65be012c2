package dev.camwall.simulator.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import dev.camwall.simulator.stream.Timeline;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.parallel.Isolated;

@Timeout(60)
@Isolated("It looks for the server among all threads")
class SimulatorTest {
    private static final CameraSpec CARD = CameraSpec.testCard("Card", 0x808080).withSize(160, 90);

    private Simulator simulator;
    private SimulatedCamera camera;
    private Viewer viewer;

    @BeforeEach
    void start() throws IOException {
        simulator = Simulator.start(
                loopback(0), IntStream.range(0, 64).mapToObj(index -> CARD).toList());
        camera = simulator.cameras().get(0);
        viewer = connect(camera.url());
    }

    @AfterEach
    void stop() throws IOException {
        viewer.close();
        simulator.close();
    }

    @Test
    void start_manyCameras_numbersThemOnOneDaemonThread() {
        assertThat(simulator.cameras().get(63).url()).endsWith(":" + simulator.port() + "/cam/64");
        await().untilAsserted(() -> assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(thread -> thread.getName().startsWith("camwall-sim"))
                .singleElement()
                .matches(Thread::isDaemon));
    }

    @Test
    void start_busyPort_failsNamingIt() {
        assertThatIOException()
                .isThrownBy(() -> Simulator.start(loopback(simulator.port()), List.of(CARD)))
                .withMessageContaining(":" + simulator.port());
    }

    @Test
    void play_newViewer_startsAtAKeyFrameAsAnnouncedThenReports() throws IOException {
        String reply = viewer.play();
        Viewer.Packet first = viewer.packet();
        assertThat(first.channel()).isEqualTo(4);
        assertThat(first.bytes().get(12) & 0x1f).isEqualTo(7);
        assertThat(reply)
                .contains("seq=" + (int) first.bytes().getChar(2) + ";")
                .contains("rtptime=" + Integer.toUnsignedString(first.bytes().getInt(4)));

        int packets = 1;
        Viewer.Packet next = viewer.packet();
        while (next.channel() == 4) {
            packets++;
            next = viewer.packet();
        }
        ByteBuffer report = next.bytes();
        assertThat(report.get(1) & 255).isEqualTo(200);
        assertThat(report.getInt(4)).isEqualTo(first.bytes().getInt(8));
        assertThat(report.getInt(8) - (int) 2_208_988_800L)
                .isCloseTo((int) Instant.now().getEpochSecond(), within(60));
        assertThat(report.getInt(20)).isEqualTo(packets);
    }

    @Test
    void teardown_afterAReceiverReportAndAKeepAlive_isCounted() throws IOException {
        viewer.play();
        assertThat(camera.viewers()).isEqualTo(1);
        viewer.write("$\u0005\u0000\u0004\r\n\r\n");
        assertThat(viewer.ask("GET_PARAMETER", "")).startsWith("RTSP/1.0 200").contains("CSeq: 7");
        assertThat(viewer.ask("TEARDOWN", "")).startsWith("RTSP/1.0 200");
        assertThat(camera.viewers()).isZero();
        assertThat(viewer.ask("TEARDOWN", "")).startsWith("RTSP/1.0 454");
        assertThat(camera.teardowns()).isEqualTo(1);
    }

    @Test
    void ask_whatItCannotDo_givesTheMatchingStatus() throws IOException {
        assertThat(viewer.ask("PLAY", "")).startsWith("RTSP/1.0 454");
        assertThat(viewer.ask("SETUP", "Transport: RTP/AVP;unicast;client_port=5000-5001\r\n"))
                .startsWith("RTSP/1.0 461");
        assertThat(viewer.ask("RECORD", "")).startsWith("RTSP/1.0 501");
        try (Viewer lost = connect(camera.url() + "00")) {
            assertThat(lost.ask("DESCRIBE", "")).startsWith("RTSP/1.0 404");
        }
        viewer.write("GET / HTTP/1.1\r\n\r\n");
        assertThat(viewer.reply()).startsWith("RTSP/1.0 400");
        assertThatThrownBy(viewer::reply).isInstanceOf(EOFException.class);
    }

    @Test
    void inject_stall_isSilentUntilMended() throws IOException {
        viewer.play();
        camera.inject(Fault.STALL);
        viewer.send("OPTIONS", "");
        viewer.socket.setSoTimeout(600);
        assertThatThrownBy(viewer::reply).isInstanceOf(SocketTimeoutException.class);
        assertThat(camera.viewers()).isEqualTo(1);

        camera.inject(Fault.NONE);
        viewer.socket.setSoTimeout(10_000);
        assertThat(viewer.packet().channel()).isEqualTo(4);
        assertThat(viewer.ask("OPTIONS", "")).startsWith("RTSP/1.0 200");
    }

    @Test
    void inject_down_cutsThatCameraAloneUntilMended() throws IOException {
        try (Viewer neighbour = connect(simulator.cameras().get(1).url());
                Viewer during = connect(camera.url());
                Viewer after = connect(camera.url())) {
            neighbour.play();
            viewer.play();
            camera.inject(Fault.DOWN);
            assertThatThrownBy(viewer::reply).isInstanceOf(EOFException.class);
            assertThatThrownBy(() -> during.ask("OPTIONS", "")).isInstanceOf(EOFException.class);
            await().until(() -> camera.viewers() == 0);
            assertThat(neighbour.ask("GET_PARAMETER", "")).startsWith("RTSP/1.0 200");

            camera.inject(Fault.NONE);
            assertThat(after.play()).startsWith("RTSP/1.0 200");
        }
    }

    @Test
    void play_viewerNeverReads_isDropped() throws IOException {
        viewer.play();
        // Unread replies fill the socket far sooner than a test card does, and wait in the same queue.
        assertThatIOException().isThrownBy(() -> {
            for (int request = 0; request < 200_000; request++) {
                viewer.send("DESCRIBE", "");
            }
        });
        await().until(() -> camera.viewers() == 0);
    }

    @Test
    void close_whilePlaying_endsConnectionsAndFreesThePort() throws IOException {
        viewer.play();
        simulator.close();
        assertThatThrownBy(viewer::reply).isInstanceOf(EOFException.class);
        try (Simulator again = Simulator.start(loopback(simulator.port()), List.of(CARD))) {
            assertThat(again.cameras().get(0).url()).isEqualTo(camera.url());
        }
    }

    @Test
    void staggered_sixteenCameras_sendNoTwoKeyFramesTogether() {
        long now = -5_000_000_000L;
        long[] keyTimes = IntStream.range(0, 16)
                .mapToObj(index -> Timeline.staggered(index, now))
                .mapToLong(timeline -> timeline.dueNanos(timeline.frameAt(now) / 50 * 50))
                .sorted()
                .toArray();
        for (int index = 1; index < keyTimes.length; index++) {
            assertThat(keyTimes[index] - keyTimes[index - 1]).isGreaterThan(40_000_000L);
        }
    }

    private Viewer connect(String url) throws IOException {
        return new Viewer(simulator.port(), url);
    }

    private static InetSocketAddress loopback(int port) {
        return new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
    }
}
