package dev.camwall.protocol.net;

import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.MessageDigest;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.HexFormat;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509ExtendedTrustManager;
import org.jspecify.annotations.Nullable;

/** Judges the certificate of one handshake, and keeps the reason for a refusal in an operator's words. */
final class CertificateCheck extends X509ExtendedTrustManager {
    private final @Nullable String pinned;
    private final @Nullable KeyStore authorities;
    private @Nullable String objection;

    CertificateCheck(@Nullable String pinned) {
        this(pinned, null);
    }

    /** With null for the authorities, the system's are used. */
    CertificateCheck(@Nullable String pinned, @Nullable KeyStore authorities) {
        this.pinned = pinned;
        this.authorities = authorities;
    }

    @Nullable
    String objection() {
        return objection;
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
            throws CertificateException {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(chain[0].getEncoded());
            String actual = HexFormat.ofDelimiter(":").withUpperCase().formatHex(digest);
            String flaw;
            if (pinned == null) {
                flaw = flaw(chain, authType, engine);
            } else {
                flaw = pinned.equalsIgnoreCase(actual) ? null : "is not the pinned one";
            }
            if (flaw == null) {
                return;
            }
            objection = "the certificate " + flaw + "; if it is the camera's own, set fingerprint: \"" + actual + "\"";
        } catch (GeneralSecurityException unreadable) {
            throw new CertificateException(unreadable);
        }
        throw new CertificateException(objection);
    }

    private @Nullable String flaw(X509Certificate[] chain, String authType, SSLEngine engine)
            throws GeneralSecurityException {
        TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        factory.init(authorities);
        X509ExtendedTrustManager standard = (X509ExtendedTrustManager) factory.getTrustManagers()[0];
        try {
            // Without the engine, only the chain is checked.
            standard.checkServerTrusted(chain, authType);
        } catch (CertificateException untrusted) {
            Instant now = Instant.now();
            if (chain[0].getNotAfter().toInstant().isBefore(now)) {
                return "has expired";
            }
            return chain[0].getNotBefore().toInstant().isAfter(now)
                    ? "is not valid yet"
                    : "is not signed by a trusted authority";
        }
        try {
            standard.checkServerTrusted(chain, authType, engine);
            return null;
        } catch (CertificateException unsuitable) {
            return "is for another host name, or uses a weak algorithm";
        }
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType, Socket socket)
            throws CertificateException {
        throw notAClientEngine();
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        throw notAClientEngine();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
            throws CertificateException {
        throw notAClientEngine();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType, Socket socket)
            throws CertificateException {
        throw notAClientEngine();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        throw notAClientEngine();
    }

    @Override
    public X509Certificate[] getAcceptedIssuers() {
        return new X509Certificate[0];
    }

    private static CertificateException notAClientEngine() {
        return new CertificateException("only a server's certificate is checked, and only for an engine");
    }
}
