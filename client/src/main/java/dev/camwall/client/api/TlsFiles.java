package dev.camwall.client.api;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.TrustManagerFactory;

/** Reads the PEM files of {@code mqtts://} and {@code http.tls}. An IOException's message is for the user, and has nothing of a key. */
public final class TlsFiles {
    private static final Pattern BLOCK = Pattern.compile("(?s)-----BEGIN ([A-Z0-9 ]+)-----(.*?)-----END \\1-----");
    private static final char[] NO_PASSWORD = {};
    private static final int OCTET_STRING = 0x04;
    private static final int SEQUENCE = 0x30;
    private static final byte[] VERSION_0 = {0x02, 1, 0};

    private TlsFiles() {}

    public static TrustManagerFactory trust(Path file) throws IOException, GeneralSecurityException {
        KeyStore store = emptyStore();
        for (X509Certificate each : certificates(file)) {
            store.setCertificateEntry("ca" + store.size(), each);
        }
        TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        factory.init(store);
        return factory;
    }

    /** Throws if the first certificate is out of date. */
    public static void requireCurrent(Path file) throws IOException {
        X509Certificate own = certificates(file).get(0);
        try {
            own.checkValidity();
        } catch (CertificateException outOfDate) {
            throw new IOException(
                    file + " is valid only from " + own.getNotBefore().toInstant() + " to "
                            + own.getNotAfter().toInstant());
        }
    }

    public static KeyManagerFactory keys(Path certificate, Path key) throws IOException, GeneralSecurityException {
        List<X509Certificate> chain = certificates(certificate);
        KeyStore store = emptyStore();
        store.setKeyEntry(
                "wall",
                key(key, certificate, chain.get(0).getPublicKey()),
                NO_PASSWORD,
                chain.toArray(X509Certificate[]::new));
        KeyManagerFactory factory = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        factory.init(store, NO_PASSWORD);
        return factory;
    }

    /** Unlike the default type, it takes a chain with its authorities in any order. */
    private static KeyStore emptyStore() throws IOException, GeneralSecurityException {
        KeyStore store = KeyStore.getInstance("JKS");
        store.load(null, null);
        return store;
    }

    /** The file may hold a key too. One with no PEM in it is read as DER. */
    private static List<X509Certificate> certificates(Path file) throws IOException {
        String text = text(file);
        String blocks = BLOCK.matcher(text)
                .results()
                .filter(block -> block.group(1).equals("CERTIFICATE"))
                .map(MatchResult::group)
                .collect(Collectors.joining("\n"));
        try {
            List<X509Certificate> all = CertificateFactory.getInstance("X.509")
                    .generateCertificates(new ByteArrayInputStream(
                            (blocks.isEmpty() ? text : blocks).getBytes(StandardCharsets.ISO_8859_1)))
                    .stream()
                    .map(X509Certificate.class::cast)
                    .toList();
            if (all.isEmpty()) {
                throw new CertificateException();
            }
            return all;
        } catch (CertificateException unreadable) {
            throw new IOException(file + " holds no certificate that can be read; expected PEM with BEGIN CERTIFICATE");
        }
    }

    private static PrivateKey key(Path file, Path certificate, PublicKey certified) throws IOException {
        MatchResult block = BLOCK.matcher(text(file))
                .results()
                .filter(each -> each.group(1).matches("(RSA |EC |ENCRYPTED )?PRIVATE KEY"))
                .findFirst()
                .orElseThrow(() -> new IOException(file
                        + " holds no private key in PEM; 'openssl pkey' and 'openssl pkcs12' convert other forms"));
        if (block.group(1).startsWith("ENCRYPTED") || block.group(2).contains("4,ENCRYPTED")) {
            throw new IOException(file + " is encrypted; 'openssl pkey -in OLD -out NEW' removes the passphrase");
        }
        try {
            byte[] der = Base64.getMimeDecoder().decode(block.group(2));
            PrivateKey key = KeyFactory.getInstance(certified.getAlgorithm())
                    .generatePrivate(new PKCS8EncodedKeySpec(
                            block.group(1).equals("PRIVATE KEY") ? der : pkcs8(der, certified)));
            if (!arePair(key, certified)) {
                throw new GeneralSecurityException();
            }
            return key;
        } catch (GeneralSecurityException | IllegalArgumentException unusable) {
            throw new IOException(file + " is damaged, is not the key of the first certificate in " + certificate
                    + ", or is none of RSA, P-256, P-384, P-521, Ed25519 and Ed448");
        }
    }

    private static boolean arePair(PrivateKey key, PublicKey certified) throws GeneralSecurityException {
        Signature signature = Signature.getInstance(
                switch (key.getAlgorithm()) {
                    case "RSA", "RSASSA-PSS" -> "SHA256withRSA";
                    case "EC" -> "SHA256withECDSA";
                    default -> key.getAlgorithm();
                });
        signature.initSign(key);
        signature.update(VERSION_0);
        byte[] signed = signature.sign();
        signature.initVerify(certified);
        signature.update(VERSION_0);
        return signature.verify(signed);
    }

    /**
     * Java reads only PKCS #8, which is openssl's traditional form after a version and an algorithm. The algorithm is the
     * first element of the public key, and so short that its length takes one byte.
     */
    private static byte[] pkcs8(byte[] traditional, PublicKey certified) {
        byte[] info = certified.getEncoded();
        int start = 2 + (info[1] < 0 ? info[1] & 0x7f : 0);
        byte[] algorithm = Arrays.copyOfRange(info, start, start + 2 + info[start + 1]);
        return der(SEQUENCE, VERSION_0, algorithm, der(OCTET_STRING, traditional));
    }

    private static byte[] der(int tag, byte[]... parts) {
        int length = Arrays.stream(parts).mapToInt(part -> part.length).sum();
        int lengthBytes = (BigInteger.valueOf(length).bitLength() + 7) / 8;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(tag);
        if (length > 0x7f) {
            out.write(0x80 | lengthBytes);
        }
        for (int i = Math.max(0, lengthBytes - 1); i >= 0; i--) {
            out.write(length >> (8 * i));
        }
        Arrays.stream(parts).forEach(out::writeBytes);
        return out.toByteArray();
    }

    private static String text(Path file) throws IOException {
        try {
            return Files.readString(file, StandardCharsets.ISO_8859_1);
        } catch (IOException unreadable) {
            throw new IOException(file + " cannot be read");
        }
    }
}
