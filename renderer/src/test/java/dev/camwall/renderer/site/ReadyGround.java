package dev.camwall.renderer.site;

import dev.camwall.media.presentation.GroundFile;
import dev.camwall.renderer.site.content.Model;

/** A ground that is read from no file. */
public final class ReadyGround {
    private ReadyGround() {}

    /** Takes ownership of the model. */
    public static Ground of(GroundFile file, Model model) {
        Ground ground = new Ground(file);
        ground.finish(new Ground.Ready(model));
        return ground;
    }
}
