package dev.camwall.client.api.access;

import at.favre.lib.crypto.bcrypt.BCrypt;
import dev.camwall.config.model.Secret;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;

/** Hashes passwords with bcrypt. Each call takes a core for a fifth of a second, so no loop's thread may make it. */
public final class Passwords {
    public static final int MIN_CHARACTERS = 8;
    /** bcrypt reads no further, and two passwords that differ only after that would be one. */
    private static final int MAX_BYTES = 72;

    private static final int COST = 11;

    private Passwords() {}

    /** Throws IllegalArgumentException with a message for the user. */
    public static String hash(String password) {
        if (password.codePointCount(0, password.length()) < MIN_CHARACTERS) {
            throw new IllegalArgumentException("a password needs at least " + MIN_CHARACTERS + " characters");
        }
        if (password.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException("a password cannot hold a tab or another control character");
        }
        byte[] bytes = bytesOf(password);
        if (bytes.length > MAX_BYTES) {
            throw new IllegalArgumentException("a password may have " + MAX_BYTES + " bytes, which is " + MAX_BYTES
                    + " plain letters or fewer with accents");
        }
        return new String(BCrypt.with(BCrypt.Version.VERSION_2B).hash(COST, bytes), StandardCharsets.US_ASCII);
    }

    static boolean matches(String password, Secret hash) {
        byte[] bytes = bytesOf(password);
        return bytes.length <= MAX_BYTES
                && BCrypt.verifyer().verify(bytes, hash.reveal().getBytes(StandardCharsets.US_ASCII)).verified;
    }

    /** Keyboards differ in whether an accent is a character of its own. */
    private static byte[] bytesOf(String password) {
        return Normalizer.normalize(password, Normalizer.Form.NFC).getBytes(StandardCharsets.UTF_8);
    }
}
