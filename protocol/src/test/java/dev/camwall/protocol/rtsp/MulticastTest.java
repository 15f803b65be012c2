package dev.camwall.protocol.rtsp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.camwall.media.stream.TransportMode;
import dev.camwall.protocol.testing.Bytes;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.StandardSocketOptions;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Its cases run in a network namespace of their own, so no packet can leave the machine. */
@EnabledOnOs(OS.LINUX)
class MulticastTest {
    private static final String GROUP = "239.255.7.7";

    @Test
    void play_groupFromTheReplyOrTheDescription_showsOnlyItsOwnCamera() throws Exception {
        Process allowed = new ProcessBuilder("unshare", "-rn", "true").start();
        assumeTrue(allowed.waitFor() == 0, "this system allows no network namespace");
        Process inside = new ProcessBuilder(
                        "unshare",
                        "-rn",
                        "sh",
                        "-ec",
                        "ip link set lo up multicast on; exec \"$@\"",
                        "sh",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        MulticastTest.class.getName())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(inside.getInputStream().readAllBytes(), UTF_8)).endsWith("all played\n");
    }

    public static void main(String[] arguments) throws Exception {
        String inSdp = "c=IN IP4 " + GROUP + "/16\r\n" + Conversation.SDP.replace("video 0", "video 5008");
        play(Conversation.SDP, "RTP/AVP;multicast;destination=" + GROUP + ";port=5008-5009;ttl=1");
        play(inSdp, "RTP/AVP;multicast");
        play(
                inSdp.replace(GROUP, "239.255.8.8").replace("5008", "6000"),
                "RTP/AVP;destination=" + GROUP + ";port=5008");
        System.out.println("all played");
    }

    private static void play(String sdp, String transport) throws IOException {
        try (Viewer one = new Viewer();
                Viewer two = new Viewer();
                ScriptedCamera camera = new ScriptedCamera("127.0.0.1");
                DatagramSocket own = senderAt("127.0.0.1");
                DatagramSocket otherCamera = senderAt("127.0.0.2")) {
            camera.sdp = sdp;
            camera.grant(transport);
            one.open(camera.url(), TransportMode.MULTICAST);
            two.open(camera.url(), TransportMode.MULTICAST);
            await().until(() -> !one.heard.tracks.isEmpty() && !two.heard.tracks.isEmpty());

            Viewer.sendSlice(otherCamera, InetAddress.getByName(GROUP), 5008, 1, "419aee");
            Viewer.sendSlice(own, InetAddress.getByName(GROUP), 5008, 2, Bytes.SLICE);

            one.awaitPictures(Bytes.SLICE);
            two.awaitPictures(Bytes.SLICE);
        }
    }

    private static DatagramSocket senderAt(String address) throws IOException {
        return new DatagramSocket(0, InetAddress.getByName(address))
                .setOption(StandardSocketOptions.IP_MULTICAST_IF, NetworkInterface.getByName("lo"));
    }
}
