package dev.camwall.protocol.auth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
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
                "Digest realm=r, nonce=new, algorithm=SHA-512-256"));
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
