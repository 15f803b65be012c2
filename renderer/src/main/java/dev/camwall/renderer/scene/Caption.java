package dev.camwall.renderer.scene;

import dev.camwall.media.presentation.Inscription;
import java.util.List;

/**
 * The words and marks on a tile.
 *
 * @param headline the state of a tile that is not live; on a live one, a note in its corner, or nothing
 * @param detail a smaller line under the headline, or nothing; a replay may have several
 * @param effects says what has been done to the picture, or nothing
 * @param coveredToY how far down the screen a strip lies over the tile, or 0; a live tile's headline keeps clear of it
 */
public record Caption(
        String name,
        Tone tone,
        String headline,
        String detail,
        String effects,
        List<Inscription> inscriptions,
        ActivityEdge edge,
        int coveredToY) {
    /** How much attention the tile asks for. */
    public enum Tone {
        LIVE,
        /** On time, yet not to be trusted. The headline says why. */
        SUSPECT,
        /** From the past. The headline says when. */
        REPLAY,
        /** Not live, and nothing is known to be wrong. */
        WAITING,
        /** Not live, and somebody should know. */
        ALERT
    }

    public Caption(String name, Tone tone, String headline, String detail) {
        this(name, tone, headline, detail, "", List.of(), ActivityEdge.NONE, 0);
    }

    public Caption with(String otherEffects, List<Inscription> others) {
        return new Caption(name, tone, headline, detail, otherEffects, List.copyOf(others), edge, coveredToY);
    }

    public Caption with(ActivityEdge other) {
        return new Caption(name, tone, headline, detail, effects, inscriptions, other, coveredToY);
    }

    public Caption coveredTo(int y) {
        return new Caption(name, tone, headline, detail, effects, inscriptions, edge, y);
    }

    /** Whether it tells the operator that the picture is of the present. */
    public boolean claimsLive() {
        return tone == Tone.LIVE || tone == Tone.SUSPECT;
    }

    public Caption notLive(String cause) {
        return new Caption(name, Tone.ALERT, cause, "", effects, inscriptions, ActivityEdge.NONE, 0);
    }

    public static Caption live(String name, String note) {
        return new Caption(name, Tone.LIVE, note, "");
    }
}
