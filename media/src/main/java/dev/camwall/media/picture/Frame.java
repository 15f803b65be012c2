package dev.camwall.media.picture;

import dev.camwall.media.base.Shared;

/** A decoded picture in native or GPU memory. Its pixels are valid until the last owner closes it. */
public final class Frame extends Shared {
    private final Picture picture;
    private final Stamp stamp;
    private final Region region;
    private final Pixels pixels;
    private final Runnable releasePixels;

    /** Takes ownership of the pixels. {@code releasePixels} may run on any thread. */
    public Frame(Picture picture, Stamp stamp, Pixels pixels, Runnable releasePixels) {
        this(picture, stamp, Region.WHOLE, pixels, releasePixels);
    }

    public Frame(Picture picture, Stamp stamp, Region region, Pixels pixels, Runnable releasePixels) {
        this.region = region;
        this.picture = picture;
        this.stamp = stamp;
        this.pixels = pixels;
        this.releasePixels = releasePixels;
    }

    public Picture picture() {
        return picture;
    }

    public Stamp stamp() {
        return stamp;
    }

    /** The part of the picture that the pixels hold. */
    public Region region() {
        return region;
    }

    public Pixels pixels() {
        return pixels;
    }

    @Override
    protected void release() {
        releasePixels.run();
    }
}
