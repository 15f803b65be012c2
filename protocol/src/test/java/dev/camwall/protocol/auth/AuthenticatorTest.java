package dev.camwall.protocol.auth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuthenticatorTest {
    private final Authenticator authenticator = new Authenticator(new Credentials("Aladdin", "open sesame"));

    @Test
    void digest_exampleOfRfc2617_matches() {
        Challenge challenge = Challenge.parse("Digest realm=\"testrealm@host.com\", qop=\"auth,auth-int\","
                        + " nonce=\"dcd98b7102dd2f0e8b11d0f600bfb0c093\", opaque=\"5ccc069c403ebaf9f0171e9517f40e41\"")
                .get(0);
        Credentials login = new Credentials("Mufasa", "Circle Of Life");
        assertThat(Authorization.digest(login, challenge, "GET", "/dir/index.html", 1, "0a4f113b"))
                .contains("response=\"6629fae49393a05397450978507c4ef1\"")
                .contains("opaque=\"5ccc069c403ebaf9f0171e9517f40e41\"", "qop=auth, nc=00000001, cnonce=\"0a4f113b\"");
    }

    @ParameterizedTest
    @CsvSource({
        "MD5, 8ca523f5e9506fed4657c9700eebdbec",
        "SHA-256, 753927fa0e85d155564e2e272a28d1802ca10daf4496794697cf8db5856cb6c1"
    })
    void digest_examplesOfRfc7616_match(String algorithm, String response) {
        Challenge challenge = Challenge.parse("Digest realm=\"http-auth@example.org\", qop=\"auth, auth-int\","
                        + " algorithm=" + algorithm + ", nonce=\"7ypf/xlj9XXwfDPEoM4URrv/xwf94BcCAzFZH4GiTo0v\"")
                .get(0);
        Credentials login = new Credentials("Mufasa", "Circle of Life");
        String clientNonce = "f2/wE4q74E6zIJEtWaHKaf5wv/H5QzzpXusqGemxURZJ";
        assertThat(Authorization.digest(login, challenge, "GET", "/dir/index.html", 1, clientNonce))
                .contains("response=\"" + response + "\"", "algorithm=" + algorithm);
    }

    /** The responses were worked out apart from this code, by the formulas of RFC 7616 3.4. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "qop=auth, algorithm=MD5-sess|PLAY|b14003a41b34b1a5a037c2d2ce5e7116|qop=auth, nc=00000001, cnonce=\"c\"",
                "algorithm=md5-sess|PLAY|50f5c17243dc281f94e88010a86a4fe4|sess, cnonce=\"c\"",
                "qop=auth, algorithm=SHA-256-sess|GET|ea348c3992b38a8ab656b8bcd3589ab596820515773c2a4605013c6216e0f070|qop=auth, nc=00000001, cnonce=\"c\"",
                "qop=auth, algorithm=SHA-512-256|GET|519cb229dddd3519d9837260180352bc20d17680bb51c2ee862b66f4d1c4b50f|qop=auth, nc=00000001, cnonce=\"c\"",
                "qop=auth-int|PLAY|77559320639282de9d0e8692e69941f6|qop=auth-int, nc=00000001, cnonce=\"c\"",
                "qop=auth-int|POST|b42d384f116f87fa53bcb3234a866d2c|6d2c\""
            })
    void digest_rarerForms_match(String offer, String method, String response, String end) {
        Challenge challenge =
                Challenge.parse("Digest realm=r, nonce=n, " + offer).get(0);

        assertThat(challenge.strength()).isGreaterThan(1);
        assertThat(Authorization.digest(new Credentials("u", "p"), challenge, method, "/", 1, "c"))
                .contains("response=\"" + response + "\"")
                .endsWith(end);
    }

    @Test
    void onUnauthorized_strongerHashRefused_spendsTheSecondTryOnMd5AndTellsTheDevicesOtherConnections() {
        List<String> both =
                List.of("Digest realm=r, nonce=1, algorithm=SHA-256", "Digest realm=r, nonce=1, algorithm=MD5");
        AtomicBoolean ofDevice = new AtomicBoolean();
        Authenticator first = new Authenticator(new Credentials("u", "p"), ofDevice);
        Authenticator second = new Authenticator(new Credentials("u", "p"), ofDevice);

        first.onUnauthorized(both);
        assertThat(first.authorize("OPTIONS", "*")).endsWith("algorithm=SHA-256");
        first.onUnauthorized(both);
        second.onUnauthorized(both);

        assertThat(first.authorize("OPTIONS", "*")).endsWith("algorithm=MD5");
        assertThat(second.authorize("OPTIONS", "*")).endsWith("algorithm=MD5");
        assertThatThrownBy(() -> first.onUnauthorized(both)).hasMessageStartingWith("wrong password");
    }

    @Test
    void authorize_onlyRealmAndNonce_namesNoAlgorithmOrCount() {
        Authenticator mufasa = new Authenticator(new Credentials("Mufasa", "CircleOfLife"));
        mufasa.onUnauthorized(
                List.of("Digest realm=\"testrealm@host.com\",nonce=\"dcd98b7102dd2f0e8b11d0f600bfb0c093\""));
        assertThat(mufasa.authorize("GET", "/dir/index.html"))
                .endsWith("uri=\"/dir/index.html\", response=\"1949323746fe6a43ef61f9606e7febea\"");
    }

    @Test
    void authorize_basic_matchesRfc7617() {
        assertThat(authenticator.authorize("OPTIONS", "*")).isNull();
        authenticator.onUnauthorized(List.of("basic realm=x"));
        assertThat(authenticator.authorize("OPTIONS", "*")).isEqualTo("Basic QWxhZGRpbjpvcGVuIHNlc2FtZQ==");
    }

    @Test
    void authorize_severalChallenges_answersTheStrongestKnownOne() {
        authenticator.onUnauthorized(List.of(
                "Digest realm=r, nonce=md5",
                "Negotiate, Digest realm=\"a, \\\"b\\\"\", nonce=sha, algorithm=\"SHA-256\", Basic realm=r",
                "Digest realm=r, nonce=new, algorithm=SHA3-256"));
        assertThat(authenticator.authorize("OPTIONS", "*"))
                .contains("realm=\"a, \\\"b\\\"\"", "nonce=\"sha\"", "algorithm=SHA-256");
    }

    @Test
    void authorize_eachRequest_countsUpUntilTheNonceChanges() {
        authenticator.onUnauthorized(List.of("Digest realm=r, nonce=1, qop=auth"));
        assertThat(authenticator.authorize("OPTIONS", "*")).contains("nc=00000001");
        assertThat(authenticator.authorize("OPTIONS", "*")).contains("nc=00000002");
        authenticator.onUnauthorized(List.of("Digest realm=r, nonce=2, qop=auth"));
        assertThat(authenticator.authorize("OPTIONS", "*")).contains("nonce=\"2\"", "nc=00000001");
    }

    @Test
    void onUnauthorized_sameNonceAgain_givesUpAndSendsNoMore() {
        authenticator.onUnauthorized(List.of("Digest realm=r, nonce=1"));
        assertThatThrownBy(() -> authenticator.onUnauthorized(List.of("Digest realm=r, nonce=1", "Basic")))
                .hasMessageStartingWith("wrong password");
        assertThat(authenticator.authorize("TEARDOWN", "*")).isNull();
    }

    @Test
    void onUnauthorized_onlyUnknownSchemes_saysSo() {
        assertThatThrownBy(() -> authenticator.onUnauthorized(List.of("Bearer x=\"" + "\\a".repeat(30_000))))
                .hasMessageContaining("a login other than Basic");
    }

    @Test
    void toString_ofCredentials_hidesThePassword() {
        assertThat(new Credentials("viewer", "hunter2").toString())
                .contains("viewer")
                .doesNotContain("hunter2");
    }
}
