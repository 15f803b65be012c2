package dev.camwall.client.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.client.api.http.HttpServer;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.config.model.HttpConfig;
import java.util.Map;
import javax.net.ssl.X509KeyManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TlsFilesTest {
    private static final String EC = "openssl ecparam -genkey -name prime256v1 -out key";

    @RegisterExtension
    final Rig rig = new Rig();

    /** The first command makes the key, and the second changes the files afterwards. */
    private X509KeyManager read(String make, String change) throws Exception {
        rig.run(Map.of(), "bash", "-ec", make + "; openssl req -x509 -key key -subj /CN=wall -out cert; " + change);
        TlsFiles.requireCurrent(rig.file("cert"));
        return (X509KeyManager) TlsFiles.keys(rig.file("cert"), rig.file("key")).getKeyManagers()[0];
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "RSA | openssl genrsa -out key | true",
                "RSA | openssl genrsa -traditional -out key | true",
                "EC | openssl ecparam -genkey -name secp521r1 -noout -out key | true",
                "EC | openssl genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-384 -out key | true",
                "EdDSA | openssl genpkey -algorithm ed25519 -out key | true",
                "EC | " + EC + " | openssl x509 -text -in cert >>key; cp key cert",
                "EC | " + EC + " | sed -i 's/$/\\r/; 1s/^/\\xef\\xbb\\xbf/' key cert",
                "EC | " + EC + " | openssl x509 -in cert -outform DER -out der; mv der cert"
            })
    void keys_asOpensslWritesThem_areRead(String algorithm, String make, String change) throws Exception {
        assertThat(read(make, change).getPrivateKey("wall").getAlgorithm()).isEqualTo(algorithm);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "openssl pkey -in key -aes128 -passout pass:abcd -out new; mv new key | key is encrypted",
                "openssl ec -in key -aes128 -passout pass:abcd -out new; mv new key | key is encrypted",
                EC + " | is not the key of the first certificate",
                "openssl genpkey -algorithm ed25519 -out key | is not the key of the first certificate",
                "sed -i 6d key | key is damaged",
                "cp cert key | key holds no private key",
                "cp key cert | cert holds no certificate",
                "openssl x509 -in cert -signkey key -days -1 -out new; mv new cert | cert is valid only from",
                "rm key | key cannot be read"
            })
    void keys_thatCannotBeUsed_haveTheirCauseNamed(String change, String cause) {
        assertThatThrownBy(() -> read(EC, change)).hasMessageContaining(cause).hasNoCause();
    }

    @Test
    void http_withATraditionalKeyAndAnExpiredCertificate_stillServes() throws Exception {
        rig.run(
                Map.of(),
                "bash",
                "-ec",
                EC + "; openssl req -x509 -key key -subj /CN=wall | openssl x509 -signkey key -days -1 -out cert");

        assertThat(HttpServer.readTls(new HttpConfig.Tls(rig.file("cert"), rig.file("key")))
                        .isServer())
                .isTrue();
    }
}
