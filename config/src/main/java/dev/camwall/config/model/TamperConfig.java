package dev.camwall.config.model;

/**
 * Whether a camera is checked for being covered, blurred or moved.
 *
 * @param alarm whether that raises one
 */
public record TamperConfig(boolean enabled, boolean alarm) {
    public static final TamperConfig DEFAULT = new TamperConfig(true, false);
    public static final TamperConfig OFF = new TamperConfig(false, false);
}
