package dev.camwall.simulator.ptz;

import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.clip.ClipSpec;
import dev.camwall.simulator.picture.YuvPicture;
import java.util.function.IntConsumer;

/** Keeps a panorama painted, and cuts a camera's views from it. The camera's thread only. */
final class Viewfinder {
    /** Between key frames, too little to see. Without it, a view in which nothing moves would look frozen to a wall. */
    private static final double SWAY_PIXELS = 0.15;

    private final YuvPicture panorama;
    private final IntConsumer painter;
    private final int loopFrames;
    private int painted = -1;

    Viewfinder(ClipSpec spec) {
        panorama = new YuvPicture(spec.width(), spec.height());
        painter = spec.subject().paintInto(panorama);
        loopFrames = spec.subject().frames();
    }

    /** The main and the sub stream share one painting of a frame. */
    void take(long frame, Ptz position, YuvPicture view) {
        int wanted = Math.floorMod(frame, loopFrames);
        if (wanted != painted) {
            painter.accept(wanted);
            painted = wanted;
        }
        ViewWindow window = ViewWindow.at(position);
        double sway = Math.floorMod(frame / Clip.KEY_INTERVAL_FRAMES, 2) * SWAY_PIXELS;
        view.fillFrom(
                panorama,
                window.left() + sway / panorama.width(),
                window.top() + sway / panorama.height(),
                window.size());
    }
}
