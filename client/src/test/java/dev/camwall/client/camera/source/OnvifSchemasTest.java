package dev.camwall.client.camera.source;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.Span;
import dev.camwall.media.control.CameraEvent;
import dev.camwall.media.control.CameraEventListener;
import dev.camwall.media.control.PanTiltZoom;
import dev.camwall.media.control.Velocity;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.discovery.Prober;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.onvif.Inventory;
import dev.camwall.protocol.onvif.OnvifDevices;
import dev.camwall.protocol.onvif.model.Endpoint;
import dev.camwall.simulator.device.DeviceSpec;
import dev.camwall.simulator.device.Quirk;
import dev.camwall.simulator.login.Login;
import dev.camwall.simulator.server.CameraSpec;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.xml.sax.SAXException;

/** Every kind of request, as it goes over the wire, against the schemas that docs/onvif.md lists. */
@Tag("slow")
class OnvifSchemasTest extends OnvifSite {
    private static final String SETTING = "CAMWALL_ONVIF_SCHEMAS";

    private final List<String> sent = new CopyOnWriteArrayList<>();

    @Test
    void requests_ofEveryKind_areValid() throws Exception {
        String where = System.getProperty(SETTING, System.getenv(SETTING));
        assumeTrue(where != null, SETTING + " names no folder of ONVIF's schemas");
        PublishedSchemas schemas = new PublishedSchemas(Path.of(where));
        DeviceSpec dome = DeviceSpec.camera(
                        start(CameraSpec.ptzCard("Dome").withSize(128, 72)).get(0))
                .withLogin(Login.TOKEN, USER, PASSWORD)
                .withPast(Duration.ofHours(1))
                .withClockWindow(Duration.ofDays(1));

        useAllOf(dome);
        useAllOf(dome.with(
                Quirk.NO_GET_SERVICES,
                Quirk.TIMEOUT_REFUSED,
                Quirk.DURATION_MISREAD,
                Quirk.SUBSCRIPTION_ID_AS_PARAMETER));
        lookBack(dome);
        probe();

        Set<String> kinds = new TreeSet<>();
        for (String message : sent) {
            kinds.addAll(schemas.validate(message));
        }
        assertThat(kinds).contains("""
                tds:GetSystemDateAndTime tds:GetServices tds:GetCapabilities tds:GetDeviceInformation tds:GetScopes
                trt:GetProfiles trt:GetVideoSources trt:GetStreamUri tr2:GetProfiles tr2:GetStreamUri
                tptz:GetConfigurationOptions tptz:GetPresets tptz:ContinuousMove tptz:Stop tptz:GotoPreset
                tev:GetEventProperties tev:CreatePullPointSubscription tev:PullMessages wsnt:Renew wsnt:Unsubscribe
                tse:FindRecordings tse:GetRecordingSearchResults tse:FindEvents tse:GetEventSearchResults tse:EndSearch
                trp:GetReplayUri d:Probe wsse:UsernameToken wsa:Action a:Action""".split("\\s+"));
        String move = sent.stream()
                .filter(each -> each.contains("tptz:Timeout"))
                .findFirst()
                .orElseThrow();
        for (String broken : List.of(move.replace("PT2S", "2"), move.replace("tptz:ContinuousMove", "tptz:Move"))) {
            assertThatThrownBy(() -> schemas.validate(broken)).isInstanceOf(SAXException.class);
        }
    }

    private void useAllOf(DeviceSpec spec) throws Exception {
        try (Meddler meddler = new Meddler(onvif.add(spec))) {
            List<String> heard = new CopyOnWriteArrayList<>();
            meddler.rule = request -> {
                heard.add(request.substring(request.indexOf("<?xml")));
                return Meddler.PASS;
            };
            CameraConfig camera = camera("url: '" + meddler.url() + "', " + LOGIN);
            Endpoint endpoint = new Endpoint(false, "127.0.0.1", camera.url().port(), Endpoint.USUAL_PATH);
            Inventory.of(new OnvifDevices(network).at(endpoint, new Credentials(USER, PASSWORD), Trust.DEFAULT));
            // The simulator refuses multicast, so nothing joins a group.
            assertThat(play(camera("url: '" + meddler.url() + "', transport: multicast, " + LOGIN)))
                    .isPresent();

            PanTiltZoom ptz = sources.steering(camera).orElseThrow();
            eventually(() -> assertThat(ptz.abilities().isSteerable()).isTrue());
            ptz.move(new Velocity(0.5, -0.5, 1), Duration.ofHours(1));
            awaitRequest(heard, "ContinuousMove");
            ptz.goTo(ptz.abilities().presets().get(0));
            awaitRequest(heard, "GotoPreset");
            ptz.close().join();

            var events = sources.events(camera, new CameraEventListener() {
                        @Override
                        public void onSubscribed() {}

                        @Override
                        public void onEvent(CameraEvent event) {}

                        @Override
                        public void onFault(StreamFault fault) {}
                    })
                    .orElseThrow();
            awaitRequest(heard, "PullMessages");
            skippedNanos.addAndGet(Duration.ofMinutes(10).toNanos());
            awaitRequest(heard, "wsnt:Renew");
            events.close().join();
            awaitRequest(heard, "wsnt:Unsubscribe");
            sent.addAll(heard);
        }
    }

    /** The second search fails, so that it has to be ended. */
    private void lookBack(DeviceSpec spec) throws Exception {
        try (Meddler meddler = new Meddler(onvif.add(spec))) {
            AtomicBoolean failing = new AtomicBoolean();
            meddler.rule = request -> {
                sent.add(request.substring(request.indexOf("<?xml")));
                return failing.get() && request.contains("GetEventSearchResults") ? 500 : Meddler.PASS;
            };
            Archive archive = sources.archive(
                            camera("url: '" + meddler.url() + "', archive: {kind: onvif, offset: 0s}, " + LOGIN))
                    .orElseThrow();
            Instant past = Instant.now().minusSeconds(600);
            Span window = new Span(past, past.plusSeconds(1));
            assertThat(archive.spans(window).get()).isNotEmpty();
            assertThat(WholeRead.of(archive, past, window.end()).pictures()).isNotEmpty();
            failing.set(true);
            var unused = archive.spans(window.shifted(Duration.ofMinutes(1)));
            awaitRequest(sent, "EndSearch");
        }
    }

    private static void awaitRequest(List<String> heard, String name) {
        eventually(() -> assertThat(heard).anyMatch(request -> request.contains(name)));
    }

    /** Both of its forms, to one socket on loopback. */
    private void probe() throws Exception {
        try (DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress());
                Prober prober = new Prober()) {
            prober.add((InetSocketAddress) socket.getLocalSocketAddress());
            prober.search(Duration.ZERO, match -> {}, trouble -> {});
            socket.setSoTimeout(60_000);
            for (int form = 0; form < 2; form++) {
                DatagramPacket packet = new DatagramPacket(new byte[4096], 4096);
                socket.receive(packet);
                sent.add(new String(packet.getData(), 0, packet.getLength(), UTF_8));
            }
        }
    }
}
