package dev.camwall.client.ui.kit;

/**
 * Whether this screen may write to the wall's file, and how its last try has gone.
 *
 * @param barred why nothing can be saved here whoever asks, or empty
 * @param needsLogin an admin's name and password must come with the command
 * @param refusal why the last try failed, or empty
 */
public record SaveState(String barred, boolean needsLogin, boolean saving, String refusal) {}
