package dev.camwall.protocol.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProbeMatchTest {
    private static List<ProbeMatch> read(String types, String addresses) {
        String xml =
                "<Envelope><Body><ProbeMatches><ProbeMatch><Types>%s</Types><XAddrs>%s</XAddrs></ProbeMatch></ProbeMatches></Body></Envelope>"
                        .formatted(types, addresses);
        return ProbeMatch.read(ByteBuffer.wrap(xml.getBytes(UTF_8)), InetAddress.getLoopbackAddress());
    }

    @ParameterizedTest
    @CsvSource({
        "http://0.0.0.0:8000/onvif/device, http://127.0.0.1:8000/onvif/device",
        "http://192.0.2.9:8106:8106/d, http://127.0.0.1:8106/d",
        "https://127.0.0.1/s http://[fe80::1]:81/six http://127.0.0.1:2020/four, http://127.0.0.1:2020/four",
        "https://192.0.2.9/s, https://127.0.0.1:443/s",
        "http://127.0.0.1:81/x@other.example/, http://127.0.0.1:80/onvif/device_service"
    })
    void read_ofAnyAddresses_dialsTheSender(String addresses, String url) {
        assertThat(read("dn:NetworkVideoTransmitter", addresses))
                .extracting(match -> match.endpoint().url())
                .containsExactly(url);
    }

    @Test
    void read_ofAPrinter_givesNothing() {
        assertThat(read("wsdp:Device wprt:PrintDeviceType", "http://127.0.0.1:3911/"))
                .isEmpty();
    }
}
