package dev.camwall.renderer.text;

import java.util.HashMap;
import java.util.Map;

/** Measures text as the render threads will set it, for those who lay it out. Any thread. */
public final class TextWidths {
    private record Key(String text, TextStyle style) {}

    private static final int MOST_REMEMBERED = 4096;

    /** Open for the life of the process, from the first question on. */
    private static final Typesetter TYPE = new Typesetter();

    private static final Map<Key, Integer> KNOWN = new HashMap<>();

    private TextWidths() {}

    /** In pixels. */
    public static synchronized int of(String text, TextStyle style) {
        if (TYPE.hasNewFonts() || KNOWN.size() >= MOST_REMEMBERED) {
            KNOWN.clear();
        }
        return KNOWN.computeIfAbsent(
                new Key(text, style), key -> TYPE.set(text, style).widthPixels());
    }
}
