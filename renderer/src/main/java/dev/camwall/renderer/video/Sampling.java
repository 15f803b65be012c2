package dev.camwall.renderer.video;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.gl.Program;

/** Where in a picture the pixels of an area are taken from. */
interface Sampling {
    /** The second half of the conversion's shader. Equal ones share a program. */
    interface Shader {
        String file();

        String defines();
    }

    Framebuffer onto();

    Rect area();

    /** The program is in use. */
    void setUp(Program program);
}
