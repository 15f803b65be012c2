package dev.camwall.protocol.net;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.camwall.media.base.NanoClock;
import dev.camwall.protocol.testing.Certificates;
import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.Future;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLServerSocket;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TlsTest {
    private static final String HOST = "127.0.0.1";
    private static final String LEGACY_SUITE = "TLS_RSA_WITH_AES_128_GCM_SHA256";

    private final Network network = new Network(1, NanoClock.SYSTEM);
    private final ExecutorService camera = Executors.newSingleThreadExecutor();
    private ServerSocket server;

    @AfterEach
    void close() throws IOException {
        network.close();
        server.close();
        camera.shutdownNow();
    }

    @Test
    void secure_selfSigned_isRefusedWithTheFingerprintToPaste() throws Exception {
        serve(Certificates.SELF_SIGNED);
        assertThat(outcome(channel -> Tls.secure(channel, HOST, 443, Trust.DEFAULT)))
                .startsWith("TLS error: the certificate is not signed by a trusted authority")
                .endsWith("fingerprint: \"" + Certificates.SELF_SIGNED.fingerprint() + "\"");
    }

    @Test
    void secure_pinnedInEitherCase_isAcceptedWhateverItsName() throws Exception {
        serve(Certificates.SELF_SIGNED);
        Trust pinned = new Trust(Certificates.SELF_SIGNED.fingerprint().toLowerCase(Locale.ROOT), false);
        assertThat(outcome(channel -> Tls.secure(channel, HOST, 443, pinned))).isEqualTo("secure");
    }

    @Test
    void secure_pinOfAnotherCertificateInTheChain_isRefusedThoughTrusted() throws Exception {
        serve(Certificates.SIGNED);
        CertificateCheck check = new CertificateCheck(Certificates.SELF_SIGNED.fingerprint(), Certificates.authority());
        assertThat(outcome(channel -> Tls.secure(channel, HOST, 443, false, check)))
                .contains("is not the pinned one", Certificates.SIGNED.fingerprint());
    }

    @ParameterizedTest
    @CsvSource({"127.0.0.1, secure", "other.invalid, is for another host name"})
    void secure_signedByATrustedAuthority_dependsOnTheHostName(String name, String expected) throws Exception {
        serve(Certificates.SIGNED);
        CertificateCheck check = new CertificateCheck(null, Certificates.authority());
        assertThat(outcome(channel -> Tls.secure(channel, name, 443, false, check)))
                .contains(expected);
    }

    @ParameterizedTest
    @CsvSource({"false, set legacy_tls: true", "true, secure"})
    void secure_onlyRsaSuites_needsTheOptIn(boolean legacy, String expected) throws Exception {
        serve(Certificates.SELF_SIGNED, LEGACY_SUITE);
        assumeTrue(
                List.of(SSLContext.getDefault().getDefaultSSLParameters().getCipherSuites())
                        .contains(LEGACY_SUITE),
                "this Java runtime forbids TLS_RSA suites");
        Trust trust = new Trust(Certificates.SELF_SIGNED.fingerprint(), legacy);
        assertThat(outcome(channel -> Tls.secure(channel, HOST, 443, trust))).endsWith(expected);
    }

    @Test
    void secure_plainServer_saysThatItSpeaksNoTls() throws Exception {
        server = new ServerSocket(0, 1, NetUtil.LOCALHOST4);
        answerOnce();
        assertThat(outcome(channel -> Tls.secure(channel, HOST, 443, Trust.DEFAULT)))
                .endsWith("does not speak TLS");
    }

    private void serve(Certificates certificate, String... onlySuites) throws Exception {
        var secure = (SSLServerSocket)
                certificate.serverContext().getServerSocketFactory().createServerSocket(0, 1, NetUtil.LOCALHOST4);
        if (onlySuites.length > 0) {
            secure.setEnabledProtocols(new String[] {"TLSv1.2"});
            secure.setEnabledCipherSuites(onlySuites);
        }
        server = secure;
        answerOnce();
    }

    private void answerOnce() {
        var unused = camera.submit(() -> {
            try (Socket client = server.accept()) {
                int first = client.getInputStream().read();
                client.getOutputStream().write("HTTP/1.1 400 Bad Request\r\n\r\n".getBytes(ISO_8859_1));
                return first + client.getInputStream().readAllBytes().length;
            }
        });
    }

    /** The fault's message, or "secure". A failure must have closed the channel. */
    @SuppressWarnings("FutureReturnValueIgnored") // Both futures are awaited.
    private String outcome(Function<Channel, Future<Channel>> secure) throws Exception {
        EventLoop loop = network.loops().next();
        Channel channel = loop.submit(() -> network.connect(loop, HOST, server.getLocalPort(), step -> {}))
                .get()
                .get();
        Future<Channel> result = loop.submit(() -> secure.apply(channel)).get().await();
        if (result.isSuccess()) {
            return "secure";
        }
        await().until(() -> !channel.isOpen());
        return result.cause().getMessage();
    }
}
