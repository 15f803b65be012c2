package dev.camwall.client.api.access;

import dev.camwall.client.journal.PrivateFiles;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/**
 * The certificate of {@code http.self_signed}. It is made once and kept, since browsers and programs remember it.
 *
 * @param fingerprint SHA-256, as browsers show it
 */
public record SelfSignedCertificate(SslContext context, String fingerprint, String pem) {
    private static final String ALIAS = "wall";
    /** The format wants one. It is the file's mode that protects the key. */
    private static final String PASSWORD = "camwall";

    private static final int PATIENCE_SECONDS = 20;

    /** It blocks, for a second if the file has to be made. The exception's message is for the user. */
    public static SelfSignedCertificate in(Path file) throws IOException {
        try {
            if (!Files.exists(file)) {
                make(file);
            }
            return read(file);
        } catch (IOException | GeneralSecurityException failure) {
            throw new IOException(
                    "http.self_signed: the certificate in " + file + " cannot be made or read: " + failure, failure);
        }
    }

    /** This computer's, for others on the network. */
    public static List<String> networkAddresses() throws SocketException {
        return NetworkInterface.networkInterfaces()
                .flatMap(NetworkInterface::inetAddresses)
                .filter(address -> address instanceof Inet4Address && !address.isLoopbackAddress())
                .map(InetAddress::getHostAddress)
                .distinct()
                .toList();
    }

    private static SelfSignedCertificate read(Path file) throws IOException, GeneralSecurityException {
        KeyStore store = KeyStore.getInstance("PKCS12");
        try (InputStream in = Files.newInputStream(file)) {
            store.load(in, PASSWORD.toCharArray());
        }
        if (!(store.getCertificate(ALIAS) instanceof X509Certificate certificate
                && store.getKey(ALIAS, PASSWORD.toCharArray()) instanceof PrivateKey key)) {
            throw new IOException("it holds no key");
        }
        byte[] der = certificate.getEncoded();
        return new SelfSignedCertificate(
                SslContextBuilder.forServer(key, certificate).build(),
                HexFormat.ofDelimiter(":").withUpperCase().formatHex(Secrets.sha256(der)),
                "-----BEGIN CERTIFICATE-----\n"
                        + Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(der)
                        + "\n-----END CERTIFICATE-----\n");
    }

    /** Java has no API that signs a certificate, but every runtime has keytool. */
    private static void make(Path file) throws IOException {
        PrivateFiles.createFolder(PrivateFiles.folderOf(file));
        // Only its owner can enter a temporary folder, so the key is private from the start.
        Path folder = Files.createTempDirectory(PrivateFiles.folderOf(file), "certificate");
        Path draft = folder.resolve("draft");
        String names = networkAddresses().stream().map(ip -> ",ip:" + ip).collect(Collectors.joining());
        try {
            run(new ProcessBuilder(
                    Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                    "-J-XX:TieredStopAtLevel=1",
                    "-genkeypair",
                    "-keystore",
                    draft.toString(),
                    "-storetype",
                    "PKCS12",
                    "-storepass",
                    PASSWORD,
                    "-alias",
                    ALIAS,
                    "-keyalg",
                    "EC",
                    "-groupname",
                    "secp256r1",
                    "-dname",
                    "CN=camwall",
                    "-startdate",
                    "-2d",
                    "-validity",
                    "7300",
                    "-ext",
                    "eku=serverAuth",
                    "-ext",
                    "san=dns:localhost,ip:127.0.0.1,ip:::1" + names));
            Files.move(PrivateFiles.restrict(draft), file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
            Files.delete(folder);
        }
    }

    private static void run(ProcessBuilder command) throws IOException {
        Process keytool = command.redirectErrorStream(true).start();
        try {
            if (!keytool.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                throw new IOException("keytool did not finish");
            }
            if (keytool.exitValue() != 0) {
                throw new IOException(
                        new String(keytool.getInputStream().readAllBytes(), Charset.defaultCharset()).strip());
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
            throw new IOException("the wall is closing", closing);
        } finally {
            keytool.destroyForcibly();
        }
    }
}
