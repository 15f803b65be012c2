package dev.camwall.protocol.soap;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class XmlTest {
    private static Optional<Xml> parse(String text) {
        return Xml.parse(ByteBuffer.wrap(text.getBytes(UTF_8)));
    }

    @Test
    void parse_withADtd_isRefusedWhateverItHolds(@TempDir Path folder) throws IOException {
        Path secret = Files.writeString(folder.resolve("secret"), "hunter2");

        assertThat(parse("<!DOCTYPE a [<!ENTITY e SYSTEM '" + secret.toUri() + "'>]><a>&e;</a>"))
                .isEmpty();
        assertThat(parse("<!DOCTYPE a [<!ENTITY e 'x'>]><a>&e;</a>")).isEmpty();
    }

    @Test
    void parse_ofWhatCamerasGetWrong_keepsTheText() {
        byte[] bytes = "\n<?xml version='1.0'?><a><n>\326\367</n><u>?a=1&b=2&amp;c=<![CDATA[$1&]]></u></a>\0"
                .getBytes(ISO_8859_1);

        assertThat(Xml.parse(ByteBuffer.wrap(bytes)).orElseThrow().text("u")).isEqualTo("?a=1&b=2&c=$1&");
    }

    @Test
    void parse_pastTheDepthLimit_isRefused() {
        assertThat(parse("<a>".repeat(64) + "</a>".repeat(64))).isPresent();
        assertThat(parse("<a>".repeat(65) + "</a>".repeat(65))).isEmpty();
    }

    @Test
    void text_underPrefixesThatWereNeverDeclared_isFound() {
        assertThat(parse("<s:a><tt:b><c> x &amp; y </c></tt:b></s:a>")
                        .orElseThrow()
                        .text("b", "c"))
                .isEqualTo("x & y");
    }

    @Test
    void copy_ofAnInnerElement_declaresThePrefixesThatWereInScope() {
        Xml inner = parse(
                        "<a xmlns:d='urn:outer' xmlns:e='urn:e'><b xmlns:d='urn:d'><d:id e:k='&quot;'>7&lt;</d:id></b></a>")
                .orElseThrow()
                .first("b", "id")
                .orElseThrow();

        assertThat(new String(inner.copy().toDocument(), UTF_8))
                .endsWith("<d:id e:k=\"&quot;\" xmlns:d=\"urn:d\" xmlns:e=\"urn:e\">7&lt;</d:id>");
    }
}
