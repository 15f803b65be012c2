package dev.camwall.renderer.text;

/** A font and its size. */
public record TextStyle(boolean bold, int sizePixels) {
    /** The height of DejaVu Sans's capitals. */
    public int capHeight() {
        return Math.round(sizePixels * 0.729f);
    }
}
