package dev.camwall.config.model;

import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.RawLayout;

/** Uncompressed pictures, which have no header to say what they are. */
public record Raw(RawLayout layout, double fps) {
    /** Of a pattern that says nothing. */
    public static final Raw USUAL = new Raw(new RawLayout(PixelFormat.NV12, 1280, 720, 0), 25);
}
