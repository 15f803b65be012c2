package dev.camwall.protocol.srtp;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The ciphers that an a=crypto line may name. */
enum CryptoSuite {
    AES_CM_128_HMAC_SHA1_80(16, 10),
    AES_CM_128_HMAC_SHA1_32(16, 4),
    AES_192_CM_HMAC_SHA1_80(24, 10),
    AES_192_CM_HMAC_SHA1_32(24, 4),
    AES_256_CM_HMAC_SHA1_80(32, 10),
    AES_256_CM_HMAC_SHA1_32(32, 4),
    AEAD_AES_128_GCM(16, 16),
    AEAD_AES_256_GCM(32, 16);

    final int keyBytes;
    final int tagBytes;

    CryptoSuite(int keyBytes, int tagBytes) {
        this.keyBytes = keyBytes;
        this.tagBytes = tagBytes;
    }

    boolean isGcm() {
        return name().startsWith("AEAD");
    }

    int saltBytes() {
        return isGcm() ? 12 : 14;
    }

    /** Older servers write AES_CM_256 for AES_256_CM. */
    static Optional<CryptoSuite> named(String name) {
        String usual = name.toUpperCase(Locale.ROOT).replaceFirst("^AES_CM_(192|256)", "AES_$1_CM");
        return Stream.of(values()).filter(suite -> suite.name().equals(usual)).findFirst();
    }
}
