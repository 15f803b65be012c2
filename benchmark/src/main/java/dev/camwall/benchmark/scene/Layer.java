package dev.camwall.benchmark.scene;

import java.io.IOException;
import java.nio.file.Path;

/** One step in painting a scene: a backdrop, something before it, or what light and lens do to it. */
interface Layer {
    int WIDTH = 640;
    int HEIGHT = 360;
    int PIXELS = WIDTH * HEIGHT;
    float BLACK = 16;
    float WHITE = 235;

    /** Changes a picture of luma in video range. One thread calls, with rising times. */
    interface Painter {
        void paint(float[] luma, double seconds);
    }

    /** Does the costly preparation, so that listing the scenes costs nothing. */
    Painter open(Path footageFolder) throws IOException;
}
