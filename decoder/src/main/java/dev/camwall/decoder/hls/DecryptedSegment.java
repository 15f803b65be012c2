package dev.camwall.decoder.hls;

import dev.camwall.decoder.fetch.ByteSource;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** A segment that was encrypted as a whole with AES-128 (RFC 8216, 4.3.2.4). */
final class DecryptedSegment implements ByteSource {
    private final ByteSource encrypted;
    private final Cipher cipher;
    private final ByteBuffer part = ByteBuffer.allocate(16 << 10);
    private ByteBuffer plain = ByteBuffer.allocate(0);
    private boolean ended;

    DecryptedSegment(ByteSource encrypted, byte[] key, byte[] iv) {
        this.encrypted = encrypted;
        try {
            cipher = Cipher.getInstance("AES/CBC/PKCS5Padding");
            cipher.init(Cipher.DECRYPT_MODE, new SecretKeySpec(key, "AES"), new IvParameterSpec(iv));
        } catch (GeneralSecurityException | IllegalArgumentException failed) {
            throw undecryptable();
        }
    }

    @Override
    public int read(ByteBuffer into) {
        while (!plain.hasRemaining() && !ended) {
            int count = encrypted.read(part.clear());
            ended = count < 0;
            try {
                byte[] more = ended ? cipher.doFinal() : cipher.update(part.array(), 0, count);
                plain = more == null ? plain : ByteBuffer.wrap(more);
            } catch (GeneralSecurityException failed) {
                throw undecryptable();
            }
        }
        return plain.hasRemaining() ? ByteSource.move(plain, into) : -1;
    }

    private static FaultException undecryptable() {
        return new FaultException(Cause.BAD_REPLY, "a segment cannot be decrypted with its key");
    }

    @Override
    public void close() {
        encrypted.close();
    }
}
