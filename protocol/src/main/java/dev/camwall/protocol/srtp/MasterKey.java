package dev.camwall.protocol.srtp;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.sdp.Protection;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** The key and salt of an a=crypto line. */
public final class MasterKey {
    static final int BLOCK_BYTES = 16;

    /** The key may be followed by its lifetime, and by the number and length of an identifier that each packet carries. */
    private static final Pattern LINE = Pattern.compile(
            "(?i)(?:\\d++\\s++)?(\\w++)\\s++inline:([a-z0-9+/]++)=*+(?:\\|[\\d^]++(?!:))?(?:\\|\\d++:(\\d{1,3}))?\\S*+(.*)");

    /** Session parameters that change how packets are protected. */
    private static final Pattern ALTERATION = Pattern.compile("(?i)UNENCRYPTED_SRTP|UNAUTHENTICATED_SRTP|KDR=[1-9]");

    private static final int LABEL_AT = 7;

    final CryptoSuite suite;
    final int identifierBytes;
    private final byte[] keyAndSalt;

    private MasterKey(CryptoSuite suite, byte[] keyAndSalt, int identifierBytes) {
        this.suite = suite;
        this.keyAndSalt = keyAndSalt;
        this.identifierBytes = identifierBytes;
    }

    /** That of the first line which can be used. */
    public static Optional<MasterKey> of(Protection protection) {
        return protection.cryptoLines().stream()
                .flatMap(line -> parse(line).stream())
                .findFirst();
    }

    /** Says why there is none, and quotes nothing of the camera's. */
    public static FaultException lacking(Protection protection) {
        String what = !protection.cryptoLines().isEmpty()
                ? "a cipher or a form of key that is not supported"
                : protection.otherKeying().isEmpty()
                        ? "no key in its description"
                        : "keys by " + protection.otherKeying() + ", and only a=crypto is supported";
        return new FaultException(Cause.UNSUPPORTED_ENCRYPTION, "the camera sends SRTP with " + what);
    }

    private static Optional<MasterKey> parse(String line) {
        Matcher parts = LINE.matcher(line);
        if (!parts.matches()
                || parts.group(2).length() % 4 == 1
                || ALTERATION.matcher(parts.group(4)).find()) {
            return Optional.empty();
        }
        byte[] bytes = Base64.getDecoder().decode(parts.group(2));
        int identifierBytes = parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3));
        return CryptoSuite.named(parts.group(1))
                .filter(suite -> bytes.length == suite.keyBytes + suite.saltBytes())
                .map(suite -> new MasterKey(suite, bytes, identifierBytes));
    }

    /** A session key (RFC 3711, 4.3). */
    byte[] derive(int label, int sizeBytes) throws GeneralSecurityException {
        byte[] counter = Arrays.copyOfRange(keyAndSalt, suite.keyBytes, suite.keyBytes + BLOCK_BYTES);
        counter[LABEL_AT] = (byte) (counter[LABEL_AT] ^ label);
        Cipher cipher = Cipher.getInstance("AES/CTR/NoPadding");
        cipher.init(
                Cipher.ENCRYPT_MODE,
                new SecretKeySpec(keyAndSalt, 0, suite.keyBytes, "AES"),
                new IvParameterSpec(counter));
        return cipher.doFinal(new byte[sizeBytes]);
    }
}
