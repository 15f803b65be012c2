package dev.camwall.client.camera.watch;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.media.picture.Region;
import dev.camwall.media.presentation.Mask;
import dev.camwall.media.presentation.Point;
import java.util.List;

/**
 * What one camera is watched for, and where. All places are in fractions of the picture as the camera sends it, like its
 * thumbnails, so turning and mirroring make no difference.
 *
 * @param shown the part that its tiles can show
 */
public record WatchSettings(
        boolean activity,
        double sensitivity,
        boolean tamper,
        List<List<Point>> masks,
        List<List<Point>> ignore,
        Region shown) {
    static final WatchSettings OFF = new WatchSettings(false, 0, false, List.of(), List.of(), Region.WHOLE);

    /** The masks are all that hold for the camera, whichever entry gave them. */
    public static WatchSettings of(CameraConfig camera, List<Mask> masks) {
        return new WatchSettings(
                camera.activity().enabled(),
                camera.activity().sensitivity(),
                camera.tamper().enabled(),
                masks.stream().map(Mask::corners).toList(),
                camera.activity().ignore(),
                // A fisheye's other views are not cropped.
                camera.framing().fisheye() == null ? camera.framing().crop() : Region.WHOLE);
    }

    boolean isOn() {
        return activity || tamper;
    }

    /** A tile is not marked for what it cannot show. */
    boolean[] ignoredForActivity() {
        return new IgnoredCells().within(masks).within(ignore).outside(shown).flags();
    }

    /** Someone who wants activity only at a door has left too little to know the view by, and still wants that check. */
    boolean[] ignoredForTampering() {
        IgnoredCells both = new IgnoredCells().within(masks).within(ignore);
        return (both.share() <= 0.75 ? both : new IgnoredCells().within(masks)).flags();
    }
}
