package dev.camwall.config.model;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A person or a program that may use the wall. It has a password, a token or both.
 *
 * @param passwordHash bcrypt's
 */
public record UserConfig(
        String name,
        Role role,
        @Nullable Secret passwordHash,
        @Nullable Secret token) {
    public static final int MAX_USERS = 256;

    /** A phone's keyboard capitalises by itself, so two names that differ only in case are one user's. */
    public static String keyOf(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
