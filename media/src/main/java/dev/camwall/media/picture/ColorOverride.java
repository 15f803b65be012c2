package dev.camwall.media.picture;

import org.jspecify.annotations.Nullable;

/** What the user knows better than a stream's tags. Null leaves that part to them. */
public record ColorOverride(
        ColorSpace.@Nullable Matrix matrix, @Nullable Boolean fullRange, ColorSpace.@Nullable Transfer transfer) {
    public static final ColorOverride NONE = new ColorOverride(null, null, null);

    /** RGB has no matrix or range to get wrong. */
    public Picture over(Picture tagged) {
        ColorSpace color = tagged.color();
        if (equals(NONE)) {
            return tagged;
        }
        return new Picture(
                tagged.width(),
                tagged.height(),
                tagged.pixelAspect(),
                new ColorSpace(
                        matrix == null || color.isRgb() ? color.matrix() : matrix,
                        (fullRange == null || color.isRgb()) ? color.fullRange() : fullRange,
                        transfer == null ? color.transfer() : transfer,
                        color.siting()),
                tagged.deep(),
                tagged.scan());
    }
}
