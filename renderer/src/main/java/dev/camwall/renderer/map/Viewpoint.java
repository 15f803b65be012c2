package dev.camwall.renderer.map;

import dev.camwall.media.presentation.ViewAngle;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.site.content.Bounds;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Which view a map shows, and where each of its views looks. Its methods take the bounds of {@link MapTile#site}.
 *
 * @param held what to frame in the place of the site, or null
 */
public record Viewpoint(
        ViewAngle view,
        Aim perspective,
        Aim top,
        Aim front,
        Aim side,
        @Nullable Bounds held) {
    private static final int GAP_PIXELS = 2;

    /** Each view frames the whole site. */
    public static Viewpoint of(ViewAngle view) {
        return new Viewpoint(
                view,
                Aim.home(ViewAngle.PERSPECTIVE),
                Aim.home(ViewAngle.TOP),
                Aim.home(ViewAngle.FRONT),
                Aim.home(ViewAngle.SIDE),
                null);
    }

    public Viewpoint showing(ViewAngle other) {
        return new Viewpoint(other, perspective, top, front, side, held);
    }

    /**
     * Goes on framing these bounds, whatever becomes of the site; null lets go. Without it, a marker that is dragged
     * over the edge makes the site grow, and the view runs away under the pointer.
     */
    public Viewpoint holding(@Nullable Bounds site) {
        return new Viewpoint(view, perspective, top, front, side, site);
    }

    /** One, or four of equal size: perspective and top above front and side. */
    public List<Projector> parts(Rect tile, Bounds site) {
        List<ViewAngle> views = view == ViewAngle.QUAD
                ? List.of(ViewAngle.PERSPECTIVE, ViewAngle.TOP, ViewAngle.FRONT, ViewAngle.SIDE)
                : List.of(view);
        return views.stream().map(part -> control(part, tile, site).projector()).toList();
    }

    /** The part that holds the pixel, or is nearest to it. */
    public Projector partAt(Rect tile, Bounds site, double x, double y) {
        return control(viewAt(tile, x, y), tile, site).projector();
    }

    /** Turns the perspective, or slides a flat view: whichever was pressed. */
    public Viewpoint dragged(Rect tile, Bounds site, double pressX, double pressY, double right, double down) {
        return viewAt(tile, pressX, pressY) == ViewAngle.PERSPECTIVE
                ? steered(tile, site, pressX, pressY, part -> part.turned(right, down))
                : slid(tile, site, pressX, pressY, right, down);
    }

    /** Slides the part that was pressed; the perspective slides over the floor. */
    public Viewpoint slid(Rect tile, Bounds site, double pressX, double pressY, double right, double down) {
        return steered(tile, site, pressX, pressY, part -> part.slid(pressX, pressY, right, down));
    }

    /** What is under the pixel stays there. More than 1 is closer. */
    public Viewpoint zoomed(Rect tile, Bounds site, double x, double y, double times) {
        return steered(tile, site, x, y, part -> part.zoomed(x, y, times));
    }

    private Viewpoint steered(Rect tile, Bounds site, double x, double y, Function<AimControl, Aim> move) {
        ViewAngle part = viewAt(tile, x, y);
        Aim aim = move.apply(control(part, tile, site));
        return new Viewpoint(
                view,
                part == ViewAngle.PERSPECTIVE ? aim : perspective,
                part == ViewAngle.TOP ? aim : top,
                part == ViewAngle.FRONT ? aim : front,
                part == ViewAngle.SIDE ? aim : side,
                held);
    }

    private ViewAngle viewAt(Rect tile, double x, double y) {
        if (view != ViewAngle.QUAD) {
            return view;
        }
        boolean left = x < tile.x() + tile.width() / 2.0;
        if (y < tile.y() + tile.height() / 2.0) {
            return left ? ViewAngle.PERSPECTIVE : ViewAngle.TOP;
        }
        return left ? ViewAngle.FRONT : ViewAngle.SIDE;
    }

    private AimControl control(ViewAngle part, Rect tile, Bounds site) {
        Aim aim = switch (part) {
            case PERSPECTIVE, QUAD -> perspective;
            case TOP -> top;
            case FRONT -> front;
            case SIDE -> side;
        };
        return new AimControl(
                part, view == ViewAngle.QUAD ? quarter(part, tile) : tile, held == null ? site : held, aim);
    }

    private static Rect quarter(ViewAngle part, Rect tile) {
        int width = Math.max(0, (tile.width() - GAP_PIXELS) / 2);
        int height = Math.max(0, (tile.height() - GAP_PIXELS) / 2);
        boolean left = part == ViewAngle.PERSPECTIVE || part == ViewAngle.FRONT;
        return new Rect(
                left ? tile.x() : tile.right() - width,
                part.isElevation() ? tile.bottom() - height : tile.y(),
                width,
                height);
    }
}
