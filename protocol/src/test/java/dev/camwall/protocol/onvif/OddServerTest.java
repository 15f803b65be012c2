package dev.camwall.protocol.onvif;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.onvif.model.Endpoint;
import dev.camwall.protocol.soap.Xml;
import dev.camwall.protocol.testing.Certificates;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

/** Against the JDK's HTTP server, which answers as no camera should. */
class OddServerTest {
    private final Network network = new Network(1, NanoClock.SYSTEM);
    private final List<HttpServer> servers = new ArrayList<>();
    private final List<String> heard = new CopyOnWriteArrayList<>();

    private int serve(int status, String header, String value, byte[] body) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        HttpHandler handler = exchange -> {
            try (exchange) {
                heard.add(exchange.getRequestHeaders().entrySet()
                        + new String(exchange.getRequestBody().readAllBytes(), UTF_8));
                exchange.getResponseHeaders().add(header, value);
                exchange.sendResponseHeaders(status, 0);
                exchange.getResponseBody().write(body);
            }
        };
        server.createContext("/", handler);
        server.start();
        servers.add(server);
        return server.getAddress().getPort();
    }

    private StreamFault faultAt(int port) {
        return faultAt(new Endpoint(false, "127.0.0.1", port, Endpoint.USUAL_PATH), Trust.DEFAULT);
    }

    private StreamFault faultAt(Endpoint endpoint, Trust trust) {
        OnvifDevice device = new OnvifDevices(network).at(endpoint, new Credentials("admin", "hunter2"), trust);
        return Assertions.assertThrows(FaultException.class, () -> Inventory.of(device))
                .fault();
    }

    @AfterEach
    void stop() {
        network.close();
        servers.forEach(server -> server.stop(0));
    }

    @Test
    void call_thatIsRedirected_goesNowhereElse() throws IOException {
        int elsewhere = serve(200, "Server", "elsewhere", new byte[0]);

        StreamFault fault = faultAt(serve(307, "Location", "http://127.0.0.1:" + elsewhere + "/", new byte[0]));

        assertThat(fault.detail()).contains("status 307");
        assertThat(heard).isNotEmpty().noneMatch(request -> request.contains("127.0.0.1:" + elsewhere));
    }

    @Test
    void call_thatIsAskedForBasic_neverSendsThePasswordInTheClear() throws IOException {
        StreamFault fault = faultAt(serve(401, "WWW-Authenticate", "Basic realm=\"x\"", new byte[0]));

        assertThat(fault.cause()).isEqualTo(Cause.WRONG_PASSWORD);
        assertThat(String.join("", heard)).contains("PasswordDigest").doesNotContain("Authorization", "hunter2");
    }

    @Test
    void call_overTls_reachesOnlyThePinnedCertificate() throws Exception {
        HttpsServer server = HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setHttpsConfigurator(new HttpsConfigurator(Certificates.SELF_SIGNED.serverContext()));
        server.start();
        servers.add(server);
        Endpoint endpoint = new Endpoint(true, "127.0.0.1", server.getAddress().getPort(), Endpoint.USUAL_PATH);
        String pin = Certificates.SELF_SIGNED.fingerprint();

        assertThat(faultAt(endpoint, Trust.DEFAULT).detail()).contains(pin);
        assertThat(faultAt(endpoint, new Trust(pin, false)).detail()).contains("status 404");
    }

    @Test
    void reply_pastTheLimit_isRefused() throws IOException {
        assertThat(faultAt(serve(200, "Server", "large", new byte[Xml.MAX_BYTES + 1])))
                .isEqualTo(new StreamFault(Cause.OVER_LIMIT, "a reply larger than 4 MiB"));
    }

    @Test
    void fault_withFreeText_isToldByItsCodeAlone() throws IOException {
        String body = "<Envelope><Body><Fault><Code><Value>s:Sender</Value><Subcode><Value>ter:NoProfile</Value>"
                + "</Subcode></Code><Reason><Text>hunter2</Text></Reason></Fault></Body></Envelope>";

        assertThat(faultAt(serve(400, "Server", "faulty", body.getBytes(UTF_8))).detail())
                .isEqualTo("GetCapabilities got the fault NoProfile");
    }

    @Test
    void reply_thatIsAWebPage_suggestsThatOnvifIsOff() throws IOException {
        assertThat(faultAt(serve(200, "Content-Type", "text/html", "<html>Log in</html>".getBytes(UTF_8)))
                        .detail())
                .contains("is ONVIF switched on");
    }
}
