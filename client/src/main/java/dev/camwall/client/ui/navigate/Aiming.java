package dev.camwall.client.ui.navigate;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.TileId;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.view.Pane;
import dev.camwall.client.view.Projections;
import dev.camwall.config.model.Fisheye;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.presentation.DewarpKind;
import dev.camwall.media.presentation.Point;
import dev.camwall.renderer.geometry.Dewarp;
import dev.camwall.renderer.geometry.Orbit;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Sighting;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Aims a fisheye's views by a click in its round picture, and outlines there what each of them shows. */
public final class Aiming {
    /** One view of a tile, of which a quad has four. */
    private record Part(int slot, int number) {}

    private static final int DOT_SPACING = 5;

    private final Pointer pointer;
    private final Consumer<Command> out;
    private Part last = new Part(TileId.NONE, 0);

    public Aiming(Pointer pointer, Consumer<Command> out) {
        this.pointer = pointer;
        this.out = out;
    }

    /** The view that was touched last is the one that a click aims. */
    public void touch(ShownTile tile) {
        Dewarp view = tile.projection().dewarp();
        if (view != null && tile.projection().isDewarped()) {
            last = new Part(tile.slot(), view.partAt(tile.bounds(), pointer.x, pointer.y));
        }
    }

    /**
     * With no view of the camera on the screen, a hotspot gives a glimpse of one, or failing that the tile itself.
     * Returns the command that takes such a glimpse back.
     *
     * @param inItsOwnTile false for the click that has only just selected it
     */
    public Optional<Command> click(ShownTile round, boolean inItsOwnTile, ScreenState state) {
        Dewarp lens = round.projection().dewarp();
        Optional<Orbit> direction = roundPicture(round).flatMap(seen -> seen.directionAt(pointer.x, pointer.y));
        if (lens == null || direction.isEmpty()) {
            return Optional.empty();
        }
        Optional<ShownTile> view = viewsOf(round, state).min(Comparator.comparingInt(this::rank));
        if (view.isPresent()) {
            aim(view.get(), direction.get());
            return Optional.empty();
        }
        Fisheye.View virtual =
                Projections.viewOf(Dewarp.of(lens.lens(), DewarpKind.VIRTUAL).aimedAt(0, direction.get()));
        Optional<TileId> slot = tilesOf(round, state)
                .filter(tile -> tile.is(Pane.Trait.HOTSPOT) && !tile.equals(round))
                .findFirst()
                .or(() -> Optional.of(round).filter(any -> inItsOwnTile))
                .map(ShownTile::id);
        slot.ifPresent(found -> out.accept(new Command.SetView(found, virtual, Command.SetView.Term.GLIMPSE)));
        return slot.map(found -> new Command.SetView(found, null, Command.SetView.Term.GLIMPSE));
    }

    private int rank(ShownTile view) {
        DewarpKind kind = Objects.requireNonNull(view.projection().dewarp()).kind();
        return view.slot() == last.slot ? 0 : kind == DewarpKind.VIRTUAL ? 1 : kind.isPanorama() ? 3 : 2;
    }

    private void aim(ShownTile tile, Orbit direction) {
        Dewarp view = Objects.requireNonNull(tile.projection().dewarp());
        out.accept(new Command.SetView(
                tile.id(),
                Projections.viewOf(view.aimedAt(aimedPart(tile, view), direction)),
                Command.SetView.Term.AS_IT_IS));
    }

    private int aimedPart(ShownTile tile, Dewarp view) {
        return tile.slot() == last.slot && last.number < view.aims().size() ? last.number : 0;
    }

    private static Optional<Sighting> roundPicture(ShownTile tile) {
        return Optional.ofNullable(tile.picture())
                .filter(any ->
                        tile.projection().dewarp() != null && !tile.projection().isDewarped())
                .map(picture -> new Sighting(tile.projection(), picture, tile.bounds()));
    }

    private static Stream<ShownTile> tilesOf(ShownTile one, ScreenState state) {
        return state.tiles().stream().filter(tile -> Objects.equals(tile.camera(), one.camera()));
    }

    private static Stream<ShownTile> viewsOf(ShownTile round, ScreenState state) {
        return tilesOf(round, state).filter(tile -> tile.projection().isDewarped());
    }

    /** A round tile is left clear unless the operator is working with its camera. */
    public void draw(ShownTile tile, ScreenState state, Sketch sketch) {
        Picture picture = tile.picture();
        if (picture == null || tile.projection().dewarp() == null) {
            return;
        }
        if (tile.projection().isDewarped()) {
            Zooming.inset(tile, state.viewport().scale()).ifPresent(area -> {
                Sighting inset = new Sighting(Zooming.ofInset(tile.projection()), picture, area);
                outline(inset, tile, true, state.look(), sketch);
                sketch.onClick(
                        area, () -> inset.directionAt(pointer.x, pointer.y).ifPresent(there -> aim(tile, there)));
            });
        } else if (tilesOf(tile, state).anyMatch(each -> isInUse(each, state))) {
            Sighting round = new Sighting(tile.projection(), picture, tile.bounds());
            List<ShownTile> views = viewsOf(tile, state)
                    .sorted(Comparator.comparingInt(this::rank))
                    .toList();
            views.forEach(view -> outline(round, view, view.equals(views.get(0)), state.look(), sketch));
        }
    }

    private boolean isInUse(ShownTile tile, ScreenState state) {
        return pointer.isInUse(state.nowNanos()) && (pointer.isOn(tile.bounds()) || tile.is(Pane.Trait.SELECTED));
    }

    /** The part that a click would aim has the selection's colour. Panoramas are outlined only when they are that part. */
    private void outline(Sighting round, ShownTile tile, boolean aimed, Look look, Sketch sketch) {
        Dewarp view = Objects.requireNonNull(tile.projection().dewarp());
        if (view.kind().isPanorama() && !aimed) {
            return;
        }
        Rect within = round.projection().place(round.picture(), round.tile()).area();
        List<List<Point>> lines = round.outlines(view, tile.bounds());
        List<Shape> dots = new ArrayList<>();
        for (int part = 0; part < lines.size(); part++) {
            int color = aimed && part == aimedPart(tile, view) ? Theme.ACCENT : Theme.TEXT;
            dotsAlong(lines.get(part), look.px(DOT_SPACING), look.px(2)).stream()
                    .filter(dot -> dot.equals(dot.intersection(within)))
                    .forEach(dot -> dots.add(new Shape.Box(dot, 0, color)));
        }
        if (!dots.isEmpty()) {
            sketch.add(dots);
        }
    }

    private static List<Rect> dotsAlong(List<Point> line, int spacing, int side) {
        List<Rect> dots = new ArrayList<>();
        double next = 0;
        for (int i = 1; i < line.size(); i++) {
            Point from = line.get(i - 1);
            Point to = line.get(i);
            double length = Math.hypot(to.x() - from.x(), to.y() - from.y());
            for (; next < length; next += Math.max(1, spacing)) {
                int x = (int) Math.round(from.x() + (to.x() - from.x()) * next / length - side / 2.0);
                int y = (int) Math.round(from.y() + (to.y() - from.y()) * next / length - side / 2.0);
                dots.add(new Rect(x, y, side, side));
            }
            next -= length;
        }
        return dots;
    }
}
