package dev.camwall.client.cli.doctor;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.camwall.decoder.codec.Backend;
import dev.camwall.media.stream.Codec;
import dev.camwall.renderer.handover.RenderPath;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one wall showed.
 *
 * @param failure why it did not start or did not finish, or empty
 * @param log the warnings and errors that it printed
 */
public record TrialResult(
        String failure,
        @JsonSetter(nulls = Nulls.SET) @Nullable Setup setup,
        List<Card> cards,
        @JsonSetter(nulls = Nulls.SET) @Nullable Times times,
        List<Fit> fits,
        List<String> log) {
    static final String OUT_OF_TIME = "it ran out of time";
    static final String TOO_FEW_FRAMES = "too few frames were shown to judge the picture";

    /** What the wall ran on. */
    public record Setup(String openGl, boolean onGpu, RenderPath renderer, Backend decoder) {}

    /**
     * The colour card in one codec.
     *
     * @param decoder that gave its last picture
     * @param fault what is wrong with its pixels, or empty
     */
    public record Card(Codec codec, Backend decoder, String fault) {
        /** Of the 75 that are sent while it is looked at. */
        private static final int FEWEST_FRAMES = 15;

        /** A wall that is behind shows the grey key frames, or no live picture, so its wrong pixels prove nothing. */
        Card after(long frames, boolean live) {
            return fault.isEmpty() || (live && frames >= FEWEST_FRAMES)
                    ? this
                    : new Card(codec, decoder, TOO_FEW_FRAMES);
        }
    }

    /** The means for one 1080p stream that fills the screen. */
    public record Times(double fps, double decodeMs, double drawMs, boolean copiedFromGpu) {
        String words(double millis, String what) {
            return fps == 0 ? "too slow to time" : millis + " ms " + what;
        }
    }

    /** How many streams of one size play at their full rate. With {@code orMore}, no more were tried. */
    public record Fit(String size, int streams, boolean orMore) {}

    static TrialResult failed(String why) {
        return new TrialResult(Anonymous.of(why), null, List.of(), null, List.of(), List.of());
    }

    TrialResult withLog(List<String> lines) {
        return new TrialResult(failure, setup, cards, times, fits, lines);
    }

    /** Whether its fault is one that a busy computer would explain. */
    boolean wasTooSlow() {
        return fault().startsWith(OUT_OF_TIME) || fault().endsWith(TOO_FEW_FRAMES);
    }

    /** What keeps it from being right, or empty. */
    String fault() {
        return cards.stream()
                .filter(card -> !card.fault.isEmpty())
                .min(Comparator.comparing(card -> card.fault.equals(TOO_FEW_FRAMES)))
                .map(card -> card.codec.id() + ": " + card.fault)
                .orElse(failure);
    }
}
