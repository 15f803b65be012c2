package dev.camwall.renderer.scene;

import dev.camwall.media.picture.ColorOverride;
import dev.camwall.media.presentation.Mask;
import dev.camwall.renderer.effect.TunedEffect;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.handover.FrameRequest;
import dev.camwall.renderer.handover.RenderPath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is done to a picture between its pixels and its tile, in this order. */
public record Treatment(
        ColorOverride color,
        List<Mask> masks,
        List<TunedEffect> effects,
        @Nullable Inspection inspection) {
    public static final Treatment NONE = new Treatment(ColorOverride.NONE, List.of(), List.of(), null);

    public Treatment {
        masks = List.copyOf(masks);
        effects = List.copyOf(effects);
    }

    /** The picture as it may leave the program: masked, and not enhanced. */
    public Treatment plain() {
        return new Treatment(color, masks, List.of(), null);
    }

    public boolean isPlain() {
        return effects.isEmpty() && inspection == null;
    }

    /** Solid masks alone can be laid over what the workers have scaled. */
    public FrameRequest request(@Nullable Size tile, Projection projection, RenderPath path, boolean takesCudaFrames) {
        boolean needsShader =
                !isPlain() || projection.isDewarped() || masks.stream().anyMatch(Mask::pixelated);
        return new FrameRequest(
                tile,
                projection,
                color,
                needsShader ? RenderPath.SHADER : path,
                !masks.isEmpty(),
                takesCudaFrames,
                path == RenderPath.SOFTWARE && !(inspection instanceof Inspection.Plane),
                List.of());
    }
}
