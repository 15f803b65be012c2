package dev.camwall.simulator.onvif;

import static dev.camwall.simulator.onvif.Soap.TYPE;
import static dev.camwall.simulator.onvif.Soap.call;
import static dev.camwall.simulator.onvif.Soap.envelope;
import static dev.camwall.simulator.onvif.Soap.post;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.simulator.device.Quirk;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class StrictnessTest extends OnvifFixture {
    private static final String HOSTNAME = "<dev:GetHostname/>";

    @Test
    void call_againstItsSchema_getsTheFaultForThat() throws IOException {
        SimulatedDevice device = onvif.add(recorder());
        String profile = "<p:ProfileToken>profile_2_main</p:ProfileToken>";
        String move = "<p:ContinuousMove>" + profile + "<p:Velocity><t:PanTilt x='0' y='0'/></p:Velocity>"
                + "<p:Timeout>PT1S</p:Timeout></p:ContinuousMove>";
        String[][] cases = {
            {"200", move},
            {"400 ter:TagMismatch", move.replace(profile, "").replace("<p:Timeout>", profile + "<p:Timeout>")},
            {"400 ter:TagMismatch", move.replace(profile, profile + profile)},
            {"400 ter:TagMismatch", move.replace("t:PanTilt", "p:PanTilt")},
            {"400 ter:TagMismatch", move.replace("p:Timeout", "Timeout")},
            {"400 ter:InvalidArgs", "<p:ContinuousMove>" + profile + "</p:ContinuousMove>"},
            {"400 ter:InvalidArgs", move.replace("x='0'", "x='0,5'")},
            {"400 ter:InvalidArgs", move.replace("PT1S", "1")},
            {"400 ter:InvalidArgs", move.replace("PT1S", "PT")},
            {"400 ter:MissingAttr", move.replace(" y='0'", "")},
            {"400 ter:InvalidVelocity", move.replace("x='0'", "x='1.01'")},
            {"400 ter:SpaceNotSupported", move.replace("x='0'", "x='0' space='urn:other'")},
            {"400 ter:TimeoutNotSupported", move.replace("PT1S", "PT0.5S")},
            {"400 ter:NoPTZProfile", move.replace("_2_", "_1_")},
            {"400 ter:UnknownAction", HOSTNAME},
            {"500 ter:ActionNotSupported", "<p:GeoMove/>"},
            {"400 ter:Tag", move + move},
            {"400 ter:WellFormed", "<p:Stop>"}
        };
        for (String[] each : cases) {
            assertThat(call(at(device, "ptz"), each[1]).outcome()).as(each[1]).isEqualTo(each[0]);
        }
        assertThat(dome.head().orders()).hasSize(1);
    }

    @Test
    void post_notSoap12OrContradictory_isRefused() throws IOException {
        String url = onvif.add(camera()).serviceUrl();
        String good = envelope("", HOSTNAME);
        String old = good.replace("www.w3.org/2003/05/soap-envelope", "schemas.xmlsoap.org/soap/envelope/");
        String action = TYPE.strip() + "; action=\"http://www.onvif.org/ver10/device/wsdl/GetHostname\"\r\n";

        assertThat(post(url, action, good).text("Name")).isEqualTo("gate-yard");
        assertThat(post(url, action.replace("Hostname", "Scopes"), good).outcome())
                .isEqualTo("400 ter:UnknownAction");
        assertThat(call(url, "<a:Action>urn:other</a:Action>", HOSTNAME).outcome())
                .isEqualTo("400 ter:UnknownAction");
        String lenient = onvif.add(camera().with(Quirk.ACTION_IGNORED)).serviceUrl();
        assertThat(post(lenient, action.replace("Hostname", "Scopes"), good).outcome())
                .isEqualTo("200");
        assertThat(post(url, TYPE, old).outcome()).isEqualTo("500 env:VersionMismatch");
        assertThat(post(url, "Content-Type: text/xml\r\n", good).outcome()).isEqualTo("415");
        assertThat(call(url, "<t:Odd s:mustUnderstand='true'/>", HOSTNAME).outcome())
                .isEqualTo("500 env:MustUnderstand");
    }

    @Test
    void post_withADtdOrTooDeepOrTooLarge_isRefused() throws IOException {
        String url = onvif.add(camera()).serviceUrl();
        String entity = "<!DOCTYPE s:Envelope [<!ENTITY x 'y'>]>" + envelope("<t:Note>&x;</t:Note>", HOSTNAME);

        assertThat(post(url, TYPE, entity).outcome()).isEqualTo("400 ter:WellFormed");
        assertThat(call(url, "<t:A>".repeat(40) + "</t:A>".repeat(40), HOSTNAME).outcome())
                .isEqualTo("400 ter:WellFormed");
        assertThat(call(url, " ".repeat(60_000), HOSTNAME).outcome()).isEqualTo("200");
        assertThat(call(url, " ".repeat(66_000), HOSTNAME).outcome()).isEqualTo("413");
    }
}
