package dev.camwall.simulator.onvif;

import static dev.camwall.simulator.onvif.Soap.TYPE;
import static dev.camwall.simulator.onvif.Soap.call;
import static dev.camwall.simulator.onvif.Soap.envelope;
import static dev.camwall.simulator.onvif.Soap.post;
import static dev.camwall.simulator.onvif.Soap.token;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.simulator.device.Quirk;
import dev.camwall.simulator.login.Login;
import dev.camwall.simulator.onvif.Soap.Reply;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;

class LoginTest extends OnvifFixture {
    private static final String INFORMATION = "<dev:GetDeviceInformation/>";
    private static final String CLOCK = "<dev:GetSystemDateAndTime/>";
    private static final String REFUSED = "400 ter:NotAuthorized";

    @Test
    void token_missingWrongOrReplayed_isRefusedAndTheOfferedOnesCounted() throws IOException {
        SimulatedDevice device = onvif.add(camera().withLogin(Login.TOKEN, "admin", "pä$$"));
        String right = token("admin", "pä$$");

        assertThat(information(device, "")).isEqualTo(REFUSED);
        assertThat(information(device, right)).isEqualTo("200");
        assertThat(device.refusedLogins()).isZero();
        assertThat(information(device, right)).isEqualTo(REFUSED);
        assertThat(information(device, token("admin", "other"))).isEqualTo(REFUSED);
        assertThat(information(device, token("admin", "pä$$").replace("#PasswordDigest", "#PasswordText")))
                .isEqualTo(REFUSED);
        device.setPassword("admin", "new");
        assertThat(information(device, token("admin", "pä$$"))).isEqualTo(REFUSED);

        assertThat(device.refusedLogins()).isEqualTo(4);
        assertThat(device.exchanges().get(2))
                .isEqualTo(new Exchange("tds:GetDeviceInformation", 400, "the nonce was used before"));
    }

    /** The worked example of the ONVIF Application Programmer's Guide. */
    @Test
    void token_publishedExample_isTakenAtItsOwnTime() throws IOException {
        String created = "2010-09-16T07:50:45Z";
        String example = token("user", "tuOSpGlFlIXsozq4HFNeeGeFLEI=", "LKqI6G/AikKCQrN0zqZFlg==", created);
        SimulatedDevice device = onvif.add(camera().withLogin(Login.TOKEN, "user", "userpassword"));

        assertThat(information(device, example)).isEqualTo(REFUSED);
        device.setClockOffset(Duration.between(Instant.now(), Instant.parse(created)));
        assertThat(call(device.serviceUrl(), CLOCK).texts("Hour")).containsExactly("7", "9");
        assertThat(information(device, example)).isEqualTo("200");
        device.rebootLosingClock();
        assertThat(call(device.serviceUrl(), CLOCK).text("Year")).isEqualTo("2000");
    }

    @Test
    void token_longNonceOrTimestamp_isRefusedOnlyByItsQuirk() throws IOException {
        SimulatedDevice device = onvif.add(camera().withLogin(Login.TOKEN, "admin", "pw")
                .withClockWindow(Duration.ofMinutes(5))
                .with(Quirk.LONG_NONCE_REFUSED));
        String millis = Instant.now().toString().substring(0, 19) + ".123Z";
        String micros = millis.replace("Z", "456Z");

        assertThat(information(device, token("admin", "pw", 17, millis))).isEqualTo(REFUSED);
        assertThat(information(device, token("admin", "pw", 16, micros))).isEqualTo("200");
        device.setQuirk(Quirk.LONG_NONCE_REFUSED, false);
        device.setQuirk(Quirk.LONG_TIMESTAMP_REFUSED, true);
        assertThat(information(device, token("admin", "pw", 17, millis))).isEqualTo("200");
        assertThat(information(device, token("admin", "pw", 16, micros))).isEqualTo(REFUSED);
    }

    @Test
    void clock_loginNeeded_takesATokenOfAnyTime() throws IOException {
        SimulatedDevice device = onvif.add(camera().withLogin(Login.TOKEN, "admin", "pw")
                .withClockOffset(Duration.ofHours(-3))
                .with(Quirk.LOGIN_FOR_CLOCK));

        assertThat(call(device.serviceUrl(), CLOCK).outcome()).isEqualTo(REFUSED);
        assertThat(call(device.serviceUrl(), token("admin", "pw"), CLOCK).outcome())
                .isEqualTo("200");
        assertThat(call(device.serviceUrl(), "<dev:GetCapabilities/>").outcome())
                .isEqualTo("200");
        device.setQuirk(Quirk.LOGIN_FOR_SERVICES, true);
        assertThat(call(device.serviceUrl(), "<dev:GetCapabilities/>").outcome())
                .isEqualTo(REFUSED);
    }

    @Test
    void digest_repeatedCountOrOldNonce_isStaleAndOnlyAWrongPasswordIsCounted() throws IOException {
        SimulatedDevice device = onvif.add(camera().withLogin(Login.DIGEST, "admin", "pw"));
        Reply challenge = call(device.serviceUrl(), token("admin", "pw"), INFORMATION);

        assertThat(challenge.outcome()).isEqualTo("401");
        assertThat(digest(device, challenge, "pw", 1, "").outcome()).isEqualTo("200");
        assertThat(digest(device, challenge, "pw", 2, "").outcome()).isEqualTo("200");
        assertThat(digest(device, challenge, "pw", 2, "").head()).contains("401", "stale=true");
        device.reboot();
        assertThat(digest(device, challenge, "pw", 3, "").head()).contains("401", "stale=true");
        assertThat(device.refusedLogins()).isZero();
        assertThat(digest(device, challenge, "other", 4, "").head())
                .contains("401")
                .doesNotContain("stale");
        assertThat(device.refusedLogins()).isEqualTo(1);
    }

    @Test
    void both_eitherAlone_isEnoughAndTogetherBothMustBeRight() throws IOException {
        SimulatedDevice device = onvif.add(camera().withLogin(Login.BOTH, "admin", "pw"));
        Reply challenge = call(device.serviceUrl(), INFORMATION);

        assertThat(information(device, token("admin", "pw"))).isEqualTo("200");
        assertThat(digest(device, challenge, "pw", 1, "").outcome()).isEqualTo("200");
        assertThat(digest(device, challenge, "pw", 2, token("admin", "other")).outcome())
                .isEqualTo(REFUSED);
        assertThat(digest(device, challenge, "other", 3, token("admin", "pw")).outcome())
                .isEqualTo("401");
    }

    @Test
    void viewer_steering_isRefusedWithoutBeingCounted() throws IOException {
        SimulatedDevice device =
                onvif.add(recorder().withLogin(Login.TOKEN, "admin", "pw").withViewer("guard", "look"));
        String stop = "<p:Stop><p:ProfileToken>profile_2_main</p:ProfileToken></p:Stop>";

        assertThat(call(at(device, "ptz"), token("guard", "look"), stop.replace("Stop", "GetPresets"))
                        .outcome())
                .isEqualTo("200");
        assertThat(call(at(device, "ptz"), token("guard", "look"), stop).outcome())
                .isEqualTo(REFUSED);
        assertThat(call(at(device, "ptz"), token("admin", "pw"), stop).outcome())
                .isEqualTo("200");
        assertThat(dome.head().orders()).hasSize(1);
        assertThat(device.refusedLogins()).isZero();
    }

    private static String information(SimulatedDevice device, String token) {
        return call(device.serviceUrl(), token, INFORMATION).outcome();
    }

    private static Reply digest(SimulatedDevice device, Reply challenge, String password, int count, String token) {
        String realm = challenge.find("realm=\"(.*?)\"");
        String nonce = challenge.find("nonce=\"(.*?)\"");
        String nc = HexFormat.of().toHexDigits(count);
        String response = md5(md5("admin:" + realm + ":" + password) + ":" + nonce + ":" + nc + ":mine:auth:"
                + md5("POST:/onvif/device_service"));
        String header = "Authorization: Digest username=\"admin\", realm=\"" + realm + "\", nonce=\"" + nonce
                + "\", uri=\"/onvif/device_service\", qop=auth, cnonce=\"mine\", nc=" + nc + ", response=\"" + response
                + "\", " + challenge.find("(opaque=\".*?\")") + "\r\n";
        return post(device.serviceUrl(), TYPE + header, envelope(token, INFORMATION));
    }

    private static String md5(String text) {
        return HexFormat.of().formatHex(Soap.hasher("MD5").digest(text.getBytes(UTF_8)));
    }
}
