package dev.camwall.protocol.http.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HttpUrlTest {
    @ParameterizedTest
    @CsvSource({
        "g, http://a/b/c/g",
        "g?y/../x#s, http://a/b/c/g?y/../x",
        "?y, http://a/b/c/d;p?y",
        "'', http://a/b/c/d;p?q/r",
        ".., http://a/b/",
        "../../../g, http://a/g",
        "./g/., http://a/b/c/g/",
        "/g//h, http://a/g//h",
        "//g:81, http://g:81",
        "HTTPS://u:p@[::1]/x, https://[::1]/x",
        "/\303\244, http://a/%C3%A4"
    })
    void resolve_reference_followsRfc3986(String location, String expected) {
        assertThat(HttpUrl.parse("http://a/b/c/d;p?q/r")
                        .orElseThrow()
                        .resolve(location)
                        .map(HttpUrl::reveal))
                .hasValue(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"ftp://a/", "http:/a", "http://", "http://a:0/", "http://a:65536/", "http://a b/", "http://[a/"})
    void parse_noHttpUrl_isEmpty(String url) {
        assertThat(HttpUrl.parse(url)).isEmpty();
    }

    @Test
    void parse_zoneAndSecrets_keepsEachWhereItBelongs() {
        HttpUrl url =
                HttpUrl.parse("https://[FE80::1%25eth0]/a\r\nb?pwd=hunter2").orElseThrow();
        assertThat(List.of(url.host(), url.port(), url.hostHeader(), url.target()))
                .isEqualTo(List.of("fe80::1%eth0", 443, "[FE80::1]", "/a%0D%0Ab?pwd=hunter2"));
        assertThat(url.toString()).doesNotContain("hunter2");
    }
}
