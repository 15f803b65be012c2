package dev.camwall.protocol.srtp;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** Checks and decrypts packets under one key. One thread. */
final class PacketCipher {
    static final int FORGED = -1;

    private static final int ENCRYPTION_LABEL = 0;
    private static final int AUTHENTICATION_LABEL = 1;
    private static final int SALT_LABEL = 2;
    private static final int SHA1_BYTES = 20;
    private static final int INDEX_BYTES = 6;
    private static final int SOURCE_AT = 8;

    private final CryptoSuite suite;
    private final int identifierBytes;
    private final SecretKeySpec key;
    private final byte[] salt;
    private final Cipher cipher;
    private final Mac mac;

    PacketCipher(MasterKey master) throws GeneralSecurityException {
        suite = master.suite;
        identifierBytes = master.identifierBytes;
        key = new SecretKeySpec(master.derive(ENCRYPTION_LABEL, suite.keyBytes), "AES");
        salt = master.derive(SALT_LABEL, suite.saltBytes());
        cipher = Cipher.getInstance(suite.isGcm() ? "AES/GCM/NoPadding" : "AES/CTR/NoPadding");
        mac = Mac.getInstance("HmacSHA1");
        mac.init(new SecretKeySpec(master.derive(AUTHENTICATION_LABEL, SHA1_BYTES), "HmacSHA1"));
    }

    /** Decrypts in place. Returns the plain packet's length, or {@link #FORGED}. */
    int open(byte[] packet, int headerBytes, int length, long index) throws GeneralSecurityException {
        int plainBytes = length - identifierBytes - suite.tagBytes;
        if (plainBytes < headerBytes) {
            return FORGED;
        }
        byte[] vector = vector(packet, index);
        if (suite.isGcm()) {
            cipher.init(Cipher.DECRYPT_MODE, key, new GCMParameterSpec(Byte.SIZE * suite.tagBytes, vector));
            cipher.updateAAD(packet, 0, headerBytes);
            try {
                cipher.doFinal(packet, headerBytes, plainBytes + suite.tagBytes - headerBytes, packet, headerBytes);
                return plainBytes;
            } catch (AEADBadTagException forged) {
                return FORGED;
            }
        }
        mac.update(packet, 0, plainBytes);
        byte[] rollovers = ByteBuffer.allocate(Integer.BYTES)
                .putInt((int) (index >> Short.SIZE))
                .array();
        byte[] tag = Arrays.copyOf(mac.doFinal(rollovers), suite.tagBytes);
        if (!MessageDigest.isEqual(tag, Arrays.copyOfRange(packet, length - suite.tagBytes, length))) {
            return FORGED;
        }
        cipher.init(Cipher.DECRYPT_MODE, key, new IvParameterSpec(Arrays.copyOf(vector, MasterKey.BLOCK_BYTES)));
        cipher.doFinal(packet, headerBytes, plainBytes - headerBytes, packet, headerBytes);
        return plainBytes;
    }

    /** In both modes, the salt with the SSRC and the packet's index laid over its end. */
    private byte[] vector(byte[] packet, long index) {
        byte[] vector = salt.clone();
        int indexAt = vector.length - INDEX_BYTES;
        for (int i = 0; i < INDEX_BYTES; i++) {
            vector[indexAt + i] ^= (byte) (index >> (Byte.SIZE * (INDEX_BYTES - 1 - i)));
        }
        for (int i = 0; i < Integer.BYTES; i++) {
            vector[indexAt - Integer.BYTES + i] ^= packet[SOURCE_AT + i];
        }
        return vector;
    }
}
