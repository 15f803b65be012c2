package dev.camwall.simulator.picture;

import java.util.function.IntConsumer;

/** What a camera looks at. Equal subjects give equal pictures, so that their cameras can share a clip. */
public interface Subject {
    /** The length of the loop, a multiple of a clip's key interval. */
    int frames();

    /** How many more times the loop's last two GOPs are played before it starts again. They are encoded once. */
    default int repeatsOfEnd() {
        return 0;
    }

    /** Returns a painter of numbered frames. It owns the picture's content between calls, and stays on one thread. */
    IntConsumer paintInto(YuvPicture picture);
}
