package dev.camwall.protocol.rtsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.camwall.media.stream.TransportMode;
import dev.camwall.protocol.testing.Bytes;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UdpTest {
    private static final InetAddress HERE = NetUtil.LOCALHOST4;

    @AutoClose
    private final Viewer viewer = new Viewer();

    @AutoClose
    private final ScriptedCamera camera = new ScriptedCamera("127.0.0.1");

    @AutoClose
    private final DatagramSocket sender = new DatagramSocket(0, HERE);

    UdpTest() throws IOException {
        sender.setSoTimeout(10_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ";server_port=0-1", ";server_port=CLOSED", ";server_port=99999-x;source=camera.test"})
    void play_serverPortAbsentOrWrong_takesLargePacketsFromAnyPort(String announced) throws IOException {
        int closed;
        try (DatagramSocket gone = new DatagramSocket(0, HERE)) {
            closed = gone.getLocalPort();
        }
        camera.grant("RTP/AVP;unicast" + announced.replace("CLOSED", closed + "-" + closed));
        viewer.open(camera.url(), TransportMode.UDP);
        String large = "419a" + "ab".repeat(60_000);

        Viewer.sendSlice(sender, HERE, camera.clientPort(), 1, large);

        viewer.awaitPictures(large);
        assertThat(camera.clientPort()).isEven();
        assertThat(viewer.heard.bytes).hasValueGreaterThan(60_000);
    }

    @Test
    void play_reorderedRepeatedAndLost_givesPicturesInOrderAndReportsTheLoss() throws IOException {
        camera.grant("RTP/AVP;unicast;server_port=" + sender.getLocalPort() + "-" + sender.getLocalPort());
        viewer.open(camera.url(), TransportMode.UDP);
        for (int sequence : new int[] {1, 3, 2, 2, 5}) {
            Viewer.sendSlice(sender, HERE, camera.clientPort(), sequence, "419a0" + sequence);
        }
        viewer.awaitPictures("419a01", "419a02", "419a03");

        viewer.passMillis(100);
        viewer.awaitPictures("419a01", "419a02", "419a03", "419a05");
        assertThat(viewer.heard.lost).hasValue(1);
        assertThat(viewer.heard.units.get(3).afterLoss()).isTrue();
        assertThat(receive().limit()).as("the packet that opens a firewall").isEqualTo(12);
        viewer.passMillis(4000);
        await().until(() -> {
            ByteBuffer report = receive();
            return report.get(0) == (byte) 0x81 && (report.getInt(12) & 0xFF_FFFF) == 1;
        });
    }

    @Test
    void report_noPortAnnounced_goesWhereTheCamerasReportsComeFrom() throws IOException {
        camera.grant("RTP/AVP;unicast");
        viewer.open(camera.url(), TransportMode.UDP);
        Viewer.sendSlice(sender, HERE, camera.clientPort() + 1, 0, "00");
        Viewer.sendSlice(sender, HERE, camera.clientPort(), 1, Bytes.SLICE);
        viewer.awaitPictures(Bytes.SLICE);

        viewer.passMillis(4000);

        assertThat(receive().get(1)).isEqualTo((byte) 201);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void play_packetsFromAnotherAddress_areIgnored() throws IOException {
        camera.grant("RTP/AVP;unicast");
        viewer.open(camera.url(), TransportMode.UDP);
        try (DatagramSocket stranger = new DatagramSocket(0, InetAddress.getByName("127.0.0.2"))) {
            Viewer.sendSlice(stranger, HERE, camera.clientPort(), 1, "419aee");
        }
        Viewer.sendSlice(sender, HERE, camera.clientPort(), 2, Bytes.SLICE);

        viewer.awaitPictures(Bytes.SLICE);
    }

    @Test
    void play_overIpv6_getsItsDatagrams() throws IOException {
        assumeTrue(NetworkInterface.getByInetAddress(NetUtil.LOCALHOST6) != null, "this machine has no IPv6 loopback");
        try (ScriptedCamera six = new ScriptedCamera("::1");
                DatagramSocket from = new DatagramSocket(0, NetUtil.LOCALHOST6)) {
            six.grant("RTP/AVP;unicast;source=::1");
            viewer.open(six.url(), TransportMode.UDP);
            Viewer.sendSlice(from, NetUtil.LOCALHOST6, six.clientPort(), 1, Bytes.SLICE);

            viewer.awaitPictures(Bytes.SLICE);
        }
    }

    @ParameterizedTest
    @CsvSource({"UDP, 461", "UDP, 400", "MULTICAST, 461", "MULTICAST, 500"})
    void setup_refused_fallsBackToTcpWithNoFault(TransportMode wanted, int status) {
        camera.script = request -> request.startsWith("SETUP") && !request.contains("/TCP")
                ? Conversation.replyTo(request, status, "")
                : null;
        viewer.open(camera.url(), wanted);

        viewer.awaitPictures(Bytes.SLICE);
        assertThat(viewer.heard.detours).singleElement().asString().endsWith("; trying TCP");
    }

    @Test
    void setup_answeredWithTcp_playsOnTheSameConnection() {
        viewer.open(camera.url(), TransportMode.UDP);

        viewer.awaitPictures(Bytes.SLICE);
        assertThat(camera.connections).hasSize(1);
    }

    @Test
    void play_nothingForThreeSeconds_tearsDownAndStartsAgainOverTcp() throws IOException {
        camera.grant("RTP/AVP;unicast");
        viewer.open(camera.url(), TransportMode.UDP);
        await().until(() -> !viewer.heard.tracks.isEmpty());

        viewer.passMillis(3000);

        viewer.awaitPictures(Bytes.SLICE);
        assertThat(camera.methods()).endsWith("PLAY", "TEARDOWN", "OPTIONS", "DESCRIBE", "SETUP", "PLAY");
        try (DatagramSocket freed = new DatagramSocket(camera.clientPort(), HERE)) {
            assertThat(freed.isBound()).isTrue();
        }
    }

    @Test
    void setup_tcpRefused_playsOverUdp() throws IOException {
        camera.script = request -> request.startsWith("SETUP")
                ? Conversation.replyTo(request, request.contains("/TCP") ? 461 : 200, "", "Session: 1")
                : null;
        viewer.open(camera.url(), TransportMode.TCP);
        Viewer.sendSlice(sender, HERE, camera.clientPort(), 1, Bytes.SLICE);

        viewer.awaitPictures(Bytes.SLICE);
    }

    @Test
    void setup_everyDeliveryRefused_isOneFaultThatNamesThemAll() {
        camera.script = request -> request.startsWith("SETUP") ? Conversation.replyTo(request, 461, "") : null;
        viewer.open(camera.url(), TransportMode.TCP);

        assertThat(viewer.awaitFault()).contains("over TCP", "over UDP", "over multicast");
    }

    private ByteBuffer receive() throws IOException {
        var packet = new DatagramPacket(new byte[1500], 1500);
        sender.receive(packet);
        return ByteBuffer.wrap(packet.getData(), 0, packet.getLength());
    }
}
