package dev.camwall.renderer.scene;

import dev.camwall.media.picture.ColorOverride;
import dev.camwall.media.presentation.LiftedMask;
import dev.camwall.media.presentation.Mask;
import dev.camwall.renderer.effect.TunedEffect;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.handover.FrameRequest;
import dev.camwall.renderer.handover.RenderPath;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is done to a picture between its pixels and its tile, in this order.
 *
 * @param lifted the painter adds each to the masks if the picture in its hands is that old
 */
public record Treatment(
        ColorOverride color,
        List<Mask> masks,
        List<LiftedMask> lifted,
        List<TunedEffect> effects,
        @Nullable Inspection inspection) {
    public static final Treatment NONE = new Treatment(ColorOverride.NONE, List.of(), List.of(), null);

    public Treatment {
        masks = List.copyOf(masks);
        lifted = List.copyOf(lifted);
        effects = List.copyOf(effects);
    }

    public Treatment(
            ColorOverride color, List<Mask> masks, List<TunedEffect> effects, @Nullable Inspection inspection) {
        this(color, masks, List.of(), effects, inspection);
    }

    /** The picture as it may leave the program: masked, and not enhanced. */
    public Treatment plain() {
        return new Treatment(color, masks, lifted, List.of(), null);
    }

    /** With these masks as well. */
    public Treatment withMore(List<Mask> more) {
        return new Treatment(
                color, Stream.concat(masks.stream(), more.stream()).distinct().toList(), lifted, effects, inspection);
    }

    /** Whether a picture of that time has any mask. */
    public boolean masksAny(long takenNanos) {
        return !masks.isEmpty() || anyLiftedCovers(takenNanos);
    }

    private boolean anyLiftedCovers(long takenNanos) {
        for (int i = 0; i < lifted.size(); i++) {
            if (lifted.get(i).covers(takenNanos)) {
                return true;
            }
        }
        return false;
    }

    /** With the lifted masks that a picture of that time keeps among its masks. */
    public Treatment at(long takenNanos) {
        return anyLiftedCovers(takenNanos) ? restoring(old -> old.covers(takenNanos)) : this;
    }

    /** The same for a picture whose time is not known. */
    public Treatment atAnyTime() {
        return lifted.isEmpty() ? this : restoring(old -> true);
    }

    private Treatment restoring(Predicate<LiftedMask> kept) {
        List<Mask> all = Stream.concat(
                        masks.stream(), lifted.stream().filter(kept).map(LiftedMask::mask))
                .distinct()
                .toList();
        return new Treatment(color, all, lifted.stream().filter(kept.negate()).toList(), effects, inspection);
    }

    public boolean isPlain() {
        return effects.isEmpty() && inspection == null;
    }

    /** A plane is inspected as it comes. */
    public boolean runsEffects() {
        return !effects.isEmpty() && !(inspection instanceof Inspection.Plane);
    }

    /** Masks alone can be laid over what the workers have scaled. */
    public FrameRequest request(@Nullable Size tile, Projection projection, RenderPath path, boolean takesGpuFrames) {
        boolean needsShader = !isPlain() || projection.isDewarped();
        return new FrameRequest(
                tile,
                projection,
                color,
                needsShader ? RenderPath.SHADER : path,
                !masks.isEmpty(),
                takesGpuFrames,
                path == RenderPath.SOFTWARE && !(inspection instanceof Inspection.Plane),
                false,
                List.of());
    }
}
