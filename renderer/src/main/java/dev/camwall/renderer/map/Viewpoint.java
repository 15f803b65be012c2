package dev.camwall.renderer.map;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.site.Bounds;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Which view a map shows, and where each of its views looks. Its methods take the bounds of {@link MapTile#site}.
 *
 * @param held what to frame in the place of the site, or null
 */
public record Viewpoint(
        View view,
        Aim perspective,
        Aim top,
        Aim front,
        Aim side,
        @Nullable Bounds held) {
    private static final int GAP_PIXELS = 2;

    /** Each view frames the whole site. */
    public static Viewpoint of(View view) {
        return new Viewpoint(
                view, Aim.home(View.PERSPECTIVE), Aim.home(View.TOP), Aim.home(View.FRONT), Aim.home(View.SIDE), null);
    }

    public Viewpoint showing(View other) {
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
    public List<Sight> parts(Rect tile, Bounds site) {
        List<View> views =
                view == View.QUAD ? List.of(View.PERSPECTIVE, View.TOP, View.FRONT, View.SIDE) : List.of(view);
        return views.stream().map(part -> steering(part, tile, site).sight()).toList();
    }

    /** The part that holds the pixel, or is nearest to it. */
    public Sight partAt(Rect tile, Bounds site, double x, double y) {
        return steering(viewAt(tile, x, y), tile, site).sight();
    }

    /** Turns the perspective, or slides a flat view: whichever was pressed. */
    public Viewpoint dragged(Rect tile, Bounds site, double pressX, double pressY, double right, double down) {
        return viewAt(tile, pressX, pressY) == View.PERSPECTIVE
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

    private Viewpoint steered(Rect tile, Bounds site, double x, double y, Function<Steering, Aim> move) {
        View part = viewAt(tile, x, y);
        Aim aim = move.apply(steering(part, tile, site));
        return new Viewpoint(
                view,
                part == View.PERSPECTIVE ? aim : perspective,
                part == View.TOP ? aim : top,
                part == View.FRONT ? aim : front,
                part == View.SIDE ? aim : side,
                held);
    }

    private View viewAt(Rect tile, double x, double y) {
        if (view != View.QUAD) {
            return view;
        }
        boolean left = x < tile.x() + tile.width() / 2.0;
        if (y < tile.y() + tile.height() / 2.0) {
            return left ? View.PERSPECTIVE : View.TOP;
        }
        return left ? View.FRONT : View.SIDE;
    }

    private Steering steering(View part, Rect tile, Bounds site) {
        Aim aim = switch (part) {
            case PERSPECTIVE, QUAD -> perspective;
            case TOP -> top;
            case FRONT -> front;
            case SIDE -> side;
        };
        return new Steering(part, view == View.QUAD ? quarter(part, tile) : tile, held == null ? site : held, aim);
    }

    private static Rect quarter(View part, Rect tile) {
        int width = Math.max(0, (tile.width() - GAP_PIXELS) / 2);
        int height = Math.max(0, (tile.height() - GAP_PIXELS) / 2);
        boolean left = part == View.PERSPECTIVE || part == View.FRONT;
        return new Rect(
                left ? tile.x() : tile.right() - width,
                part.isElevation() ? tile.bottom() - height : tile.y(),
                width,
                height);
    }
}
