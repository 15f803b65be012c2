package dev.camwall.config.edit;

/** Makes what the file keeps of a user's secrets. */
public interface Credentials {
    /** Throws IllegalArgumentException, with a message for the user, for a password that will not do. */
    String hash(String password);

    String newToken();
}
