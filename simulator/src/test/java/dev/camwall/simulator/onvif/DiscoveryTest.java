package dev.camwall.simulator.onvif;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.simulator.onvif.Soap.Reply;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** By unicast on loopback. {@link OtherClientTest} has multicast. */
class DiscoveryTest extends OnvifFixture {
    private static final String PROBE = """
            <s:Envelope xmlns:s="http://www.w3.org/2003/05/soap-envelope"
                xmlns:a="http://schemas.xmlsoap.org/ws/2004/08/addressing"><s:Header>
              <a:Action s:mustUnderstand="1">http://schemas.xmlsoap.org/ws/2005/04/discovery/Probe</a:Action>
              <a:MessageID>urn:uuid:asked</a:MessageID><a:To>urn:schemas-xmlsoap-org:ws:2005:04:discovery</a:To>
            </s:Header><s:Body><Probe xmlns="http://schemas.xmlsoap.org/ws/2005/04/discovery">
              <Types xmlns:x="http://www.onvif.org/ver10/network/wsdl">x:NetworkVideoTransmitter</Types><Scopes/>
            </Probe></s:Body></s:Envelope>
            """;

    @Test
    void probe_forCameras_isAnsweredByEachDeviceThatIsOn() throws IOException {
        SimulatedDevice camera = onvif.add(camera());
        SimulatedDevice recorder = onvif.add(recorder().withReportedHost("0.0.0.0"));
        InetSocketAddress address = onvif.answerProbesAt(LOOPBACK);

        List<Reply> matches = answers(address, PROBE);
        assertThat(matches)
                .extracting(match -> match.text("XAddrs"))
                .containsExactly(camera.serviceUrl(), recorder.serviceUrl().replace("127.0.0.1", "0.0.0.0"));
        assertThat(matches.get(0).text("Scopes")).contains("onvif://www.onvif.org/name/Gate%20%26%20%3Cyard%3E");
        assertThat(matches.get(0).text("Address")).isNotEqualTo(matches.get(1).text("Address"));
        camera.powerOff();
        assertThat(answers(address, PROBE)).hasSize(1);
    }

    @Test
    void probe_forOtherThingsOrMalformed_isNotAnswered() throws IOException {
        onvif.add(camera());
        onvif.add(recorder());
        InetSocketAddress address = onvif.answerProbesAt(LOOPBACK);
        String steerable = PROBE.replace("<Scopes/>", "<Scopes>onvif://www.onvif.org/type/ptz</Scopes>");

        assertThat(answers(address, steerable)).hasSize(1);
        for (String probe : List.of(
                steerable.replace("type/ptz", "type/pt"),
                PROBE.replace("ver10/network", "ver10/device"),
                PROBE.replace("schemas.xmlsoap.org/ws/2004/08", "www.w3.org/2005/08"),
                PROBE.replace("discovery/Probe", "discovery/Hello"),
                PROBE.substring(0, 200))) {
            assertThat(answers(address, probe)).as(probe).isEmpty();
        }
    }

    /** A good probe follows, whose answer shows that no more will come. */
    private static List<Reply> answers(InetSocketAddress address, String probe) throws IOException {
        try (DatagramSocket socket = new DatagramSocket(LOOPBACK)) {
            socket.setSoTimeout(30_000);
            for (String text : List.of(probe, PROBE.replace("asked", "last"))) {
                byte[] bytes = text.getBytes(UTF_8);
                socket.send(new DatagramPacket(bytes, bytes.length, address));
            }
            List<Reply> answers = new ArrayList<>();
            while (true) {
                DatagramPacket packet = new DatagramPacket(new byte[8192], 8192);
                socket.receive(packet);
                Reply answer = new Reply("", new String(packet.getData(), 0, packet.getLength(), UTF_8));
                if (answer.text("RelatesTo").equals("urn:uuid:last")) {
                    return answers;
                }
                assertThat(answer.text("RelatesTo")).isEqualTo("urn:uuid:asked");
                answers.add(answer);
            }
        }
    }
}
