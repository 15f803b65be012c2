package dev.camwall.renderer.scene;

/**
 * The words on a tile.
 *
 * @param headline the state of a tile that is not live; on a live one, a note in its corner, or nothing
 * @param detail a smaller line under the headline, or nothing
 */
public record Caption(String name, Tone tone, String headline, String detail) {
    /** How much attention the tile asks for. */
    public enum Tone {
        LIVE,
        /** From the past. The headline says when. */
        REPLAY,
        /** Not live, and nothing is known to be wrong. */
        WAITING,
        /** Not live, and somebody should know. */
        ALERT
    }

    public static Caption live(String name, String note) {
        return new Caption(name, Tone.LIVE, note, "");
    }
}
