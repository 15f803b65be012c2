package dev.camwall.protocol.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/** An authority, and a camera's certificate for 127.0.0.1 that it has signed. Both are made once, with keytool. */
public enum Certificates {
    SELF_SIGNED,
    SIGNED;

    private static final String PASSWORD = "test-only";
    private static KeyStore all;

    public SSLContext serverContext() throws IOException, GeneralSecurityException {
        char[] password = PASSWORD.toCharArray();
        KeyStore own = emptyStore();
        own.setKeyEntry("own", all().getKey(name(), password), password, all().getCertificateChain(name()));
        KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(own, password);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(keys.getKeyManagers(), null, null);
        return context;
    }

    public String fingerprint() throws IOException, GeneralSecurityException {
        byte[] digest = MessageDigest.getInstance("SHA-256")
                .digest(all().getCertificate(name()).getEncoded());
        return HexFormat.ofDelimiter(":").withUpperCase().formatHex(digest);
    }

    public static KeyStore authority() throws IOException, GeneralSecurityException {
        KeyStore trusted = emptyStore();
        trusted.setCertificateEntry("authority", all().getCertificate(SELF_SIGNED.name()));
        return trusted;
    }

    private static KeyStore emptyStore() throws IOException, GeneralSecurityException {
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(null, null);
        return store;
    }

    private static synchronized KeyStore all() throws IOException, GeneralSecurityException {
        if (all == null) {
            Path file =
                    Files.createTempDirectory(Path.of("target"), "certificates").resolve("keys.p12");
            generate(file, "-alias", SELF_SIGNED.name(), "-dname", "CN=authority", "-ext", "bc:c");
            generate(
                    file,
                    "-alias",
                    SIGNED.name(),
                    "-dname",
                    "CN=camera",
                    "-ext",
                    "san=ip:127.0.0.1",
                    "-signer",
                    SELF_SIGNED.name());
            all = KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
        }
        return all;
    }

    private static void generate(Path file, String... options) throws IOException {
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        List<String> command = new ArrayList<>(List.of(keytool, "-genkeypair", "-keyalg", "RSA", "-keysize", "2048"));
        command.addAll(List.of("-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"));
        command.addAll(List.of("-keystore", file.toString(), "-storepass", PASSWORD));
        command.addAll(List.of(options));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
    }
}
