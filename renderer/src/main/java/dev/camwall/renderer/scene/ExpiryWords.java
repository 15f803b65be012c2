package dev.camwall.renderer.scene;

/**
 * What the render thread writes by itself when a scene's claims expire.
 *
 * @param noNewPicture on a tile whose picture is too old
 * @param wallStopped on every live tile of a wall that has stopped
 * @param nothingIsLive across the foot of that wall
 */
public record ExpiryWords(String noNewPicture, String wallStopped, String nothingIsLive) {
    public static final ExpiryWords ENGLISH =
            new ExpiryWords("no new picture", "wall stopped", "THE WALL HAS STOPPED. NOTHING HERE IS LIVE.");
}
